"""Sums on the figures that the user gives. A banned pesticide never gets here: `banned` comes first."""

import re

from kg_store.labels import labels_of
from ner.quantities import Quantity, quantities
from qa.calculator import doses, land, nutrients
from qa.calculator.figures import LEAST_WATER, Figures
from qa.knowledge import Knowledge
from qa.query import Query
from qa.reply import Answer
from qa.wording import Wording

say = Wording(__file__)

_FIGURE = re.compile(r"[\d一二两三四五六七八九十半]")
_ASKS = re.compile(
    r"好多|多少|几[克毫斤公桶袋瓶包棵株倍升亩两]|[咋怎]么?样?[兑配算]|如何[兑配算]|算[算一下]|多大|多远"
)
_BARE_SPACING = re.compile(r"([株行]距[是为]?)(\d+(?:\.\d+)?)(?![\d.]|\s*[厘公米尺寸cmx×*乘~到-])")
_ONLY_A_FIGURE = re.compile(r"[\d.]+倍液?\W*")
_STILL_OPEN = ("calculator", "label")


def answer(query: Query, kb: Knowledge) -> Answer | None:
    goes_on = query.context.intent in _STILL_OPEN
    if not query.says(_FIGURE):
        return None
    figures = _figures(query.masked)
    if meaning := nutrients.grade(figures):
        return Answer(meaning)
    goes_on = goes_on or bool(_ONLY_A_FIGURE.fullmatch(query.text))
    if not figures.all or not (
        query.says(_ASKS) or goes_on or (len(figures.all) > 1 and not query.means("诊断"))
    ):
        return None
    refused = [id for id in kb.subjects(query, "pesticide") if not kb.guard.allows(id, query.site)]
    if refused and query.named("pesticide"):
        return None  # the intents that follow say why it can't be used
    if refused:
        return Answer(warning=[say.refused(kb.name(refused[0]))], focus=refused)
    question = query.text
    lines = _work_out(figures, query, kb)
    if not lines and (goes_on or (query.context.question and not query.links and not query.says(_ASKS))):
        question = _with_new_figures(query.context.question, query.text)
        lines = _work_out(_figures(question), query, kb)
    focus = kb.subjects(query, "pesticide", "fertilizer")
    if lines:
        sprayed = any(kb.type(id) == "pesticide" for id in focus) or figures.of("times")
        return Answer(lines, closing=[say.check_label()] if sprayed else [], focus=focus, question=question)
    labelled = any(labels_of(kb.graph, id) for id in focus)  # then the label has what is missing
    missing = _missing(figures) if (query.says(_ASKS) or goes_on) and not labelled else None
    return Answer([say.missing(missing)], "clarify", focus=focus, question=question) if missing else None


def _figures(text: str) -> Figures:
    """株距30 means centimetres, and 行距3 metres."""
    return Figures(_BARE_SPACING.sub(lambda m: m[0] + ("厘米" if float(m[2]) > 8 else "米"), text))


def _work_out(figures: Figures, query: Query, kb: Knowledge) -> list[str] | None:
    contents = {
        kb.name(id): {s.qualifier: float(s.text) for s in kb.graph.own(id, "养分")}
        for id in kb.subjects(query, "fertilizer")
    }
    if len(contents) > 1:
        return nutrients.swap(figures, contents)
    return (
        nutrients.nutrient(figures, *next(iter(contents.items()), (say.FERTILIZER, {})))
        or doses.share(figures)
        or land.plants(figures)
        or doses.pond(figures)
        or doses.dilution(figures)
        or doses.dose_for_area(figures)
        or doses.proportion(figures)
        or land.area(figures)
        or land.conversion(figures)
    )


def _with_new_figures(earlier: str, text: str) -> str:
    """The last question and this turn together, a figure given again replacing the old one (那30斤水呢)."""
    roles = set(map(_role, quantities(text)))
    for quantity in reversed(quantities(earlier)):
        if _role(quantity) in roles and quantity.value != quantity.unit_size:
            earlier = earlier[: quantity.start] + earlier[quantity.end :]
    return f"{earlier},{text}"


def _role(quantity: Quantity) -> str:
    if quantity.kind not in ("mass", "volume"):
        return quantity.kind
    return "water" if quantity.value >= LEAST_WATER else "product"


def _missing(figures: Figures) -> str | None:
    if figures.of("times"):
        return "water"
    if figures.of("ppm"):
        return "strength"
    if any(figures.per_mu(q) and not figures.is_water(q) for q in figures.of("mass", "volume")):
        return "tanks" if figures.of("tanks") else None
    if (
        any(map(figures.is_water, figures.all))
        and not re.search("[CDF]", figures.text)
        and "P" not in figures.text
    ):
        return "times"
    return None
