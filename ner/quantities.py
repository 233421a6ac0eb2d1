"""Numbers with units as growers write them: 15公斤, 两千倍, 一亩半, 1亩2分, 30x40厘米."""

import re
from dataclasses import dataclass
from typing import Literal

import cn2an

Kind = Literal["mass", "volume", "area", "length", "times", "percent", "ppm", "tanks", "packs", "plants"]

MU = 2000 / 3  # square metres
_UNITS: dict[str, tuple[Kind, float]] = {
    name: (kind, size)  # type: ignore[misc]
    for kind, sizes in {
        "mass": {"克 g": 1, "公斤 千克 kg ㎏": 1000, "斤 市斤": 500, "两": 50, "吨": 1e6},
        "volume": {"毫升 ml cc": 1, "升 公升 l": 1000, "立方米 立方 方": 1e6},
        "area": {"亩": 1, "分": 0.1, "公顷": 15, "平方米 平方 平米 平 ㎡": 1 / MU},
        "length": {"厘米 公分 cm": 0.01, "米 m": 1, "毫米 mm": 0.001, "尺": 1 / 3, "寸": 1 / 30},
        "times": {"倍": 1},
        "percent": {"%": 1, "‰": 0.1},
        "ppm": {"ppm mg/l mg/kg 毫克/升 毫克每升": 1},
        "tanks": {"桶 壶 喷雾器 罐 箱": 1},
        "packs": {"袋 包 瓶": 1},
        "plants": {"株 棵 穴 窝": 1},
    }.items()
    for names, size in sizes.items()  # type: ignore[attr-defined]
    for name in names.split()
}
_DIGITS = "零一二两三四五六七八九"
NUMBER = (
    r"(?<![\d.])(?:\d{1,3}(?:,\d{3})+(?![\d,])|\d{1,9}(?:\.\d{1,6})?)(?![\d.])[千万]?"
    rf"|(?<![{_DIGITS}十百千万])[{_DIGITS}十][{_DIGITS}十百千万]{{0,9}}(?:点[{_DIGITS}]{{1,4}})?|半"
)
_UNIT = "|".join(map(re.escape, sorted(_UNITS, key=len, reverse=True)))
_QUANTITY = re.compile(
    rf"(?:(?P<low>{NUMBER})\s*(?P<join>[-~到至x×*乘])\s*)?(?P<number>{NUMBER})\s*个?(?P<unit>{_UNIT})(?![a-wyz钟])"
    rf"(?P<rest>半|(?<=亩)[1-9{_DIGITS}]分|(?<=[亩米尺斤])[1-9一二三四五六七八九](?![\d.{_DIGITS}十百千万x×*]|\s*个?(?:{_UNIT}|行(?!距)|[共次般]))|(?<=斤)[1-9{_DIGITS}]两)?"
)
_SHARE = re.compile(
    rf"(?P<base>[百千])分之(?P<number>{NUMBER})|(?<![\d.])1\s*[:比]\s*(?P<ratio>\d{{2,6}})(?![\d:])"
)


@dataclass(frozen=True, slots=True)
class Quantity:
    """`value` is in grams, millilitres, mu or metres. A range has its low end there, and a `high`."""

    value: float
    kind: Kind
    unit: str
    start: int
    end: int
    high: float | None = None

    @property
    def unit_size(self) -> float:
        return _UNITS[self.unit][1]


def number(text: str) -> float | None:
    """The value of a match of `NUMBER`, or None if it is no number after all (三四, 十十)."""
    if text == "半":
        return 0.5
    if re.search(f"[{_DIGITS[1:]}]{{2}}", text.partition("点")[0]):
        return None
    try:
        return float(cn2an.cn2an(text.replace(",", ""), "smart"))
    except ValueError:
        return None


def quantities(text: str) -> list[Quantity]:
    """The quantities of a normalised text, in order."""
    found = []
    for match in _SHARE.finditer(text):
        if match["ratio"]:
            found.append(Quantity(float(match["ratio"]), "times", "倍", *match.span()))
        elif value := number(match["number"]):
            found.append(
                Quantity(value / (10 if match["base"] == "千" else 1), "percent", "%", *match.span())
            )
        text = text[: match.start()] + " " * len(match[0]) + text[match.end() :]
    for match in _QUANTITY.finditer(text):
        kind, size = _UNITS[match["unit"]]
        if (value := number(match["number"])) is None:
            continue
        if rest := match["rest"]:  # 一亩半; 一米二 and 1亩2分 count in tenths
            value += 0.5 if rest == "半" else (number(rest[0]) or 0) / 10
        low = number(match["low"]) if match["low"] else None
        if low is not None and match["join"] in "x×*乘":
            found.append(Quantity(low * size, kind, match["unit"], *match.span("low")))
        elif low is not None and low < value:
            found.append(Quantity(low * size, kind, match["unit"], *match.span(), high=value * size))
            continue
        found.append(Quantity(value * size, kind, match["unit"], match.start("number"), match.end()))
    return sorted(found, key=lambda quantity: quantity.start)
