"""Dilutions and doses. A gram and a millilitre count as the same, as they do on a label."""

import re

from ner.quantities import MU, Quantity
from qa.calculator.figures import LEAST_WATER, Amount, Figures
from qa.wording import Wording

say = Wording(__file__)

KNAPSACK = 15_000.0  # millilitres


def _product_unit(quantity: Quantity) -> str:
    return "毫升" if quantity.kind == "volume" else "克"


def dilution(figures: Figures) -> list[str] | None:
    amounts = figures.of("mass", "volume")
    waters = [q for q in amounts if figures.is_water(q)]
    times = _times(figures)
    if times and not waters and not re.search(r"多少.{0,2}水|几桶|兑多少[斤公升]", figures.text):
        waters = [q for q in amounts if q.value >= LEAST_WATER]
    products = [q for q in amounts if q not in waters]
    tanks = next((q.value for q in figures.of("tanks") if q.value != 1), 1)
    if times and waters:
        water = Amount.of(waters[0])
        lines = [say.product_for(water, times, water / times)]
        batches = (
            tanks if tanks != 1 else figures.per_mu(waters[0]) and (field := figures.field()) and field.value
        )
        return [*lines, say.in_all(water / times * batches, batches, tanks != 1)] if batches else lines
    if times and products:
        product = Amount.of(products[0])
        return [
            say.water_for(
                product, _product_unit(products[0]), times, product * times, product * times / KNAPSACK
            )
        ]
    if times and (figures.of("tanks") or re.search("桶|壶|喷雾器", figures.text)):
        return [
            say.assumed_tank(),
            say.product_for(Amount(KNAPSACK, KNAPSACK), times, Amount(KNAPSACK, KNAPSACK) / times),
        ]
    if waters and products and re.search(r"[多少几].?倍|浓度", figures.text):
        water, product = Amount.of(waters[0]), Amount.of(products[0])
        return [say.times_of(water, product, _product_unit(products[0]), water / product)]
    return None


def _times(figures: Figures) -> Amount | None:
    """The dilution, given as 800倍, as a 0.3% solution, or as ppm of a product of known strength."""
    if times := figures.of("times"):
        return Amount.of(times[-1])
    percents = figures.of("percent")
    if ppm := figures.of("ppm"):
        return Amount.of(percents[0]) * 10_000 / Amount.of(ppm[0]) if percents else None
    # 2%阿维菌素 is a product's strength; 0.3%磷酸二氢钾 is a solution of it.
    solutions = [q for q in percents if q.value <= 5 and not re.match("的?P", figures.after(q))]
    return Amount(100, 100) / Amount.of(solutions[-1]) if solutions else None


def dose_for_area(figures: Figures) -> list[str] | None:
    products = [q for q in figures.of("mass", "volume", "packs", "plants") if not figures.is_water(q)]
    rates = [(q, rate) for q in products if (rate := figures.per_mu(q))]
    if not rates:
        return None
    quantity, rate = rates[0]
    rate /= quantity.unit_size
    lines = []
    if field := figures.field():
        total = rate * field.value
        lines.append(say.for_area(rate, quantity.unit, Amount.of(field), total, total * quantity.unit_size))
        packs = [
            q
            for q in products
            if q is not quantity and re.search("[袋包瓶]", figures.before(q) + figures.after(q))
        ]
        sizes = [q for q in packs if q.kind in ("mass", "volume") and quantity.kind in ("mass", "volume")]
        lines += [say.packs(total * quantity.unit_size / size.value) for size in sizes[:1]]
    elif "公顷" in figures.text and "亩" in figures.text:
        lines.append(say.per_mu(rate, quantity.unit))
    if tanks := _tanks_per_mu(figures):
        lines.append(say.per_tank(rate, quantity.unit, tanks, rate / tanks))
    return lines or None


def _tanks_per_mu(figures: Figures) -> Amount | None:
    counted = [
        q for q in figures.of("tanks") if q.value != 1 or re.search("亩地?[打喷用]$", figures.text[: q.start])
    ]
    if counted:
        return Amount.of(counted[0])
    waters = sorted((q for q in figures.all if figures.is_water(q)), key=lambda q: q.value)
    return Amount.of(waters[-1]) / waters[0].value if len(waters) == 2 else None


def pond(figures: Figures) -> list[str] | None:
    areas, lengths = figures.of("area"), figures.of("length")
    bodies = [q for q in figures.of("volume") if q.unit_size == 1e6 and q.value > q.unit_size]
    doses = figures.of("ppm") or [q for q in figures.of("mass", "volume") if q.unit_size < 1e6]
    if bodies and len(doses) == 1 and not figures.of("times") and re.search("ppm|[每一/]立?方", figures.text):
        cubic = Amount.of(bodies[0]) / 1e6
        return [say.in_pond(Amount.of(doses[0]), cubic, Amount.of(doses[0]) * cubic)]
    if not (
        areas and len(lengths) == 1 and re.search("深", figures.text) and re.search("[塘池水]", figures.text)
    ):
        return None
    mu, depth = Amount.of(figures.field() or areas[0]), Amount.of(lengths[0])
    cubic = mu * MU * depth
    per_cubic = doses if re.search("ppm|[每一/]立?方", figures.text) else []
    return [
        say.pond(mu, depth, cubic),
        *(say.in_pond(Amount.of(q), cubic, Amount.of(q) * cubic) for q in per_cubic[:1]),
    ]


def proportion(figures: Figures) -> list[str] | None:
    """So much for each 100 kg of seed or feed; how much for what I have?"""
    amounts = figures.of("mass", "volume")
    if len(amounts) != 3 or figures.of("times", "area"):
        return None
    base, dose, mine = amounts
    if dose.value > base.value and dose.value > mine.value:
        return None
    if base.value < dose.value:
        base, dose = dose, base
    if mine.value <= dose.value:
        return None
    result = Amount.of(dose) * mine.value / base.value / dose.unit_size
    return [
        say.proportion(
            Amount.of(base) / 1000,
            Amount.of(dose) / dose.unit_size,
            dose.unit,
            Amount.of(mine) / 1000,
            result,
        )
    ]


def share(figures: Figures) -> list[str] | None:
    """A percentage of an amount: the active ingredient in a product, or a day's feed."""
    masses, percents = figures.of("mass", "volume"), figures.of("percent")
    if len(masses) != 1 or len(percents) != 1 or not re.search("有效成分|纯药|投[饵喂料]|喂", figures.text):
        return None
    amount = Amount.of(masses[0]) / masses[0].unit_size
    return [say.share(amount, masses[0].unit, Amount.of(percents[0]), amount * Amount.of(percents[0]) / 100)]
