"""Write the graph out: as a table that can be edited and imported again, or as GraphML."""

import csv
import io
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import BinaryIO

import networkx as nx
import xlsxwriter
from pydantic_core import to_json

from kg_store import log
from kg_store.database import Database
from kg_store.errors import Refused
from kg_store.fields import FIELDS, TYPE_LABELS
from kg_store.importers.sheet import COLUMNS, row_of
from kg_store.importers.tables import LIVELY, clean
from kg_store.records import Entity, Record, Statement

_EXCEL_ROWS, _EXCEL_CELL = 1_048_575, 32_767
_WIDTHS = {"名称": 20, "小标题": 16, "内容": 80, "关联": 18, "出处": 16, "来源": 20}
_STATION = ("staff", "imported")


@dataclass(frozen=True, slots=True)
class Selection:
    """`records` is each entity followed by its statements. `entities` has every entity, for naming links."""

    records: list[Record]
    entities: dict[str, Entity]

    def rows(self) -> list[dict[str, str]]:
        return [row_of(record, self.entities) for record in self.records]


def select(database: Database, types: Collection[str] = (), local: bool = False) -> Selection:
    """Everything, or entities of some types. `local` keeps those that the station added or wrote about."""
    with database.reading() as connection:
        entities = {entity.id: entity for entity in log.read_records(connection, Entity)}
        statements = log.read_records(connection, Statement)
    about: dict[str, list[Statement]] = {id: [] for id in entities}
    for statement in statements:
        about[statement.subject].append(statement)
    records: list[Record] = []
    for entity in sorted(entities.values(), key=lambda e: (list(TYPE_LABELS).index(e.type), e.name)):
        order = {name: at for at, name in enumerate(FIELDS[entity.type])}
        own: list[Record] = [entity]
        own += sorted(about[entity.id], key=lambda s: (order.get(s.predicate, 0), s.position, s.id))
        if (not types or entity.type in types) and (not local or any(r.provenance in _STATION for r in own)):
            records += own
    return Selection(records, entities)


def _write_csv(selection: Selection, stream: BinaryIO) -> None:
    text = io.TextIOWrapper(stream, encoding="utf-8-sig", newline="")
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    for row in selection.rows():
        writer.writerow(f"'{cell}" if LIVELY.match(cell) else cell for cell in row.values())
    text.detach()


def _write_excel(selection: Selection, stream: BinaryIO) -> None:
    rows: list[Sequence[str]] = [COLUMNS, *(list(row.values()) for row in selection.rows())]
    if len(rows) > _EXCEL_ROWS or any(len(cell) >= _EXCEL_CELL for row in rows for cell in row):
        raise Refused("行数或某一格的字数超过了 Excel 的上限。请按类别分开导出，或导出为 CSV、JSONL。")
    with xlsxwriter.Workbook(stream, {"in_memory": True}) as book:
        sheet = book.add_worksheet("知识")
        as_text = book.add_format({"num_format": "@", "valign": "top"})
        for at, column in enumerate(COLUMNS):
            sheet.set_column(at, at, _WIDTHS.get(column, 9), as_text)
        for number, row in enumerate(rows):
            for at, cell in enumerate(row):
                if cell:
                    sheet.write_string(
                        number, at, f"'{cell}" if cell[0] == "'" and LIVELY.match(cell) else cell
                    )
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, len(rows) - 1, len(COLUMNS) - 1)


def _write_jsonl(selection: Selection, stream: BinaryIO) -> None:
    for row in selection.rows():
        stream.write(to_json({column: cell for column, cell in row.items() if cell}) + b"\n")


def _write_graphml(selection: Selection, stream: BinaryIO) -> None:
    """Entities are nodes, with their facts as attributes, and relations are edges. Nothing pending."""
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()

    def node(id: str) -> str:
        entity = selection.entities[id]
        graph.add_node(id, name=clean(entity.name), type=entity.type, provenance=entity.provenance)
        return id

    for record in selection.records:
        if isinstance(record, Entity):
            node(record.id)
        elif record.pending:
            continue
        elif record.object:
            about = {
                key: clean(getattr(record, key))
                for key in ("predicate", "qualifier", "text", "provenance", "source")
            }
            graph.add_edge(record.subject, node(record.object), record.id, **about)
        else:
            facts, said = (
                graph.nodes[record.subject],
                "：".join(filter(None, (record.qualifier, record.text))),
            )
            facts[record.predicate] = clean(f"{facts.get(record.predicate, '')}\n{said}")
    nx.write_graphml(graph, stream)


WRITERS: dict[str, Callable[[Selection, BinaryIO], None]] = {
    ".xlsx": _write_excel,
    ".csv": _write_csv,
    ".jsonl": _write_jsonl,
    ".graphml": _write_graphml,
}
"""By the file's suffix: `WRITERS[".csv"](select(database), stream)`."""
