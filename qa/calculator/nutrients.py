"""Fertilizers and the nutrients in them."""

import re
from collections.abc import Mapping

from qa.calculator import doses
from qa.calculator.figures import Amount, Figures
from qa.wording import Wording

say = Wording(__file__)

_NUTRIENTS = {"N": r"纯?氮", "P2O5": r"五氧化二磷|纯?磷|p2o5", "K2O": r"氧化钾|纯?钾|k2o"}
_GRADE = re.compile(r"(?<![\d-])(\d{1,2})[-:](\d{1,2})[-:](\d{1,2})(?![\d-])")


def nutrient(figures: Figures, fertilizer: str, contents: Mapping[str, float]) -> list[str] | None:
    """Fertilizer for an amount of a nutrient, or the nutrients in an amount of fertilizer."""
    masses = figures.of("mass")
    named = [key for key, said in _NUTRIENTS.items() if re.search(said, figures.text)]
    if not masses or not (named or re.search("养分|纯", figures.text)):
        return None
    if grade := _GRADE.search(figures.text):
        contents = dict(zip(_NUTRIENTS, map(float, grade.groups()), strict=True))
    elif (percents := figures.of("percent")) and len(named) == 1:
        contents = {named[0]: percents[0].value}
    contents = {key: share for key, share in contents.items() if share and (key in named or not named)}
    if not contents:
        return None
    mass = masses[0]
    amount = Amount.of(mass) / mass.unit_size
    near = figures.before(mass)[-6:] + "|" + figures.after(mass)
    pure = next(
        (
            key
            for key in contents
            if re.search(rf"(?:{_NUTRIENTS[key]})[^F|]{{0,2}}\||\|的?(?:{_NUTRIENTS[key]})", near)
        ),
        None,
    )
    if pure is None:
        return [
            say.nutrient_in(amount, mass.unit, fertilizer, key, share, amount * share / 100)
            for key, share in contents.items()
        ]
    needed = amount * 100 / contents[pure]
    lines = [say.fertilizer_for(amount, mass.unit, fertilizer, pure, contents[pure], needed)]
    if (field := figures.field()) and figures.per_mu(mass):
        total = needed * field.value
        lines.append(doses.say.for_area(needed, mass.unit, Amount.of(field), total, total * mass.unit_size))
    return lines


def swap(figures: Figures, contents: Mapping[str, Mapping[str, float]]) -> list[str] | None:
    """How much of one fertilizer stands in for another. `contents` is by name, in the question's order."""
    masses = figures.of("mass")
    if len(contents) != 2 or len(masses) != 1 or not re.search("换|代替|顶|相当|折|等于|改", figures.text):
        return None
    (have, own), (want, other) = contents.items()
    if figures.text.count("F", 0, masses[0].end + 2) != 1:  # the amount stands beside the second
        (have, own), (want, other) = (want, other), (have, own)
    shared = [key for key in own if key in other]
    if len(shared) != 1:
        return None
    amount, before, after = Amount.of(masses[0]) / masses[0].unit_size, own[shared[0]], other[shared[0]]
    for percent in figures.of("percent"):
        is_first = figures.text.count("F", 0, percent.start) == 0
        before, after = (
            (percent.value, after) if is_first == (have == next(iter(contents))) else (before, percent.value)
        )
    return [say.swap(amount, masses[0].unit, have, want, before, after, amount * before / after)]


def grade(figures: Figures) -> list[str] | None:
    """What the 15-15-15 on a bag means."""
    match = _GRADE.search(figures.text)
    shares = [int(share) for share in match.groups()] if match else []
    asks = re.search("意思|代表|表示|是[啥什]|[咋怎]么?看|总养分|总含量", figures.text)
    return [say.grade(*shares)] if shares and sum(shares) <= 90 and asks and not figures.of("mass") else None
