"""Lines of a crop calendar, such as `露地春茬 播2中-3上 栽4下-5上 收6-7`."""

import re
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

THIRDS = "上中下"
YEAR = 36  # thirds of a month
_SPAN = r"(1[0-2]|[1-9])([上中下]?)(?:-(1[0-2]|[1-9])([上中下]?))?"
_STEP = re.compile(rf"([播栽收]){_SPAN}")


def third_of(day: date) -> int:
    return (day.month - 1) * 3 + min(2, (day.day - 1) // 10)


@dataclass(frozen=True, slots=True)
class Window:
    """The thirds of a month from `first` to `last`, counted from 0. It may run over the new year."""

    first: int
    last: int

    def __contains__(self, third: int) -> bool:
        return (third - self.first) % YEAR <= (self.last - self.first) % YEAR

    def __str__(self) -> str:
        (month, third), (last_month, last_third) = divmod(self.first, 3), divmod(self.last, 3)
        if (third, last_third) == (0, 2):
            return f"{month + 1}月" if month == last_month else f"{month + 1}～{last_month + 1}月"
        if month == last_month and third <= last_third:
            return f"{month + 1}月{THIRDS[third : last_third + 1]}旬"
        return f"{month + 1}月{THIRDS[third]}旬～{last_month + 1}月{THIRDS[last_third]}旬"


@dataclass(frozen=True, slots=True)
class Season:
    """One way of growing a crop in a region. A step is 播 (sow), 栽 (plant out) or 收 (harvest)."""

    label: str
    steps: tuple[tuple[str, Window], ...]


def parse_window(text: str) -> Window:
    match = re.fullmatch(_SPAN, text)
    if not match:
        raise ValueError(f"月份“{text}”看不懂，应写成 4、4-6 或 4下-5上")
    month, third, last_month, last_third = match.groups()
    if last_month is None:
        last_month, last_third = month, third
    return Window(
        (int(month) - 1) * 3 + THIRDS.index(third or "上"),
        (int(last_month) - 1) * 3 + THIRDS.index(last_third or "下"),
    )


@lru_cache(maxsize=8192)
def parse_season(line: str) -> Season:
    words = line.split()
    steps = tuple((word[0], parse_window(word[1:])) for word in words if _STEP.fullmatch(word))
    labels = [word for word in words if not _STEP.fullmatch(word)]
    if not steps or any(re.match(r"[播栽收]\d", word) for word in labels):
        raise ValueError(f"播期“{line}”看不懂，应写成：露地春茬 播2中-3上 栽4下 收6-7")
    return Season(" ".join(labels), steps)
