import subprocess
import sys


def test_generated_requests_get_the_responses_that_the_schema_promises(live_server, tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    options = [
        "--checks",
        checks,
        "--max-examples",
        "40",
        "--seed",
        "1",
        "--phases",
        "examples,coverage,fuzzing",
    ]
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{live_server.url}/openapi.json", *options]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Tested: 6" in run.stdout
