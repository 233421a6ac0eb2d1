"""Import with a preview, export, and backup.

The browser sends the file once for the preview and again to import it, so no replica has to keep it.
"""

import io
import re
import tempfile
from datetime import date
from pathlib import Path

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse
from starlette.background import BackgroundTask

from app.settings.visit import Admin, Staff, Visit
from kg_store.backup import backup
from kg_store.errors import Refused, StoreError
from kg_store.exporters import WRITERS, select
from kg_store.fields import TYPE_LABELS
from kg_store.importers.headings import Headings
from kg_store.importers.plan import Options, Plan, apply, plan
from kg_store.importers.sources import SUFFIXES, soil_tables
from kg_store.importers.tables import Table
from kg_store.soil import table as soil

router = APIRouter()
_MOST_LINES = 200


def _page(visit: Visit, **result: object) -> Response:
    return visit.page(
        "data", suffixes=SUFFIXES, formats=list(WRITERS), labels=TYPE_LABELS, most=_MOST_LINES, **result
    )


def _read_upload(visit: Visit) -> Plan | list[Table]:
    """What importing the file would do or, if it holds soil tests, their tables."""
    pairs = [pair.partition("=") for pair in re.findall(r"[^\s,，、]+", visit.field("headings"))]
    if not all(ours for _, _, ours in pairs):
        raise Refused("表头对应要写成 你的表头=我们的列，如 病名=名称。")
    options = Options(
        visit.field("source"), {theirs: ours for theirs, _, ours in pairs}, bool(visit.field("own"))
    )
    file = visit.upload()
    tests = soil_tables(file, Headings(options.headings))
    return tests or plan(visit.store, [file], visit.assistant.student.tag, options)


@router.get("/data")
def data_page(visit: Staff) -> Response:
    return _page(visit)


@router.post("/import/preview")
def preview(visit: Staff) -> Response:
    found = _read_upload(visit)
    if isinstance(found, Plan):
        return _page(visit, plan=found, lines=sorted(found.lines, key=lambda line: line.outcome != "错误"))
    return _page(visit, soil=soil.read(found, visit.kb.station.county))


@router.post("/import")
def import_file(visit: Staff) -> Response:
    found = _read_upload(visit)
    if isinstance(found, Plan):
        changeset = apply(visit.store, found, visit.author, bool(visit.field("skip_errors")))
    else:
        changeset = soil.import_tables(visit.database, found, visit.author).changeset
    return visit.done(
        "已导入。导错了可以在这里撤销。" if changeset else "没有新内容，什么都没有写入。", "/history"
    )


@router.get("/export")
def export(visit: Staff) -> Response:
    suffix, made = visit.field("format"), io.BytesIO()
    if suffix not in WRITERS:
        raise Refused("请选一种格式。")
    types = [type for type in visit.fields("type") if type]
    WRITERS[suffix](select(visit.database, types, bool(visit.field("local"))), made)
    return Response(made.getvalue(), headers=_download(suffix))


@router.get("/backup")
def download_backup(visit: Admin) -> Response:
    """For admins only, since it holds the password hashes."""
    try:
        folder = tempfile.TemporaryDirectory(prefix="backup-", dir=visit.request.app.state.config.home)
    except OSError as error:
        raise StoreError(f"做不了备份（{error.strerror}）。请检查磁盘是否已满。") from error
    path = Path(folder.name, "backup.db")
    backup(visit.database, path)
    return FileResponse(path, headers=_download(".db"), background=BackgroundTask(folder.cleanup))


def _download(suffix: str) -> dict[str, str]:
    return {
        "Content-Type": "application/octet-stream",
        "Content-Disposition": f"attachment; filename=nongwen-{date.today()}{suffix}",
        "Cache-Control": "no-store",
    }
