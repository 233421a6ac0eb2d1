"""`nongwen backup`, `restore` and `move`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from app.config import Config
from app.errors import UserError

commands = typer.Typer()


@commands.command()
def backup(file: Annotated[Path, typer.Argument(help="要写入的备份文件。")]) -> None:
    """把知识、账号、问题记录和模型备份成一个文件。服务开着也可以。"""
    from app.runtime import open_store
    from kg_store import backup as copying

    if file.exists():
        raise UserError(f"{file} 已经存在，没有覆盖它。请换个文件名。")
    copying.backup(open_store(Config()).database, file)
    print(f"已备份到 {file}")


@commands.command()
def restore(
    file: Annotated[Path, typer.Argument(help="备份文件。")],
    replace: Annotated[
        bool, typer.Option("--replace", help="本站已有数据时，先另存一份，再整个换掉。")
    ] = False,
) -> None:
    """从备份文件恢复。请先停掉服务。"""
    from app.runtime import open_database
    from kg_store import backup as copying

    config = Config()
    database = open_database(config)
    if replace:
        kept = config.home / f"before-restore-{datetime.now():%Y%m%d-%H%M%S-%f}.db"
        copying.backup(database, kept)
        print(f"原来的数据另存在 {kept}")
    copying.restore(file, database, replace)
    print("已恢复。服务如果开着，请重新启动。")


@commands.command()
def move(
    url: Annotated[str, typer.Argument(help="空的 PostgreSQL 库，如 postgresql://用户@主机/库名。")],
) -> None:
    """把本站整个搬到 PostgreSQL。请先停掉服务；原来的数据库不动。"""
    from app.runtime import open_store
    from kg_store.backup import copy
    from kg_store.database import Database

    copy(open_store(Config()).database, Database(url))
    print("已搬完。把 NONGWEN_DATABASE_URL 设成这个地址，再启动服务。")
