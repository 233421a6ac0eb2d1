"""The graph, its change log and the settings."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "entities",
        sa.Column("id", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("type", "name", "provenance", "source")),
    )
    op.create_table(
        "statements",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("subject", sa.Text, sa.ForeignKey("entities.id"), nullable=False, index=True),
        sa.Column("object", sa.Text, sa.ForeignKey("entities.id"), index=True),
        *(
            sa.Column(name, sa.Text, nullable=False)
            for name in ("predicate", "qualifier", "text", "provenance", "source")
        ),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("pending", sa.Boolean, nullable=False, index=True),
    )
    op.create_table(
        "changesets",
        sa.Column("id", sa.Integer, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("author", "summary")),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("undoes", sa.Integer, sa.ForeignKey("changesets.id")),
    )
    op.create_table(
        "changes",
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("changeset", sa.Integer, sa.ForeignKey("changesets.id"), nullable=False, index=True),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("entity", sa.Text, nullable=False, index=True),
        *(sa.Column(name, sa.JSON) for name in ("before", "after")),
    )
    op.create_table(
        "settings", sa.Column("key", sa.Text, primary_key=True), sa.Column("value", sa.JSON, nullable=False)
    )
