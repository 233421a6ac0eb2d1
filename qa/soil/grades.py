"""A value's grade."""

from bisect import bisect_right
from dataclasses import dataclass

from ner.soil.indicators import indicators
from qa.data import table


@dataclass(frozen=True, slots=True)
class Grade:
    """`level` runs from 1, the lowest or most acid, to `levels`. A bound belongs to the grade above it."""

    indicator: str
    value: float
    unit: str
    label: str
    level: int
    levels: int

    @property
    def short(self) -> bool:
        """Whether a nutrient is in the lower half of its scale."""
        return self.indicator != "pH" and 2 * self.level <= self.levels

    @property
    def ample(self) -> bool:
        return self.indicator != "pH" and self.level >= self.levels - 1


def scale(indicator: str) -> tuple[list[str], list[float]]:
    """The labels and the bounds between them; empty for particle sizes, which have no grades."""
    data = table("soil")
    if indicator == "pH":
        return data["acidity"]["labels"], data["acidity"]["bounds"]
    bounds = data["grades"]["bounds"].get(indicator, [])
    return data["grades"]["labels"] if bounds else [], bounds


def grade(indicator: str, value: float) -> Grade | None:
    labels, bounds = scale(indicator)
    at = bisect_right(bounds, value)
    return (
        Grade(indicator, value, indicators()[indicator].unit, labels[at], at + 1, len(labels))
        if labels
        else None
    )
