"""A station's soil tests, and the means that answers are read from."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, delete, insert, select

from kg_store import log
from kg_store.database import Database
from kg_store.records import statement_id
from kg_store.soil.schema import means, samples

SUBSOIL = 20  # centimetres; a layer that starts this deep is stored, but is no part of a mean
_NAMED_SOURCES = 2


class Sample(NamedTuple):
    """`code` is the station's own number for it. `results` are in the indicators' units."""

    area: str
    town: str
    site: str
    code: str
    depth: str
    year: int | None
    results: dict[str, float]
    source: str


@dataclass(frozen=True, slots=True)
class Saved:
    """`changeset` is None if every sample was there already."""

    changeset: int | None
    added: int
    corrected: int
    unchanged: int


def save(database: Database, author: str, summary: str, tests: Sequence[Sample]) -> Saved:
    """All or none. A numbered sample replaces the one of that number, place and year."""
    keyed = dict(zip(_keys(tests), tests, strict=True))
    areas = sorted({test.area for test in tests})
    with database.writing() as connection:
        stored = {row.key: row.results for row in _current(connection, areas)}
        new = {key: test for key, test in keyed.items() if stored.get(key) != test.results}
        changeset = log.commit(connection, author, summary, []) if new else None
        for batch in log.batches(list(new)):
            rows = [{"key": key, "changeset": changeset, **new[key]._asdict()} for key in batch]
            connection.execute(insert(samples), rows)
        average(connection, sorted({test.area for test in new.values()}))
    corrected = len(new.keys() & stored.keys())
    return Saved(changeset, len(new) - corrected, corrected, len(tests) - len(new))


def _keys(tests: Iterable[Sample]) -> Iterator[str]:
    """Rows of one file that look the same are counted apart: two fields can have the same pH."""
    seen: Counter[str] = Counter()
    for test in tests:
        identity = f"{test.area} {test.town} {test.site} {test.year} {test.depth} {test.code}"
        identity += str(sorted(test.results) if test.code and len(test.results) == 1 else "")
        identity += "" if test.code else str(sorted(test.results.items()))
        seen[identity] += 1
        yield statement_id(identity, str(seen[identity]))


def _current(connection: Connection, areas: Sequence[str]) -> Iterator[Row[Any]]:
    for batch in log.batches(areas, 500):
        rows = connection.execute(
            select(samples).where(samples.c.area.in_(batch)).order_by(samples.c.changeset)
        )
        yield from {row.key: row for row in rows}.values()


def average(connection: Connection, areas: Sequence[str]) -> None:
    """Work out these areas' means again, for each year: every township's, and the whole area's."""
    groups: dict[tuple[str, str, int | None], list[Row[Any]]] = defaultdict(list)
    for row in _current(connection, areas):
        if not row.depth or int(row.depth.partition("-")[0]) < SUBSOIL:
            for town in {row.town, ""}:
                groups[row.area, town, row.year].append(row)
    for batch in log.batches(areas, 500):
        connection.execute(delete(means).where(means.c.area.in_(batch)))
    for places in log.batches(list(groups)):
        connection.execute(insert(means), [_mean(*place, groups[place]) for place in places])


def _mean(area: str, town: str, year: int | None, rows: Sequence[Row[Any]]) -> dict[str, Any]:
    values = defaultdict(list)
    for row in rows:
        for indicator, value in row.results.items():
            values[indicator].append(value)
    sources = [source for source, _ in Counter(row.source for row in rows).most_common()]
    return {
        "area": area,
        "town": town,
        "year": year,
        "towns": len({row.town for row in rows} - {""}),
        "source": "、".join(sources[:_NAMED_SOURCES]) + "等" * (len(sources) > _NAMED_SOURCES),
        "results": {indicator: [round(fmean(found), 3), len(found)] for indicator, found in values.items()},
    }
