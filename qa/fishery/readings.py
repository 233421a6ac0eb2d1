"""The indicators that a question names, and the value that it gives for each."""

import re
from decimal import Decimal

from kg_store.fishery.figures import Figure, figures
from kg_store.fishery.mentions import INDICATOR, Finder
from kg_store.records import entity_id
from qa.knowledge import Knowledge

PH, TEMPERATURE, TOTAL_AMMONIA, FREE_AMMONIA = (
    entity_id(INDICATOR, name) for name in ("水体pH", "水体温度", "氨氮", "非离子氨")
)
POSSIBLE = {PH: (Decimal(0), Decimal(14)), TEMPERATURE: (Decimal(0), Decimal(45))}
Readings = dict[str, Figure | None]
_NEAR = 16  # characters from a name to the end of its value


def _finder(kb: Knowledge) -> Finder:
    return Finder(kb.graph)


def read(text: str, kb: Knowledge) -> Readings:
    """In the order of a normalised text. A bare 28度 is the water's temperature."""
    hits = [hit for hit in kb.derived(_finder).find(text) if hit.type != "aquatic_product"]
    found: Readings = {}
    for hit, following in zip(hits, [*(hit.start for hit in hits[1:]), len(text)], strict=False):
        if hit.entity:
            usual = unit_of(hit.entity, kb)
            stretch = text[hit.end : following]
            digit = re.search(r"\d", stretch)
            given = figures(stretch, usual) if not digit or digit.start() < _NEAR else ()
            figure = next((f for f in given if f.unit != "℃" or usual == "℃"), None)
            found[hit.entity] = figure or found.get(hit.entity)
    degrees = next((figure for figure in figures(text) if figure.unit == "℃"), None)
    if degrees and TOTAL_AMMONIA in found and not found.get(TEMPERATURE):
        found[TEMPERATURE] = degrees
    return found


def unit_of(indicator: str, kb: Knowledge) -> str:
    return "".join(kb.graph.words(indicator, "单位")[:1])


def with_earlier(text: str, earlier: str, kb: Knowledge) -> Readings:
    """A follow-up's readings: the pH and temperature that were asked for, a new value, or the same again."""
    now, before = read(text, kb), read(earlier, kb)
    bare = [] if any(now.values()) else list(figures(text))
    if before.get(TOTAL_AMMONIA) and now.keys() <= {PH, TEMPERATURE}:
        given = {id: figure for id, figure in now.items() if figure}
        for figure in figures(text):
            if figure.unit == "℃" or (not figure.unit and figure.value > POSSIBLE[PH][1]):
                given.setdefault(TEMPERATURE, next(figures(f"{figure.value}℃")))
            elif not figure.unit and figure.value >= 5 and figure not in given.values():
                given.setdefault(PH, figure)
        if given:
            return before | given
    if now.keys() == {TOTAL_AMMONIA} and now[TOTAL_AMMONIA]:
        return now | {id: before[id] for id in (PH, TEMPERATURE) if before.get(id)}
    if now or not before:
        return now
    first = next(iter(before))
    return before | {first: next(figures(text, unit_of(first, kb)))} if bare else before


def written(readings: Readings, kb: Knowledge) -> str:
    """A text that `read` gives these readings back from."""
    return ",".join(kb.name(id) + (f" {f.value:f}{f.unit}" if f else "") for id, f in readings.items())
