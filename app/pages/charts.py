"""The numbers behind a crop's calendar and a place's soil charts."""

from collections.abc import Sequence
from dataclasses import dataclass

from kg_store.calendar import YEAR, Window
from kg_store.soil.figures import Figure
from ner.gazetteer import Division
from ner.soil.indicators import indicators


def stretches(window: Window) -> list[tuple[int, int]]:
    """(first third, length) of a window's bars: two, if it runs over the new year."""
    if window.first <= window.last:
        return [(window.first, window.last - window.first + 1)]
    return [(window.first, YEAR - window.first), (0, window.last + 1)]


@dataclass(frozen=True, slots=True)
class SoilChart:
    """One indicator: the place's own means, latest first, and each township's latest, highest first."""

    indicator: str
    own: list[Figure]
    towns: list[Figure]

    @property
    def top(self) -> float:
        return max(figure.value for figure in (*self.own, *self.towns))


def soil_charts(place: Division, figures: Sequence[Figure]) -> list[SoilChart]:
    """`figures` come latest first. Single plots stand for no place, so they are in no chart."""
    charts = []
    for indicator in indicators():
        means = [f for f in figures if f.indicator == indicator and f.scope == "mean"]
        towns = {f.place: f for f in reversed(means) if f.place != place}
        if means:
            own = [f for f in means if f.place == place]
            charts.append(SoilChart(indicator, own, sorted(towns.values(), key=lambda f: -f.value)))
    return charts
