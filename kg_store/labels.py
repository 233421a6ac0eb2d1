"""Product labels: what a product is registered for, at what dose, and how long before harvest."""

import re
from dataclasses import dataclass

from kg_store.fields import INGREDIENT, LABEL
from kg_store.graph import Graph
from kg_store.records import Statement

PARTS = ("产品", "剂型", "对象", "用量", "方法", "安全间隔期", "每季最多", "登记证号")
_PART = re.compile(rf"(?:^|；)({'|'.join(PARTS)})：")


@dataclass(frozen=True, slots=True)
class Label:
    """One use of one product. All but `crop` and `ingredients`, which are ids, is the label's wording."""

    product: str
    formulation: str
    target: str
    dose: str
    method: str
    interval: str
    most_uses: str
    number: str
    crop: str
    ingredients: tuple[str, ...]
    fact: Statement


def label_text(parts: dict[str, str]) -> str:
    """A label as its statement holds it, for staff to read and correct: `对象：二化螟；用量：10毫升/亩`."""
    return "；".join(f"{key}：{parts[key]}" for key in PARTS if parts.get(key))


def _label(graph: Graph, fact: Statement) -> Label:
    assert fact.object
    pieces = _PART.split(fact.text)
    parts = dict(zip(pieces[1::2], pieces[2::2], strict=True))
    product, formulation, target, dose, method, interval, most, number = (parts.get(key, "") for key in PARTS)
    ingredients = tuple(graph.links(fact.subject, INGREDIENT) or [fact.subject])
    product = product or graph.name(fact.subject)
    return Label(
        product, formulation, target, dose, method, interval, most, number, fact.object, ingredients, fact
    )


def covers(graph: Graph, label: Label, crop: str) -> bool:
    """A group's label covers its crops. One for 大豆 does not cover 毛豆, which is picked earlier."""
    group = graph.entities[label.crop].type == "crop_group"
    return label.crop == crop or (group and label.crop in graph.lineage(crop))


def labels_of(graph: Graph, pesticide: str) -> list[Label]:
    """A product's labels, or those of the products that hold just this ingredient or mixture."""
    wanted = set(graph.links(pesticide, INGREDIENT) or [pesticide])
    own = [_label(graph, fact) for fact in graph.own(pesticide, LABEL)]
    if graph.entities[pesticide].provenance == "imported" and pesticide not in wanted:
        return own
    products = (link.subject for link in graph.incoming(min(wanted), INGREDIENT) if link.subject != pesticide)
    others = (_label(graph, fact) for product in products for fact in graph.own(product, LABEL))
    return own + [label for label in others if set(label.ingredients) == wanted]


def registered(graph: Graph, crop: str) -> dict[str, list[Label]]:
    """The labels that cover a crop, by ingredient. A mixture's label stands under each of its ingredients."""
    found: dict[str, list[Label]] = {}
    for holder in graph.lineage(crop):
        for label in (_label(graph, fact) for fact in graph.incoming(holder, LABEL)):
            for ingredient in label.ingredients if covers(graph, label, crop) else ():
                found.setdefault(ingredient, []).append(label)
    return found
