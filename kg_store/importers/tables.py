"""The one table reader: CSV, TSV or Excel, as Windows, WPS and Excel save them, to rows under headings."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from kg_store.errors import Refused
from kg_store.importers import workbooks
from kg_store.importers.files import File

MAX_ROWS = 500_000
MAX_COLUMNS = 500
MAX_CELL = 100_000
TITLE_ROWS = 30  # how far down the headings may stand
_SEPARATORS = ",\t;|，；"
_INVISIBLE = re.compile("[\ufeff\u200b-\u200d\u2060\x00-\x08\x0b\x0c\x0e-\x1f]")
LIVELY = re.compile(r"'*(?:[=+\-@＝＋－＠]|\d+[-/:.%月][\d\-/:.%月日]*$)")
"""What a spreadsheet would run, or turn into a date or a number. An apostrophe before it keeps it text."""
_KEPT_AS_TEXT = re.compile(rf"^'(?={LIVELY.pattern})")

IsHeading = Callable[[str], object]
_Grid = Sequence[Sequence[str]]


@dataclass(frozen=True, slots=True)
class Row:
    """`number` is the row's number in a spreadsheet. `cells` maps headings to text, and omits empty cells.

    `stray` is whatever stands under no heading, as when a comma was typed into a cell of a CSV file.
    """

    number: int
    cells: dict[str, str]
    stray: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Table:
    """`name` is the file's, with the sheet's if there are several. `title` is the text above the headings."""

    name: str
    headings: tuple[str, ...]
    rows: list[Row]
    title: str = ""


def read_tables(file: File, is_heading: IsHeading) -> list[Table]:
    """One table per sheet that holds anything. Raises `Refused`, with a message for the user.

    The headings are the first of the top rows with the most cells that `is_heading` accepts:
    `read_tables(File.read(path), {"名称", "症状"}.__contains__)`.
    """
    grids: list[tuple[str, _Grid]]
    if workbooks.is_workbook(file):
        grids = [(name, rows) for name, rows in workbooks.sheets(file) if any(map(any, rows))]
    else:
        grids = [("", _separated(file, is_heading))]
    tables = [
        _table(f"{file.name}（{sheet}）" if len(grids) > 1 else file.name, grid, is_heading)
        for sheet, grid in grids
    ]
    if not any(table.headings for table in tables):
        raise Refused(f"{file.name} 是空的。")
    return tables


def clean(text: str) -> str:
    """Without invisible characters and outer spaces, and with plain line ends."""
    return _INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n").strip()


def _heading(cell: str) -> str:
    return " ".join(clean(cell).split())


def _find_headings(rows: Iterable[Sequence[str]], is_heading: IsHeading) -> tuple[tuple[int, bool], int]:
    """How much like headings the likeliest row is, and its index."""
    best, index = (0, False), 0
    for at, row in enumerate(islice(rows, TITLE_ROWS)):
        cells = {_heading(cell) for cell in row[:MAX_COLUMNS]} - {""}
        known = sum(bool(is_heading(cell)) for cell in cells)
        if (likeness := (known, len(cells) > 1)) > best:
            best, index = likeness, at
    return best, index


def _separated(file: File, is_heading: IsHeading) -> _Grid:
    text = file.text()

    def likeness(separator: str) -> tuple[int, bool]:
        top = io.StringIO(text[:MAX_CELL], newline="")
        return _find_headings(csv.reader(top, delimiter=separator, skipinitialspace=True), is_heading)[0]

    lines = io.StringIO(text, newline="")
    separator = max(_SEPARATORS, key=likeness)
    rows: list[list[str]] = []
    try:
        for row in islice(
            csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), MAX_ROWS + 1
        ):
            rows.append(row)
    except csv.Error as error:
        cause = f"引号没有配对，或者有一格超过 {MAX_CELL} 字"
        raise Refused(
            f"{file.name} 第 {len(rows) + 1} 行读不了：{cause}。请改好，或另存为 Excel。"
        ) from error
    return rows


def _table(name: str, grid: _Grid, is_heading: IsHeading) -> Table:
    if len(grid) > MAX_ROWS or any(any(row[MAX_COLUMNS:]) for row in grid):
        raise Refused(f"{name} 超过 {MAX_ROWS} 行或 {MAX_COLUMNS} 列。请拆成几个文件。")
    _, top = _find_headings(grid, is_heading)
    columns = [_heading(cell) for cell in grid[top][:MAX_COLUMNS]] if grid else []
    headings = tuple(filter(None, columns))
    if twice := [heading for heading in headings if headings.count(heading) > 1 and is_heading(heading)]:
        raise Refused(f"{name} 第 {top + 1} 行有两列都叫“{twice[0]}”。请改名或删掉一列。")
    title = " ".join(filter(None, (clean(cell) for row in grid[:top] for cell in row)))
    return Table(name, tuple(dict.fromkeys(headings)), list(_rows(name, grid, top, columns)), title)


def _rows(name: str, grid: _Grid, top: int, columns: list[str]) -> Iterator[Row]:
    for number, row in enumerate(grid[top + 1 :], top + 2):
        cells, stray = {}, []
        for at, cell in enumerate(row):
            if len(cell) > MAX_CELL:
                raise Refused(f"{name} 第 {number} 行有一格超过 {MAX_CELL} 字。")
            if text := cell and _KEPT_AS_TEXT.sub("", clean(cell)):
                if at < len(columns) and columns[at]:
                    cells[columns[at]] = text
                else:
                    stray.append(text)
        repeats_headings = all(heading == _heading(text) for heading, text in cells.items())
        if not repeats_headings or (stray and not cells):
            yield Row(number, cells, tuple(stray))
