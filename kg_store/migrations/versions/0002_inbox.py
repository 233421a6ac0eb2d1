"""The questions that farmers asked, and the names in them that only the student found."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "questions",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False, index=True),
        sa.Column("visitor", sa.Text, index=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("text", "status", "intent")),
        sa.Column("crop", sa.Text),
        sa.Column("mentions", sa.JSON, nullable=False),
        sa.Column("confidence", sa.Float, nullable=False),
        sa.Column("helpful", sa.Boolean),
        sa.Column("answer", sa.Text),
        sa.Column("answered_by", sa.Text),
        sa.Column("answered_at", sa.DateTime(timezone=True)),
        *(
            sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
            for name in ("handled", "spans_checked")
        ),
    )
    op.create_table(
        "found_names",
        sa.Column("question", sa.Text, sa.ForeignKey("questions.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("name", sa.Text, primary_key=True, index=True),
        sa.Column("type", sa.Text, nullable=False),
        sa.Column("confidence", sa.Float, nullable=False),
        sa.Column("handled", sa.Boolean, nullable=False, server_default=sa.false()),
    )
