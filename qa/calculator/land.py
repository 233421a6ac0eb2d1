"""Plants to the mu, areas, and one unit in another."""

import re

from ner.quantities import MU
from qa.calculator.figures import Amount, Figures
from qa.wording import Wording

say = Wording(__file__)


def plants(figures: Figures) -> list[str] | None:
    lengths = figures.of("length")
    if len(lengths) == 1 and (density := figures.of("plants")):
        given, count = Amount.of(lengths[0]), Amount.of(density[0])
        return [say.other_spacing(given, count, Amount(MU, MU) / count / given * 100)]
    if len(lengths) == 1 and re.search("见方", figures.text):
        lengths *= 2
    if len(lengths) not in (2, 3) or not re.search(r"[多少几][棵株穴窝苗]|密度|[栽种]多少", figures.text):
        return None
    if len(lengths) == 3:  # wide and narrow rows
        rows = [q for q in lengths if "株" not in figures.before(q)]
        if len(rows) != 2:
            return None
        one = Amount.of(next(q for q in lengths if q not in rows))
        other = Amount(*[(rows[0].value + rows[1].value) / 2] * 2)
    else:
        one, other = map(Amount.of, lengths)
    count = Amount(MU, MU) / (one * other)
    field = figures.field()
    whole = Amount(round(count.low), round(count.high))
    return [
        say.plants(one, other, whole),
        say.plants_in_all(Amount.of(field), whole * field.value) if field else "",
    ]


def area(figures: Figures) -> list[str] | None:
    lengths = figures.of("length")
    if len(lengths) != 2 or not re.search(r"(?:多少|几|多大)(?:亩|分|平|面积)|面积", figures.text):
        return None
    one, other = map(Amount.of, lengths)
    return [say.area(one, other, one * other, one * other / MU)]


def conversion(figures: Figures) -> list[str] | None:
    match = re.fullmatch(
        r"\W*(?:请问)?(?:\d|[^\W\d]){1,14}?(?:是|等于|合|有|=|折合|相当于)(?:多少|几)(\w{1,4}?)[啊呀呢]?\W*",
        figures.text.replace(".", "0"),
    )
    target = Figures(f"1{match[1]}").all if match and len(figures.all) == 1 else []
    if not target:
        return None
    given, kinds = figures.all[0], {figures.all[0].kind, target[0].kind}
    if not (kinds in ({"area"}, {"length"}) or kinds <= {"mass", "volume"}):
        return None
    return [
        say.converted(
            Amount.of(given) / given.unit_size,
            given.unit,
            Amount.of(given) / target[0].value,
            target[0].unit,
            len(kinds) > 1,
        )
    ]
