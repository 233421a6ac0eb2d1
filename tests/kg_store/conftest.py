import pytest

from kg_store.database import sqlite_url


@pytest.fixture
def database_url(tmp_path):
    """An empty database."""
    return sqlite_url(tmp_path / "nongwen.db")
