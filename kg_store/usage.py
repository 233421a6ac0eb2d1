"""How the station is used: the dashboard's figures."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from sqlalchemy import ColumnElement, Connection, func, select

from kg_store.inbox import questions

_asked = questions.c
_TOP = 6


@dataclass(frozen=True, slots=True)
class Day:
    day: date
    asked: int
    answered: int


@dataclass(frozen=True, slots=True)
class Usage:
    """`crops` are the most asked about, and `gaps` those with the most questions that we had no facts for."""

    days: list[Day]
    crops: list[tuple[str, int]]
    gaps: list[tuple[str, int]]

    @property
    def asked(self) -> int:
        return sum(day.asked for day in self.days)

    @property
    def share_answered(self) -> float | None:
        return sum(day.answered for day in self.days) / self.asked if self.asked else None


def read_usage(connection: Connection, today: date, days: int = 14) -> Usage:
    """Days begin at the server's midnight."""
    dates = [today - timedelta(days=back) for back in reversed(range(days))]
    counts = select(func.count(), func.count().filter(_asked.status == "answered"))

    def since(day: date) -> ColumnElement[bool]:
        return _asked.at >= datetime.combine(day, time()).astimezone(UTC)

    def top_crops(*where: ColumnElement[bool]) -> list[tuple[str, int]]:
        query = select(_asked.crop, func.count()).where(since(dates[0]), _asked.crop.is_not(None), *where)
        ranked = query.group_by(_asked.crop).order_by(func.count().desc(), _asked.crop).limit(_TOP)
        return [(crop, count) for crop, count in connection.execute(ranked)]

    return Usage(
        [
            Day(d, *connection.execute(counts.where(since(d), ~since(d + timedelta(days=1)))).one())
            for d in dates
        ],
        top_crops(),
        top_crops(_asked.status == "unknown"),
    )
