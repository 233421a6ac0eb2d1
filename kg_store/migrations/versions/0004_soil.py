"""A station's soil tests, their means, and the values extracted from documents."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, nullable=False) for name in names]


def upgrade() -> None:
    op.create_table(
        "soil_samples",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("changeset", sa.Integer, sa.ForeignKey("changesets.id"), primary_key=True, index=True),
        sa.Column("area", sa.Text, nullable=False, index=True),
        *_texts("town", "site", "code", "depth"),
        sa.Column("year", sa.Integer),
        sa.Column("results", sa.JSON, nullable=False),
        *_texts("source"),
    )
    op.create_table(
        "soil_means",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("area", sa.Text, nullable=False),
        *_texts("town", "source"),
        sa.Column("year", sa.Integer),
        sa.Column("towns", sa.Integer, nullable=False),
        sa.Column("results", sa.JSON, nullable=False),
        sa.Index("ix_soil_means_place", "area", "town"),
    )
    op.create_table(
        "soil_findings",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("changeset", sa.Integer, sa.ForeignKey("changesets.id"), nullable=False, index=True),
        sa.Column("area", sa.Text, nullable=False, index=True),
        *_texts("town", "site", "indicator", "depth", "scope", "source", "sentence", "fault"),
        sa.Column("value", sa.Double, nullable=False),
        sa.Column("high", sa.Double),
        *(sa.Column(name, sa.Integer) for name in ("year", "samples")),
        sa.Column("state", sa.Text, nullable=False, index=True),
        sa.Column("reviewed", sa.Integer, sa.ForeignKey("changesets.id"), index=True),
    )
