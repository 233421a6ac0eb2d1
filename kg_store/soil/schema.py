"""The soil tables. An `area` is a county, or the city or province where no county is known."""

from sqlalchemy import JSON, Column, Double, ForeignKey, Index, Integer, Table, Text

from kg_store.tables import metadata
from ner.gazetteer import Division


def area_key(division: Division) -> str:
    return "/".join(division[:3])


def division_of(area: str, town: str = "") -> Division:
    province, city, county = area.split("/")
    return Division(province, city, county, town)


def _texts(*names: str) -> list[Column[str]]:
    return [Column(name, Text, nullable=False) for name in names]


# One row per imported test. Of rows with one key the latest counts, so that undoing a correction is a delete.
samples = Table(
    "soil_samples",
    metadata,
    Column("key", Text, primary_key=True),
    Column("changeset", Integer, ForeignKey("changesets.id"), primary_key=True, index=True),
    Column("area", Text, nullable=False, index=True),
    *_texts("town", "site", "code", "depth"),
    Column("year", Integer),
    Column("results", JSON, nullable=False),  # indicator to value
    *_texts("source"),
)

# Derived from the samples whenever they change. The row with no town is the whole area's.
means = Table(
    "soil_means",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("area", Text, nullable=False),
    *_texts("town", "source"),
    Column("year", Integer),
    Column("towns", Integer, nullable=False),
    Column("results", JSON, nullable=False),  # indicator to [mean, count]
    Index("ix_soil_means_place", "area", "town"),
)

findings = Table(
    "soil_findings",
    metadata,
    Column("id", Text, primary_key=True),
    Column("changeset", Integer, ForeignKey("changesets.id"), nullable=False, index=True),
    Column("area", Text, nullable=False, index=True),
    *_texts("town", "site", "indicator", "depth", "scope", "source", "sentence", "fault"),
    Column("value", Double, nullable=False),
    Column("high", Double),
    *(Column(name, Integer) for name in ("year", "samples")),
    Column("state", Text, nullable=False, index=True),
    Column("reviewed", Integer, ForeignKey("changesets.id"), index=True),
)
