"""The quantities of a question, and the part that each plays."""

import re
from dataclasses import dataclass

from ner.quantities import Kind, Quantity, quantities

LEAST_WATER = 2000  # grams; less than this is the product, unless it is called water
_BEFORE = 8  # characters of a clause that can say what a quantity is
_PER_AREA = re.compile(
    r"(?:每|一|1|(?<![\d.两二三四五六七八九十百半几多]))(亩|公顷|平方?米?)[^,。;?\d]{0,9}$"
)
_PER_AREA_AFTER = re.compile(r"[^,。;?\d]{0,3}?(?:/|每|一|1)(亩|公顷|平方?米?)(?![半\d一二三四五六七八九])")
_AREA_SIZES = {"亩": 1.0, "公": 15.0, "平": 0.0015}


@dataclass(frozen=True, slots=True)
class Amount:
    """One figure, or the two ends of a range."""

    low: float
    high: float

    @classmethod
    def of(cls, quantity: Quantity) -> "Amount":
        return cls(quantity.value, quantity.high or quantity.value)

    def __mul__(self, other: "Amount | float") -> "Amount":
        other = other if isinstance(other, Amount) else Amount(other, other)
        return Amount(self.low * other.low, self.high * other.high)

    def __truediv__(self, other: "Amount | float") -> "Amount":
        other = other if isinstance(other, Amount) else Amount(other, other)
        return Amount(self.low / other.high, self.high / other.low)

    def __str__(self) -> str:
        return "～".join(dict.fromkeys(map(_rounded, (self.low, self.high))))


def _rounded(value: float) -> str:
    digits = 0 if value >= 1000 else 1 if value >= 100 else 2 if value >= 0.1 else 4
    text = f"{value:.{digits}f}"
    return text.rstrip("0").rstrip(".") if digits else text


class Figures:
    """`text` is a question with its names masked."""

    def __init__(self, masked: str) -> None:
        self.text = masked
        self.all = [quantity for quantity in quantities(masked) if quantity.value > 0]

    def of(self, *kinds: Kind) -> list[Quantity]:
        return [quantity for quantity in self.all if quantity.kind in kinds]

    def before(self, quantity: Quantity) -> str:
        reached = max((other.end for other in self.all if other.end <= quantity.start), default=0)
        return re.split(r"[,。;?]", self.text[max(reached, quantity.start - _BEFORE) : quantity.start])[-1]

    def after(self, quantity: Quantity) -> str:
        return self.text[quantity.end : quantity.end + 5]

    def is_water(self, quantity: Quantity) -> bool:
        if quantity.kind not in ("mass", "volume") or re.match(
            "的?[PF]|的?药(?![水液桶罐箱])", self.after(quantity)
        ):
            return False
        carried = re.search(r"[水桶壶罐箱器装]|药液", self.text[max(0, quantity.start - 4) : quantity.start])
        named = re.match(r"的?清?水|的?药[水液]|[装的一]*[桶壶罐箱喷药]", self.after(quantity))
        return bool(
            re.match("的?清?水", self.after(quantity))
            or (quantity.value >= LEAST_WATER and (carried or named))
        )

    def per_mu(self, quantity: Quantity) -> Amount | None:
        """The quantity as a rate per mu, if it is given as a rate."""
        match = _PER_AREA.search(self.text, 0, quantity.start) or _PER_AREA_AFTER.match(
            self.text, quantity.end
        )
        return Amount.of(quantity) / _AREA_SIZES[match[1][0]] if match else None

    def field(self) -> Quantity | None:
        """The area to be treated: not the 一亩 of a rate."""
        areas = [area for area in self.of("area") if area.value != area.unit_size]
        return areas[-1] if areas else None
