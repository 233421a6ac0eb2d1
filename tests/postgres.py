"""A PostgreSQL server of the tests' own, and `database_url`, which runs a test on both databases."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg
import pytest

from kg_store.database import sqlite_url

_NUMBERS = count()


@pytest.fixture(scope="session")
def postgres_server():
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if initdb is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("These tests need PostgreSQL's initdb.")
    user = "postgres" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root

    with tempfile.TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
        probe.close()
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [Path(initdb).with_name(program), "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--auth=trust", "--username=nongwen", "--encoding=UTF8", "--no-locale", "--no-sync")
        run(
            "pg_ctl", "-l", f"{folder}/log", "-o", f"-p {port} -k {folder} -c fsync=off -h 127.0.0.1", "start"
        )
        yield f"postgresql://nongwen@127.0.0.1:{port}"
        run("pg_ctl", "-m", "immediate", "stop")


@pytest.fixture
def postgres_url(postgres_server):
    """An empty PostgreSQL database."""
    name = f"test_{next(_NUMBERS)}"
    with psycopg.connect(f"{postgres_server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{postgres_server}/{name}"


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    return (
        sqlite_url(tmp_path / "empty.db")
        if request.param == "sqlite"
        else request.getfixturevalue("postgres_url")
    )
