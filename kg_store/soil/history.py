"""Undo for the changesets that hold soil values."""

from sqlalchemy import delete, exists, select, update

from kg_store import log, tables
from kg_store.database import Database
from kg_store.errors import Conflict
from kg_store.soil.samples import average
from kg_store.soil.schema import findings, samples


def undo(database: Database, author: str, changeset: int) -> int | None:
    """Take back an import or an extraction, or send reviewed values back to wait.

    Returns the new changeset; None if this one holds no soil values, or none any more.
    """
    imported, extracted = samples.c.changeset == changeset, findings.c.changeset == changeset
    with database.writing() as connection:
        if connection.scalar(select(exists().where(extracted, findings.c.state == "approved"))):
            raise Conflict("这批数值有的已经通过审核。请先撤销那次审核。")
        areas = connection.scalars(select(samples.c.area).where(imported).distinct()).all()
        reversals = (
            delete(samples).where(imported),
            delete(findings).where(extracted),
            update(findings).where(findings.c.reviewed == changeset).values(state="pending", reviewed=None),
        )
        if not sum(connection.execute(reversal).rowcount for reversal in reversals):
            return None
        average(connection, areas)
        summary = connection.scalar(
            select(tables.changesets.c.summary).where(tables.changesets.c.id == changeset)
        )
        return log.commit(connection, author, f"撤销：{summary}", [], undoes=changeset)
