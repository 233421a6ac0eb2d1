"""A limit as the field `限值` writes it: `6.5～8.5（淡水）；7.0～8.5（海水）`, `≤0.005 mg/L`, `>5 mg/L`."""

import re
from dataclasses import dataclass
from decimal import Decimal

_FIGURE = r"\d+(?:\.\d+)?"
_LIMIT = re.compile(
    rf"(?:(?P<sign>[≤≥<>])\s*(?P<bound>{_FIGURE})|(?P<low>{_FIGURE})[～~](?P<high>{_FIGURE}))"
    r"\s*(?P<unit>[^\s\d（；][^（；]*?)?(?:（(?P<condition>[^（）]+)）)?"
)


@dataclass(frozen=True, slots=True)
class Limit:
    """At least one end is given. `strict`: the one end itself is outside."""

    low: Decimal | None
    high: Decimal | None
    unit: str = ""
    condition: str = ""
    strict: bool = False

    def side(self, value: Decimal) -> int:
        """-1 below the limit, 0 within it, 1 above it."""
        if self.low is not None and (value <= self.low if self.strict else value < self.low):
            return -1
        return int(self.high is not None and (value >= self.high if self.strict else value > self.high))

    def __str__(self) -> str:
        if self.low is None:
            bounds = f"{'<' if self.strict else '≤'}{self.high:f}"
        elif self.high is None:
            bounds = f"{'>' if self.strict else '≥'}{self.low:f}"
        else:
            bounds = f"{self.low:f}～{self.high:f}"
        return f"{bounds} {self.unit}".strip() + (f"（{self.condition}）" if self.condition else "")


def parse_limits(text: str) -> list[Limit]:
    """Raises ValueError, with an example, for a text that is not written as limits are."""
    return [_parse(part.strip()) for part in text.split("；")]


def _parse(text: str) -> Limit:
    match = _LIMIT.fullmatch(text)
    if not match or (match["low"] and Decimal(match["low"]) > Decimal(match["high"])):
        raise ValueError("限值应写成“≤0.05 mg/L”或“6.5～8.5（淡水）”，几条之间用“；”隔开")
    unit, condition = (match["unit"] or "").strip(), match["condition"] or ""
    if not match["sign"]:
        return Limit(Decimal(match["low"]), Decimal(match["high"]), unit, condition)
    return one_sided(match["sign"], Decimal(match["bound"]), unit, condition)


def one_sided(sign: str, bound: Decimal, unit: str, condition: str) -> Limit:
    low, high = (None, bound) if sign in "≤<" else (bound, None)
    return Limit(low, high, unit, condition, strict=sign in "<>")
