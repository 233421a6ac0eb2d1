"""Versions of the student. They are kept in the database, so a backup and every replica have them.

A version has the number of the job that made it. A setting lists those that went live, in order: the last one
serves, and the ones before it are what a rollback, or damage, falls back to.
"""

import hashlib
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sqlalchemy import (
    Column,
    Connection,
    ForeignKey,
    Integer,
    LargeBinary,
    Table,
    Text,
    delete,
    insert,
    select,
)

from kg_store.database import Database, read_settings, write_setting
from kg_store.errors import Conflict, Refused
from kg_store.jobs import jobs
from kg_store.tables import metadata
from ner.student import SHIPPED, ModelError

SHIPPED_VERSION = 0
_LIVE = "models"

model_files = Table(
    "model_files",
    metadata,
    Column("version", Integer, ForeignKey(jobs.c.id), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("sha256", Text, nullable=False),
    Column("content", LargeBinary, nullable=False),
)


def succession(settings: Mapping[str, Any]) -> list[int]:
    """The versions that went live, from the shipped one to the one that serves."""
    return [SHIPPED_VERSION, *settings.get(_LIVE, ())]


def stored_versions(connection: Connection) -> list[int]:
    return list(connection.scalars(select(model_files.c.version).distinct()))


def save_version(connection: Connection, version: int, folder: Path) -> None:
    for path in sorted(folder.iterdir()):
        content = path.read_bytes()
        row = {"version": version, "name": path.name, "sha256": _digest(content), "content": content}
        connection.execute(insert(model_files), row)


def unpack_version(database: Database, version: int, folder: Path, only: str | None = None) -> None:
    """Write a version's files, or only one, into `folder`. Raises `ModelError` if they are damaged."""
    if version == SHIPPED_VERSION:
        shutil.copytree(SHIPPED, folder, dirs_exist_ok=True)
        return
    query = select(model_files).where(model_files.c.version == version)
    with database.reading() as connection:
        files = connection.execute(query.where(model_files.c.name == only) if only else query).all()
    if not files or any(_digest(file.content) != file.sha256 for file in files):
        raise ModelError(f"第 {version} 版模型的文件已损坏或丢失。")
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        (folder / Path(file.name).name).write_bytes(file.content)


def go_live(connection: Connection, version: int, replacing: int) -> None:
    """`replacing` is the version that the caller takes to be live."""
    order = _expecting(connection, replacing)
    if version not in (SHIPPED_VERSION, *stored_versions(connection)):
        raise Refused(f"没有第 {version} 版模型。没通过把关的模型不能启用。")
    if version != replacing:
        write_setting(connection, _LIVE, [*order[1:], version])


def roll_back(database: Database, replacing: int) -> None:
    with database.writing() as connection:
        order = _expecting(connection, replacing)
        if len(order) == 1:
            raise Refused("现在用的是出厂模型，没有更早的了。")
        write_setting(connection, _LIVE, order[1:-1])


def delete_version(database: Database, version: int) -> None:
    with database.writing() as connection:
        order = succession(read_settings(connection))
        if version in (SHIPPED_VERSION, order[-1]):
            raise Refused("出厂模型和正在用的模型不能删除。")
        connection.execute(delete(model_files).where(model_files.c.version == version))
        write_setting(connection, _LIVE, [kept for kept in order[1:] if kept != version])


def _expecting(connection: Connection, live: int) -> list[int]:
    order = succession(read_settings(connection))
    if order[-1] != live:
        raise Conflict("正在用的模型刚被换过。请刷新后再操作。")
    return order


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
