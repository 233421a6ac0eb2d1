import json
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

SERVE = """
import sys
from fastapi.testclient import TestClient
import app.server
assert app.__file__.startswith(sys.prefix), app.__file__
with TestClient(app.server.from_environment()) as client:
    for path in ("/", "/entities", "/settings", "/docs", "/static/web/page.css"):
        assert client.get(path).status_code == 200, path
    assert client.post("/api/ask", json={"question": "玉米螟打什么药"}).json()["recommended"]
assert not {"torch", "transformers"} & set(sys.modules)
"""


def test_the_wheel_answers_and_serves_outside_the_checkout(pytestconfig, tmp_path):
    def run(*command):
        environment = {**os.environ, "NONGWEN_HOME": str(tmp_path / "home"), "PYTHONPATH": ""}
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    run(
        sys.executable,
        "-m",
        "build",
        "--wheel",
        "--no-isolation",
        "--outdir",
        tmp_path,
        pytestconfig.rootpath,
    )
    venv.create(tmp_path / "venv", symlinks=os.name != "nt")
    paths = {
        name: Path(path) for name, path in sysconfig.get_paths("venv", {"base": tmp_path / "venv"}).items()
    }
    python = paths["scripts"] / Path(sys.executable).name
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--no-deps",
        "--no-index",
        *tmp_path.glob("*.whl"),
    )
    # The libraries come from the tests' own environment, so that this needs no network.
    (paths["purelib"] / "libraries.pth").write_text(sysconfig.get_path("purelib"))

    reply = json.loads(run(paths["scripts"] / "nongwen", "ask", "--json", "玉米螟打什么药"))
    assert (reply["status"], reply["mentions"][0]["entity"]) == ("answered", "pest:玉米螟")
    run(python, "-c", SERVE)
