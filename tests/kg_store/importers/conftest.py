"""A station with a small graph, so that the tests don't move with the starter knowledge."""

from pathlib import Path

import pytest

from kg_store import log
from kg_store.database import Database, sqlite_url
from kg_store.importers.files import File
from kg_store.importers.plan import Options, apply, plan
from kg_store.records import Entity, Statement
from kg_store.store import Store
from ner.student import Student
from qa.assistant import Assistant
from qa.conversation import Conversation

STUDENT = Student()


class Station:
    def __init__(self, path):
        self.store = Store(Database(sqlite_url(path)), Path(__file__).parent / "starter")
        self.graph = self.store.graph

    def plan(self, content, name="表.csv", **options):
        data = content if isinstance(content, bytes) else content.encode()
        return plan(self.store, [File(name, data)], STUDENT.tag, Options(**options))

    def load(self, content, name="表.csv", **options):
        planned = self.plan(content, name, **options)
        self.changeset = apply(self.store, planned, "测试")
        return planned

    def records(self):
        with self.store.database.reading() as connection:
            return {*log.read_records(connection, Entity), *log.read_records(connection, Statement)}

    def pending(self):
        return sorted(r.text for r in self.records() if isinstance(r, Statement) and r.pending)

    def texts(self, id, field):
        return [statement.text for statement in self.graph.own(id, field)]

    def links(self, id, field):
        return [self.graph.name(statement.object) for statement in self.graph.own(id, field)]

    def ask(self, *turns):
        return Conversation(turns=list(turns)).last_reply(Assistant(self.store, STUDENT))


@pytest.fixture
def new_station(tmp_path):
    made = []

    def new_station():
        made.append(Station(tmp_path / f"{len(made)}.db"))
        return made[-1]

    yield new_station
    for station in made:
        station.store.database.close()


@pytest.fixture
def station(new_station):
    return new_station()
