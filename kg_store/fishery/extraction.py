"""What the text of a standard says: its number, title, species, limits and references."""

import re
from dataclasses import dataclass, field

from kg_store.fishery.figures import figures
from kg_store.fishery.limits import Limit
from kg_store.fishery.mentions import INDICATOR, PRODUCT, Finder, Hit
from kg_store.fishery.numbers import Number, find_numbers
from kg_store.graph import Graph
from ner.normalise import normalise
from ner.student import Student

_COVER = 400  # characters within which a document gives its own number
_REACH = 120  # characters after an indicator's name within which its limit stands
_END = re.compile(r"[。\n]")
_CITING = re.compile(r"(?:代替|符合|按照?|根据|依据|参照|执行|见)[^。\n]{0,20}$")
_TITLE = re.compile(r"[\s《]*(?:代替[^\n]*\n\s*)?(?P<title>[一-鿿][^\n。，,》a-zA-Z]{1,39})")


@dataclass(frozen=True, slots=True)
class Name:
    """As it was written. `entity` is None if the graph has no such thing."""

    text: str
    entity: str | None


@dataclass(frozen=True, slots=True)
class Requirement:
    indicator: Name
    limits: tuple[Limit, ...]
    sentence: str


@dataclass
class Extract:
    number: Number | None = None
    title: str = ""
    cited: list[Number] = field(default_factory=list)
    products: list[Name] = field(default_factory=list)
    requirements: list[Requirement] = field(default_factory=list)


def extract(typed: str, graph: Graph, student: Student) -> Extract:
    text = normalise(typed)
    found = Extract()
    numbers = find_numbers(text)
    for start, end, number in numbers[:1]:
        if start < _COVER and not _CITING.search(text, 0, start):
            title = _TITLE.match(typed, end)
            found.number, found.title = number, title["title"].strip() if title else ""
    found.cited = list(dict.fromkeys(number for _, _, number in numbers if number != found.number))
    hits = Finder(graph).find(text, student.tag([typed])[0])
    products = {
        hit.entity or text[hit.start : hit.end]: _name(typed, hit) for hit in hits if hit.type == PRODUCT
    }
    found.products = list(products.values())
    stops = [hit for hit in hits if hit.type != PRODUCT]
    for hit, following in zip(stops, [*(hit.start for hit in stops[1:]), len(text)], strict=False):
        if hit.type == INDICATOR and (requirement := _requirement(typed, text, hit, following, graph)):
            found.requirements.append(requirement)
    return found


def _name(typed: str, hit: Hit) -> Name:
    return Name(typed[hit.start : hit.end], hit.entity)


def _requirement(typed: str, text: str, hit: Hit, following: int, graph: Graph) -> Requirement | None:
    """The limits between an indicator's name and the next name or the sentence's end."""
    end = min(following, hit.end + _REACH)
    end = stop.start() if (stop := _END.search(text, hit.end, end)) else end
    usual = "".join(graph.words(hit.entity, "单位")[:1]) if hit.entity else ""
    limits: list[Limit] = []
    for figure in figures(text[hit.end : end], usual):
        fits = figure.unit == usual or not hit.entity or {figure.unit, usual} == {"mg/L", "μg/L"}
        # A second figure with no condition of its own belongs to something else: 水温20～25℃，密度不超过30.
        if (limit := figure.limit) and fits and (not limits or limit.condition):
            limits.append(limit)
    return (
        Requirement(_name(typed, hit), tuple(limits), typed[hit.start : end].strip(" ，,；;、"))
        if limits
        else None
    )
