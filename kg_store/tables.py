"""The graph's tables. Other modules add theirs to `metadata`; every change needs a migration."""

from sqlalchemy import JSON, Boolean, Column, DateTime, ForeignKey, Index, Integer, MetaData, Table, Text

metadata = MetaData()

entities = Table(
    "entities",
    metadata,
    Column("id", Text, primary_key=True),
    Column("type", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("provenance", Text, nullable=False),
    Column("source", Text, nullable=False),
)

statements = Table(
    "statements",
    metadata,
    Column("id", Text, primary_key=True),
    Column("subject", Text, ForeignKey("entities.id"), nullable=False, index=True),
    Column("predicate", Text, nullable=False),
    Column("object", Text, ForeignKey("entities.id"), index=True),
    Column("qualifier", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("position", Integer, nullable=False),
    Column("provenance", Text, nullable=False),
    Column("source", Text, nullable=False),
    Column("pending", Boolean, nullable=False, index=True),
)

changesets = Table(
    "changesets",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("author", Text, nullable=False),
    Column("summary", Text, nullable=False),
    Column("at", DateTime(timezone=True), nullable=False),
    Column("undoes", Integer, ForeignKey("changesets.id")),
)

# One row per record written. `before` and `after` are the record's values in column order, or null.
changes = Table(
    "changes",
    metadata,
    Column("seq", Integer, primary_key=True),
    Column("changeset", Integer, ForeignKey("changesets.id"), nullable=False, index=True),
    Column("record", Text, nullable=False),
    Column("entity", Text, nullable=False),
    Column("before", JSON(none_as_null=True)),
    Column("after", JSON(none_as_null=True)),
    Index("ix_changes_entity", "entity"),
)

settings = Table(
    "settings",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", JSON, nullable=False),
)
