"""A row of a table of product labels."""

import re
from datetime import date

from kg_store.bans import bans, ingredients
from kg_store.fields import BAN, HOST, INGREDIENT, IS_A, LABEL
from kg_store.importers.catalogue import COMMON
from kg_store.importers.draft import Draft
from kg_store.importers.entries import listed
from kg_store.importers.headings import Headings, unit_of
from kg_store.importers.placing import check_name
from kg_store.importers.relations import is_recognised
from kg_store.importers.report import Line, RowError
from kg_store.importers.tables import Row
from kg_store.labels import label_text
from kg_store.records import Statement, statement_id
from ner.normalise import normalise

_STRENGTH = re.compile(
    r"\d+(?:\.\d+)?\s*(?:[%％]|克/升|g/[lL]|[亿万]?(?:IU|PIB|CFU|孢子|芽孢|个)/(?:毫克|毫升|克))"
)
_BETWEEN = re.compile(r"[、+＋;；/\n]|[,，](?!\d-)|\s+(?=[\u4e00-\u9fff])")
_FIGURE = re.compile(r"[\d.]+(?:\s*[-~—至]\s*[\d.]+)?")
_DOSE = re.compile(r"\d\s*(?:倍|克|毫升|毫克|千克|公斤|升|[mk]?g|m?l|[枚片粒袋])|1:\d")
_INTERVAL = re.compile(r"^(?!.*\d月).*(?:\d\s*d|[\u4e00-\u9fff])")
_NONE = ("-", "—", "/", "无")


def is_label_table(columns: set[str]) -> bool:
    return {INGREDIENT, HOST} <= columns and bool(columns & {"用量", "安全间隔期"})


def write_label(row: Row, line: Line, headings: Headings, source: str, draft: Draft) -> None:
    cells = _cells(row, headings)
    source = cells.get("来源", source)
    names = [
        name
        for part in _BETWEEN.split(_STRENGTH.sub(" ", cells[INGREDIENT]))
        if (name := part.strip(" ()（）"))
    ]
    if not names:
        raise RowError("没有填有效成分的名称。")
    crops = [_crop(name, draft) for name in listed(cells[HOST])]
    held = [_known(name, draft) or _new(name, source, line, draft) for name in names]
    line.entity = product = _product(line, held, source, draft)
    strength = cells.get("含量") or "+".join(_STRENGTH.findall(cells[INGREDIENT]))
    formulation = cells.get("剂型", "")
    parts = {
        **cells,
        "产品": "" if line.name == draft.graph.name(product) else line.name,
        "剂型": formulation if _STRENGTH.search(formulation + line.name) else strength + formulation,
        "方法": cells.get("用法", ""),
    }
    for crop in crops:
        if bans(draft.graph, product, crop, date.today()):
            line.note(f"{draft.graph.name(crop)}上禁用，这条用法没有导入。")
            continue
        pending = not all(
            is_recognised(id, draft.catalogue) for id in draft.graph.links(product, INGREDIENT) or [product]
        )
        if pending:
            line.note("不认识它的有效成分，这条用法待审。")
        identity = (parts.get(key) for key in ("产品", "剂型", "对象", "方法", "登记证号"))
        id = statement_id(product, LABEL, crop, *identity)
        label = Statement(id, product, LABEL, crop, "", label_text(parts), 0, "imported", source, pending)
        before = draft.records.get(id)
        if isinstance(before, Statement) and before.provenance == "imported" and before.text != label.text:
            draft.change(before, label, line)
        else:
            draft.add(label, line)


def _cells(row: Row, headings: Headings) -> dict[str, str]:
    """A bare figure takes the unit that its heading gives."""
    cells = {}
    for heading, text in row.cells.items():
        column = headings(heading)
        unit = unit_of(heading) or {"安全间隔期": "天", "每季最多": "次"}.get(
            column, "倍液" if "倍数" in heading else ""
        )
        if _FIGURE.fullmatch(normalise(text)):
            text = normalise(text).removesuffix(".0") + unit
        if text not in _NONE:
            cells[column] = " ".join(text.split())
    if missing := [column for column in (INGREDIENT, HOST) if column not in cells]:
        raise RowError(f"没有填{missing[0]}。")
    if "用量" not in cells and "安全间隔期" not in cells:
        raise RowError("用量和安全间隔期都没有填。")
    if "用量" in cells and not _DOSE.search(normalise(cells["用量"])):
        raise RowError(f"用量“{cells['用量']}”没有单位。请写成“10-15毫升/亩”或“1000倍液”。")
    if "安全间隔期" in cells and not _INTERVAL.search(normalise(cells["安全间隔期"])):
        raise RowError(f"安全间隔期“{cells['安全间隔期']}”看不懂，也许被表格软件改成了日期。请写成“7天”。")
    return cells


def _crop(name: str, draft: Draft) -> str:
    if id := draft.catalogue.crop(name):
        return id
    raise RowError(f"没有“{name}”这种作物。请改用通用的叫法，或先添加这种作物。")


def _known(name: str, draft: Draft) -> str | None:
    return next((id for id in draft.catalogue.named(name) if draft.catalogue.type(id) == "pesticide"), None)


def _new(name: str, source: str, line: Line, draft: Draft) -> str:
    if draft.catalogue.named(name):
        raise RowError(f"“{name}”已经是一个条目的名字，而它不是农药。")
    check_name(name, "pesticide", draft.catalogue)
    return draft.create("pesticide", name, "imported", source, line)


def _product(line: Line, parts: list[str], source: str, draft: Draft) -> str:
    """The product's entity, linked to its ingredients. For a name that we have, they must be ours."""
    graph, catalogue = draft.graph, draft.catalogue
    parts = list(dict.fromkeys(id for part in parts for id in graph.links(part, INGREDIENT) or [part]))
    name = line.name
    if not _known(name, draft) and (catalogue.named(name) or catalogue.is_everyday(name, COMMON)):
        name = f"{name}牌{'·'.join(map(graph.name, parts))}"
    if id := _known(name, draft):
        held = graph.links(id, INGREDIENT) or [id]
        if set(held) != set(parts):
            raise RowError(f"“{name}”已有的成分是{'、'.join(map(graph.name, held))}，和这一行不一样。")
        return id
    for _, _, named in catalogue.pesticides_in(name):
        if named not in parts and any(graph.own(id, BAN) for id in ingredients(graph, named)):
            raise RowError(f"产品名里有禁限用的{graph.name(named)}，有效成分里却没有。")
    id = _new(name, source, line, draft)
    links = [(INGREDIENT, part) for part in parts] + [(IS_A, parts[0])] * (len(parts) == 1)
    for position, (field, part) in enumerate(links):
        link = Statement(statement_id(id, field, part), id, field, part, "", "", position, "imported", source)
        draft.add(link, line)
    return id
