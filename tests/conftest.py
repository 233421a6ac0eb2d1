"""Fixtures that all packages' tests share."""

import shutil
from datetime import date

import pytest
from hypothesis import settings

from kg_store.database import Database, sqlite_url
from kg_store.store import Store
from ner.student import Student
from qa.assistant import Assistant
from qa.conversation import Conversation

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def starter_db(tmp_path_factory):
    """A closed SQLite file that holds the starter knowledge. Copy it; don't write to it."""
    path = tmp_path_factory.mktemp("starter") / "nongwen.db"
    Store(Database(sqlite_url(path))).database.close()
    return path


@pytest.fixture
def store(starter_db, tmp_path):
    """A store of the test's own, with the starter knowledge."""
    store = Store(Database(sqlite_url(shutil.copy(starter_db, tmp_path / "nongwen.db"))))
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
