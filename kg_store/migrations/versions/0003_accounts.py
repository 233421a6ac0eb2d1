"""Accounts and logins, what staff give to train on, training jobs, and model versions."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _required(kind: sa.types.TypeEngine, *names: str) -> list[sa.Column]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def upgrade() -> None:
    text, time, number = sa.Text(), sa.DateTime(timezone=True), sa.Integer()
    op.create_table(
        "accounts", sa.Column("name", text, primary_key=True), *_required(text, "role", "password_hash")
    )
    op.create_table(
        "logins",
        sa.Column("token_hash", text, primary_key=True),
        sa.Column("account", text, sa.ForeignKey("accounts.name")),
        *_required(time, "expires"),
    )
    op.create_table(
        "login_attempts",
        sa.Column("id", number, primary_key=True),
        *_required(text, "name", "address"),
        *_required(time, "at"),
    )
    op.create_table(
        "corrections",
        sa.Column("key", text, primary_key=True),
        *_required(text, "text", "author"),
        *_required(sa.JSON(), "spans"),
        *_required(time, "at"),
    )
    op.create_table(
        "corpora",
        sa.Column("id", number, primary_key=True),
        *_required(text, "name", "jsonl"),
        *_required(number, "sentences", "characters"),
    )
    op.create_table(
        "jobs",
        sa.Column("id", number, primary_key=True),
        *_required(text, "author", "state", "message"),
        *_required(number, "attempt"),
        *_required(time, "started", "heartbeat"),
        *_required(sa.JSON(), "plan", "report"),
    )
    op.create_table(
        "model_files",
        sa.Column("version", number, sa.ForeignKey("jobs.id"), primary_key=True),
        sa.Column("name", text, primary_key=True),
        *_required(text, "sha256"),
        *_required(sa.LargeBinary(), "content"),
    )
