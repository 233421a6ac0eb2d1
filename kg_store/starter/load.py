"""Bring a database's starter knowledge up to this release, leaving alone what staff changed or deleted."""

from pathlib import Path

from sqlalchemy import Connection, select

from kg_store import log, tables
from kg_store.database import Database, read_settings, write_setting
from kg_store.log import Change
from kg_store.records import Entity, Record, Statement
from kg_store.starter.location import fingerprint

STARTER = "（内置知识）"
"""The author of the starter's changesets."""
_LOADED = "starter"


def load_starter(database: Database, folder: Path) -> None:
    version = fingerprint(folder)
    with database.reading() as connection:
        if read_settings(connection).get(_LOADED) == version:
            return
    from kg_store.starter.files import read_starter  # YAML and pydantic are needed only now

    entities, statements = read_starter(folder)
    with database.writing() as connection:
        if read_settings(connection).get(_LOADED) != version:  # unless another worker was quicker
            if changes := _upgrade(connection, [*entities, *statements]):
                log.commit(connection, STARTER, "载入内置知识", changes)
            write_setting(connection, _LOADED, version)


def _upgrade(connection: Connection, release: list[Record]) -> list[Change]:
    """A three-way merge: a record follows the release only while it is what the last release left."""
    ours = select(tables.changesets.c.id).where(tables.changesets.c.author == STARTER)
    shipped = {
        c.record.id: c.after for c in log.read_changes(connection, tables.changes.c.changeset.in_(ours))
    }
    entities = {entity.id: entity for entity in log.read_records(connection, Entity)}
    stored: dict[str, Record] = {**entities, **{s.id: s for s in log.read_records(connection, Statement)}}
    wanted = {record.id: record for record in release}
    changes = {
        id: Change(stored.get(id), wanted.get(id))
        for id in {**wanted, **shipped}
        if stored.get(id) == shipped.get(id) != wanted.get(id)
    }
    # An entity that staff deleted gains no statements, and one that staff wrote about is not retired.
    present = {None, *entities, *(id for id, change in changes.items() if isinstance(change.after, Entity))}
    kept = [s for id, s in stored.items() if isinstance(s, Statement) and id not in changes]
    in_use = {id for statement in kept for id in (statement.subject, statement.object)}
    return [
        change
        for id, change in changes.items()
        if (change.after is not None or id not in in_use)
        and not (
            isinstance(change.after, Statement) and {change.after.subject, change.after.object} - present
        )
    ]
