"""Import with a preview, export, and backup.

The browser sends the file once for the preview and again to import it, so no replica has to keep it.
"""

import io
import re
from datetime import date

from fastapi import APIRouter, Response

from app.settings.visit import Staff, Visit
from kg_store.errors import Refused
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
    headers = {
        "Content-Disposition": f"attachment; filename=nongwen-{date.today()}{suffix}",
        "Cache-Control": "no-store",
    }
    return Response(made.getvalue(), headers=headers, media_type="application/octet-stream")
