"""The rows of a plain table, of triples or of an encyclopedia, as entries under our field names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from kg_store.fields import HOST
from kg_store.importers.headings import Headings
from kg_store.importers.report import Line
from kg_store.importers.rules import cue
from kg_store.importers.tables import Row

_LIST = re.compile(r"##|[、,，;；|/\n]|(?<=[\u4e00-\u9fff])\s+")
_INNER_HEADING = re.compile(r"(?:^|\s)([\u4e00-\u9fff]{2,10})\s*[:：]|[\[【]([\u4e00-\u9fff]{2,10})[\]】]")


@dataclass(slots=True)
class Entry:
    """What one row says about one name. `values` are (column, text), and `kind` is its 类别 as written.

    `tags` is None unless it comes from an encyclopedia. A `plain` entry is somebody's deliberate record, so
    its names are trusted further than a triple's or an encyclopedia's.
    """

    line: Line
    name: str
    source: str
    kind: str = ""
    values: list[tuple[str, str]] = field(default_factory=list)
    tags: list[str] | None = None
    plain: bool = True

    def text(self, *columns: str) -> str:
        return "\n".join(text for column, text in self.values if not columns or column in columns)

    def add(self, column: str, text: str) -> None:
        if (column, text) not in self.values:
            self.values.append((column, text))

    def listed(self, column: str) -> list[str]:
        return listed(self.text(column))


def listed(text: str) -> list[str]:
    return list(dict.fromkeys(filter(None, (item.strip().rstrip("。") for item in _LIST.split(text)))))


def read_entry(row: Row, line: Line, headings: Headings, source: str, tagged: bool) -> Entry:
    """`tagged` says that the table is an encyclopedia's."""
    values = [(column, text) for heading, text in row.cells.items() if (column := headings(heading))]
    cells = dict(values)
    entry = Entry(
        line, cue("names", "filing").sub("", line.name), cells.get("来源", source), cells.get("类别", "")
    )
    if tagged:
        entry.tags, entry.plain = listed(cells.get("标签", "")), False
    for column, text in values:
        if column == "宾语":
            relation = cells.get("关系", "")
            entry.values.append((headings(relation) or f"要点/{relation}", text))
        elif column == "正文":
            entry.values += _sections(line.name, text, headings)
        elif column not in ("名称", "类别", "来源", "标签", "关系"):
            entry.values.append((column, text))
    entry.kind = entry.kind or entry.text("类别")
    entry.values = [value for value in entry.values if value[0] != "类别"]
    entry.plain &= "宾语" not in cells and cells.keys() != {"名称", "英文名"}
    return entry


def _sections(name: str, text: str, headings: Headings) -> Iterator[tuple[str, str]]:
    """A text with its own headings. A title such as 水稻纹枯病, for the entry 纹枯病, gives the crop."""
    title, *_ = text.split(maxsplit=1)
    if name in title and len(title) < len(name) + 12:
        text = text.removeprefix(title)
        yield HOST, title.partition(name)[0]
    column, reached = "简介", 0
    for match in _INNER_HEADING.finditer(text):
        if found := headings(match[1] or match[2]):
            yield column, text[reached : match.start()].strip()
            column, reached = "简介" if found == "学名" else found, match.end()
    yield column, text[reached:].strip()
