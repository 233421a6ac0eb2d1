"""What is known of a place's soil: the station's means, approved findings, and published surveys."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml
from sqlalchemy import Connection, select, union

from kg_store.database import Database
from kg_store.records import Provenance
from kg_store.soil.schema import area_key, division_of, findings, means
from ner.gazetteer import Division, gazetteer
from ner.soil.extraction import Scope
from ner.soil.indicators import indicators

MAX_FINDINGS = 500  # of one area, the latest first


@dataclass(frozen=True, slots=True)
class Figure:
    """A `mean` stands for `place`; a `plot` only for its `site`.

    `towns` is how many townships a station's mean for a whole county draws on.
    """

    place: Division
    indicator: str
    value: float
    year: int | None
    scope: Scope
    provenance: Provenance
    source: str
    samples: int | None = None
    high: float | None = None
    towns: int = 0
    site: str = ""
    depth: str = ""
    sentence: str = ""

    @property
    def unit(self) -> str:
        return indicators()[self.indicator].unit


def figures(database: Database, place: Division, with_towns: bool = False) -> list[Figure]:
    """A place's own figures and those of the plots in it; `with_towns`, its townships' means too.

    The latest come first, and of one year the station's own.
    """
    with database.reading() as connection:
        found = [*_station_means(connection, place, with_towns), *_approved(connection, place)]
    found += [figure for figure in _published() if figure.place.area == place.area]
    wanted = (
        f for f in found if f.place == place or (f.place.within(place) and (with_towns or f.scope == "plot"))
    )
    return sorted(wanted, key=lambda figure: -(figure.year or 0))


def towns_with_figures(database: Database, area: Division) -> list[str]:
    """A station's data may hold townships that the gazetteer lacks."""
    with database.reading() as connection:
        towns = connection.scalars(
            select(means.c.town).where(means.c.area == area_key(area)).distinct()
        ).all()
    return sorted({*towns, *(f.place.town for f in _published() if f.place.area == area)} - {""})


def areas_with_figures(database: Database, place: Division | None = None, limit: int = 8) -> list[Division]:
    """Some of the counties that have figures, in a city or a province, or anywhere."""
    prefix = area_key(place).rstrip("/") if place else ""
    stored = union(
        select(means.c.area).where(means.c.area.startswith(prefix, autoescape=True), means.c.town == ""),
        select(findings.c.area).where(
            findings.c.area.startswith(prefix, autoescape=True), findings.c.state == "approved"
        ),
    )
    with database.reading() as connection:
        areas = [division_of(area) for area in connection.scalars(stored.order_by("area").limit(limit))]
    areas += [figure.place.area for figure in _published() if area_key(figure.place).startswith(prefix)]
    return [area for area in dict.fromkeys(areas) if area != place][:limit]


def _station_means(connection: Connection, place: Division, with_towns: bool) -> Iterator[Figure]:
    query = select(means).where(means.c.area == area_key(place))
    for row in connection.execute(query if with_towns else query.where(means.c.town == place.town)):
        where = place._replace(town=row.town)
        for indicator, (mean, count) in row.results.items():
            yield Figure(
                where, indicator, mean, row.year, "mean", "imported", row.source, count, towns=row.towns
            )


def _approved(connection: Connection, place: Division) -> Iterator[Figure]:
    query = select(findings).where(findings.c.area == area_key(place), findings.c.state == "approved")
    for row in connection.execute(
        query.order_by(findings.c.changeset.desc(), findings.c.id).limit(MAX_FINDINGS)
    ):
        yield Figure(
            place._replace(town=row.town),
            row.indicator,
            row.value,
            row.year,
            row.scope,
            "extracted",
            row.source,
            row.samples,
            row.high,
            site=row.site,
            depth=row.depth,
            sentence=row.sentence,
        )


@cache
def _published() -> list[Figure]:
    surveys = yaml.load((Path(__file__).parent / "published.yaml").read_bytes(), Loader=yaml.CSafeLoader)
    return [
        Figure(
            gazetteer().resolve(survey["county"] + town)[0],
            indicator,
            value,
            survey["year"],
            "mean",
            "extracted",
            survey["source"],
            None if town else survey.get("samples"),
            depth=survey.get("depth", ""),
        )
        for survey in surveys
        for town, values in survey["means"].items()
        for indicator, value in zip(survey["indicators"], values, strict=True)
    ]
