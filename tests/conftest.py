"""Fixtures that all packages' tests share."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import httpx
import pytest
from hypothesis import settings

from app.config import Config
from app.runtime import DATABASE_FILE
from kg_store.database import Database, sqlite_url
from kg_store.store import Store
from ner.student import Student
from qa.assistant import Assistant
from qa.conversation import Conversation

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

for name in [name for name in os.environ if name.startswith("NONGWEN_")]:
    del os.environ[name]  # a developer's own station must never be what the tests write to


@pytest.fixture(scope="session")
def starter_db(tmp_path_factory):
    """A closed SQLite file that holds the starter knowledge. Copy it; don't write to it."""
    path = tmp_path_factory.mktemp("starter") / DATABASE_FILE
    Store(Database(sqlite_url(path))).database.close()
    return path


@pytest.fixture
def store(starter_db, tmp_path):
    """A store of the test's own, with the starter knowledge."""
    store = Store(Database(sqlite_url(shutil.copy(starter_db, tmp_path / DATABASE_FILE))))
    yield store
    store.database.close()


@pytest.fixture(scope="session")
def assistant(starter_db):
    """Shared by all tests, so only for asking."""
    return Assistant(Store(Database(sqlite_url(starter_db))), Student())


@pytest.fixture(scope="session")
def ask(assistant):
    """`ask("first turn", "second turn")` gives the reply to the last."""

    def ask(*turns, today=date(2027, 4, 10)):
        return Conversation(turns=list(turns), today=today).last_reply(assistant)

    return ask


@pytest.fixture(scope="session")
def new_home(starter_db, tmp_path_factory):
    """`new_home()` gives a fresh data folder with the starter knowledge."""

    def new_home():
        home = tmp_path_factory.mktemp("home")
        shutil.copy(starter_db, home / DATABASE_FILE)
        return home

    return new_home


@pytest.fixture
def client(new_home):
    """The whole app in this process, on a data folder of the test's own. See `client.app.state`."""
    from fastapi.testclient import TestClient

    from app.server import create_app

    with TestClient(create_app(Config(home=new_home()))) as client:
        yield client


@dataclass
class Server:
    """A running `nongwen serve`. `log` is the file that takes its output."""

    url: str
    home: Path
    log: Path
    process: subprocess.Popen

    def database(self):
        return Database(sqlite_url(self.home / DATABASE_FILE))

    def stop(self):
        self.process.terminate()
        self.process.wait(60)

    def wait_until_up(self):
        deadline = time.monotonic() + 180
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                httpx.get(f"{self.url}/healthz", trust_env=False)
                return
            time.sleep(0.2)
        pytest.fail(f"The server did not start:\n{self.log.read_text()}")


def _servers(new_home, tmp_path_factory):
    def serve(*options, home=None, **environment):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        home, log = home or new_home(), tmp_path_factory.mktemp("server") / "output.log"
        environment = {**os.environ, "NONGWEN_HOME": str(home), "PYTHONUNBUFFERED": "1", **environment}
        process = subprocess.Popen(
            [sys.executable, ROOT / "app.py", "--port", str(port), *options],
            env={name: value for name, value in environment.items() if value is not None},
            stdout=running.enter_context(log.open("w")),
            stderr=subprocess.STDOUT,
        )
        server = Server(f"http://127.0.0.1:{port}", home, log, process)
        running.callback(server.stop)
        server.wait_until_up()
        return server

    with ExitStack() as running:
        yield serve


@pytest.fixture
def serve(new_home, tmp_path_factory):
    """`serve("--workers", "2", home=..., NONGWEN_X="1")` starts a `Server` that lasts for the test."""
    yield from _servers(new_home, tmp_path_factory)


@pytest.fixture(scope="module")
def serve_for_file(new_home, tmp_path_factory):
    """As `serve`, for a server that lasts for all the tests of a file."""
    yield from _servers(new_home, tmp_path_factory)


@pytest.fixture(scope="module")
def live_server(serve_for_file):
    return serve_for_file()


@pytest.fixture(scope="module")
def browser():
    """Per file, because Playwright's event loop keeps other tests from running their own."""
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium") or pytest.skip("These tests need `chromium` on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def new_page(browser):
    """`new_page()` gives a page in a browser profile of its own: another visitor, on a 360 px phone."""
    with ExitStack() as profiles:

        def new_page(width=360, height=740):
            profile = browser.new_context(viewport={"width": width, "height": height}, locale="zh-CN")
            profile.set_default_timeout(60_000)
            return profiles.enter_context(profile).new_page()

        yield new_page


@pytest.fixture
def page(new_page):
    return new_page()
