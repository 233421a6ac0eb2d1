import re

import pytest
from fastapi.testclient import TestClient

from kg_store.accounts import Account, add_account

PASSWORD = "a long password"


class Person:
    """Somebody who fills in Settings' forms, over any httpx client."""

    password = PASSWORD

    def __init__(self, http):
        self.http = http

    def get(self, path, **query):
        return self.http.get(f"/settings{path}", params=query or None, follow_redirects=True)

    def hidden(self, name, path, **query):
        return re.search(rf'name="{name}" value="([^"]*)"', self.get(path, **query).text)[1]

    def post(self, path, files=None, **fields):
        form = {"csrf": self.hidden("csrf", "/password"), **fields}
        return self.http.post(f"/settings{path}", data=form, files=files, follow_redirects=True)

    def do(self, path, **fields):
        response = self.post(path, **fields)
        assert response.status_code == 200, re.findall('role="alert">([^<]*)', response.text)
        return response.text

    def log_in(self, name):
        self.do("/login", name=name, password=PASSWORD)
        return self


@pytest.fixture
def person():
    return Person


@pytest.fixture
def station(client):
    """The app's store, with the accounts 小李 (staff) and 站长 (admin)."""
    store = client.app.state.assistant.kb.store
    add_account(store.database, Account("小李", "staff"), PASSWORD)
    add_account(store.database, Account("站长", "admin"), PASSWORD)
    return store


@pytest.fixture
def stranger(client, station):
    return Person(TestClient(client.app))


@pytest.fixture
def staff(client, station):
    return Person(TestClient(client.app)).log_in("小李")


@pytest.fixture
def admin(client, station):
    return Person(TestClient(client.app)).log_in("站长")


@pytest.fixture
def farmer(client):
    """`farmer(question)` gives the reply, and has the question in the inbox."""

    def farmer(question, **more):
        reply = client.post("/api/ask", json={"question": question, **more}).json()
        client.app.state.desk.recorder.flush()
        return reply

    return farmer
