"""The exported table: a row for each entity and each statement, with all that is stored of it."""

from collections.abc import Mapping

from kg_store.fields import TYPE_LABELS
from kg_store.importers.tables import clean
from kg_store.records import Entity, Provenance, Record, statement_id

KEY, DELETE = "编号", "删除"
CONTENT = ("名称", "类别", "项目", "小标题", "内容", "关联", "顺序", "待审", "出处", "来源")
COLUMNS = (*CONTENT, DELETE, KEY)
ITSELF = "名称"  # the 项目 of an entity's own row
YES = "是"
ORIGINS: dict[Provenance, str] = {
    "staff": "本站录入",
    "checked": "模型编写，已对照",
    "model": "模型编写",
    "extracted": "摘录",
    "imported": "导入",
}


def cells_of(record: Record, entities: Mapping[str, Entity]) -> dict[str, str]:
    subject = record if isinstance(record, Entity) else entities[record.subject]
    cells = {"名称": subject.name, "类别": TYPE_LABELS[subject.type], "项目": ITSELF}
    if not isinstance(record, Entity):
        cells |= {
            "项目": record.predicate,
            "小标题": record.qualifier,
            "内容": record.text,
            "关联": entities[record.object].name if record.object else "",
            "顺序": str(record.position),
            "待审": YES if record.pending else "",
        }
    cells |= {"出处": ORIGINS[record.provenance], "来源": record.source}
    return {column: clean(cells.get(column, "")) for column in CONTENT}


def seal(cells: Mapping[str, str]) -> str:
    """A digest of a row as it was exported. It tells an edited row from one that is merely out of date.

    A statement's row is sealed without its entity's name, so that renaming everywhere edits only one row.
    """
    sealed = CONTENT if cells.get("项目") == ITSELF else CONTENT[2:]
    return statement_id(*(cells.get(column, "") for column in sealed))[:8]


def row_of(record: Record, entities: Mapping[str, Entity]) -> dict[str, str]:
    cells = cells_of(record, entities)
    return {**cells, DELETE: "", KEY: f"{record.id}#{seal(cells)}"}
