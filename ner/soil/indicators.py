"""The soil indicators: their names, their units and what values are possible."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from ner.mention import Mention
from ner.normalise import normalise

# Papers and OCR print g/kg as g·kg-1, g.kg1, g-kg-1, g kg−1 and worse.
_PER = r"\s*[·•∙⋅・.:*×/每-]?\s*"
_INVERSE = r"(?:\s*\^?[-−–—⁻]\s*[1¹l](?!\d|\.\d+\s*(?:m?g|%))|1\d?-?(?!\.?\d))?"
_KG = r"(?:1?\s?k\s?g|1g|千克|公斤)"
_UNITS = {  # to milligrams a kilogram; the first that matches stands
    rf"(?:mg|毫克){_PER}100\s*[g克]": 10,
    rf"(?:mg|毫克){_PER}{_KG}|[μµu]g{_PER}g|微克{_PER}克|个?ppm": 1,
    rf"(?:g|克){_PER}100\s*[g克]|%|个点": 10_000,
    rf"(?:g|克){_PER}{_KG}|(?:mg|毫克){_PER}[g克]|‰": 1000,
    rf"(?:mg|毫克)(?!{_PER}(?:[lm升株盆]|d?m))": 1,
    rf"(?:g|克)(?!{_PER}(?:[lm升株盆]|[cd]m))": 1000,
}
UNIT = f"(?>(?:{'|'.join(_UNITS)}){_INVERSE})"
_SIZES = {"g/kg": 1000, "mg/kg": 1, "%": 10_000}


@dataclass(frozen=True, slots=True)
class Indicator:
    name: str
    unit: str
    low: float
    high: float
    doubtful: float

    def convert(self, number: float, unit: str) -> float:
        """A number in a unit as printed (a match of `UNIT`, or none), in the indicator's own unit."""
        if not (unit and self.unit):
            return number
        return round(number * _size(unit) / _SIZES[self.unit], 6)

    def possible(self, value: float) -> bool:
        return self.low <= value <= self.high


@cache
def _size(unit: str) -> int:
    return next(size for pattern, size in _UNITS.items() if re.match(pattern, unit))


@cache
def _data() -> Any:
    return yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), Loader=yaml.CSafeLoader)


@cache
def indicators() -> dict[str, Indicator]:
    return {
        name: Indicator(
            name, about["unit"], about["possible"][0], about["possible"][1], about.get("doubtful", 0)
        )
        for name, about in _data()["indicators"].items()
    }


def any_of(key: str) -> str:
    """One of the data file's lists of names, as a pattern."""
    return "|".join(_data()[key].split())


@cache
def _names() -> re.Pattern[str]:
    groups = [
        f"(?P<{name}>{'|'.join(about['names'].split())})" for name, about in _data()["indicators"].items()
    ]
    starts_a_word = r"(?:(?<![a-z])|(?![a-z])|(?<=kg)|(?<=ppm))"
    return re.compile(rf"{starts_a_word}(?:{any_of('others')}|{'|'.join(groups)})(?!(?<=[a-z])[a-z]|肥)")


def find_names(text: str) -> list[tuple[int, int, Indicator | None]]:
    """(start, end, indicator) of what a normalised text says is measured; None for what we don't keep."""
    return [(*match.span(), indicators().get(match.lastgroup or "")) for match in _names().finditer(text)]


def mentions(typed: str) -> list[Mention]:
    """The `soil_indicator` mentions that the lexicon knows."""
    found = find_names(normalise(typed))
    return [
        Mention(typed[start:end], "soil_indicator", start) for start, end, indicator in found if indicator
    ]
