"""Values extracted from documents. They reach no farmer until staff approve them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, Literal

from sqlalchemy import Connection, func, insert, select, update

from kg_store import log
from kg_store.database import Database
from kg_store.errors import Conflict, Refused
from kg_store.records import statement_id
from kg_store.soil.schema import area_key, findings
from ner.gazetteer import Division, gazetteer
from ner.normalise import normalise
from ner.soil.extraction import Observation, Scope
from ner.soil.indicators import indicators

State = Literal["pending", "approved", "rejected"]
FAULTS = {
    "impossible": "数值不可能，多半是单位或小数点印错了",
    "unit": "没写单位，分不清是 % 还是 g/kg",
    "list": "指标比数值多，可能对错了位",
    "unread": "数值读不出来",
}
NO_PLACE = "认不出是哪个地方"


@dataclass(frozen=True, slots=True)
class Finding:
    id: str
    area: str
    site: str
    indicator: str
    value: float
    high: float | None
    year: int | None
    depth: str
    scope: Scope
    samples: int | None
    source: str
    sentence: str
    fault: str

    @property
    def unit(self) -> str:
        return indicators()[self.indicator].unit

    @property
    def obstacle(self) -> str:
        """Why it can't be approved as it stands, in words; empty if it can."""
        return FAULTS.get(self.fault) or ("" if self.area else NO_PLACE)


def propose(
    database: Database,
    author: str,
    source: str,
    observations: Sequence[Observation],
    place: Division | None = None,
) -> int:
    """Queue those never seen before, and return how many. `place` is for those that have none."""
    rows = {row["id"]: row for row in (_row(observation, source, place) for observation in observations)}
    with database.writing() as connection:
        for batch in log.batches(list(rows)):
            for id in connection.scalars(select(findings.c.id).where(findings.c.id.in_(batch))):
                del rows[id]
        if rows:
            changeset = log.commit(connection, author, f"从 {source} 摘录 {len(rows)} 个土壤数值", [])
            connection.execute(insert(findings), [{**row, "changeset": changeset} for row in rows.values()])
    return len(rows)


def _row(found: Observation, source: str, place: Division | None) -> dict[str, Any]:
    division = (found.site and found.site.division) or place
    site = found.site.name if found.site else place.path if place else ""
    return {
        "id": statement_id(
            site, found.sentence, found.indicator, found.printed, str(found.year), found.depth
        ),
        "area": area_key(division) if division else "",
        "town": division.town if division else "",
        "site": site,
        "source": source,
        "fault": found.fault or "",
        "state": "pending",
        **{
            name: getattr(found, name)
            for name in ("indicator", "value", "high", "year", "depth", "scope", "samples", "sentence")
        },
    }


def _read(connection: Connection, *where: Any, limit: int | None = None, offset: int = 0) -> list[Finding]:
    column = findings.c
    query = select(*(column[field.name] for field in fields(Finding))).where(
        column.state == "pending", *where
    )
    query = query.order_by(column.changeset, column.sentence, column.indicator, column.id)
    return [Finding(*row) for row in connection.execute(query.limit(limit).offset(offset))]


def pending(database: Database, limit: int | None = None, offset: int = 0) -> list[Finding]:
    with database.reading() as connection:
        return _read(connection, limit=limit, offset=offset)


def count_pending(database: Database) -> int:
    with database.reading() as connection:
        return connection.scalar(select(func.count()).where(findings.c.state == "pending")) or 0


def approve(
    database: Database,
    author: str,
    ids: Sequence[str],
    value: float | None = None,
    place: str = "",
    scope: Scope | None = None,
) -> int:
    """Return the changeset. A flagged finding needs a `value`, and one with no place a `place`."""
    corrections: dict[str, Any] = {"scope": scope} if scope else {}
    if place:
        division = one_place(place)
        corrections |= {"area": area_key(division), "town": division.town, "site": place}
    if value is not None:
        if len(ids) != 1:
            raise Refused("一次只能改一个数值。")
        corrections |= {"value": value, "high": None, "fault": ""}
    with database.writing() as connection:
        for finding in _still_pending(connection, ids):
            if value is not None and not indicators()[finding.indicator].possible(value):
                raise Refused(f"{finding.indicator}不可能是 {value:g}{finding.unit}。")
            if finding.fault and value is None:
                raise Refused(
                    f"{finding.site}的{finding.indicator}：{finding.obstacle}。请改正数值，或者驳回。"
                )
            if not (finding.area or place):
                raise Refused(f"{finding.site or finding.source}：{NO_PLACE}。请填上地点，或者驳回。")
        return _settle(
            connection, author, f"通过 {len(ids)} 个土壤数值", ids, state="approved", **corrections
        )


def reject(database: Database, author: str, ids: Sequence[str]) -> int:
    with database.writing() as connection:
        _still_pending(connection, ids)
        return _settle(connection, author, f"驳回 {len(ids)} 个土壤数值", ids, state="rejected")


def one_place(name: str) -> Division:
    """Raises `Refused` unless the name means exactly one place."""
    found = gazetteer().resolve(normalise(name))
    if len(found) != 1:
        raise Refused(f"“{name}”{'有好几个' if found else '不是认得的地名'}。请从省或市写起。")
    return found[0]


def _still_pending(connection: Connection, ids: Sequence[str]) -> list[Finding]:
    if not ids:
        raise Refused("没有选中任何数值。")
    found = [finding for batch in log.batches(ids) for finding in _read(connection, findings.c.id.in_(batch))]
    if len(found) < len(set(ids)):
        raise Conflict("有的数值不在待审核之列，可能已经有人处理过了。请刷新后再试。")
    return found


def _settle(connection: Connection, author: str, summary: str, ids: Sequence[str], **values: Any) -> int:
    changeset = log.commit(connection, author, summary, [])
    for batch in log.batches(ids):
        connection.execute(
            update(findings).where(findings.c.id.in_(batch)).values(reviewed=changeset, **values)
        )
    return changeset
