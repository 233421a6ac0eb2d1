"""Lists of entities: a category, a crop's problems, and those that point at an entity."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from app.pages.screening import Screen
from app.pages.search import pinyin
from kg_store.fields import GROWN, HOST, IS_A, PROBLEMS, TYPE_LABELS
from qa.knowledge import Knowledge

MOST_LISTED = 16  # on another entity's page; the rest are a click away
MOST_CROPS = 120  # of one group, on the front page


class Listed(NamedTuple):
    ids: list[str]
    more: bool


def _first(ids: Iterable[str], most: int = MOST_LISTED) -> Listed:
    found = list(islice(ids, most + 1))
    return Listed(found[:most], len(found) > most)


def category(kb: Knowledge, type: str) -> list[str]:
    """In the order of their pinyin."""
    ids = kb.graph.of_type(type)
    spelt = pinyin("\0".join(kb.name(id).replace("\0", "") for id in ids)).split("\0")
    return [id for _, id in sorted(zip(spelt, ids, strict=False))]


def problems(kb: Knowledge, crop: str, type: str = "") -> list[str]:
    """The commonest first. A group has its members' too; a kind gives way to the crop's own form of it."""
    graph = kb.graph
    found = graph.problems_of(crop)
    general = {kind for id in found for kind in graph.lineage(id)[1:]}
    for member in graph.members(crop)[1:] if kb.type(crop) != "crop" else ():
        for host in graph.incoming(member, HOST):
            found.setdefault(host.subject, int(host.text or 1))
    wanted = (id for id in found if id not in general and type in ("", kb.type(id)))
    return sorted(wanted, key=lambda id: -found[id])


def problems_by_type(kb: Knowledge, crop: str) -> dict[str, Listed]:
    every = problems(kb, crop) if kb.type(crop) in GROWN else []
    listed = {t: _first(id for id in every if kb.type(id) == t) for t in TYPE_LABELS if t in PROBLEMS}
    return {type: found for type, found in listed.items() if found.ids}


def pointing(kb: Knowledge, screen: Screen, id: str, predicate: str) -> Iterator[str]:
    seen = set()
    for relation in kb.graph.incoming(id, predicate):
        if relation.subject not in seen and screen.allows(relation):
            seen.add(relation.subject)
            yield relation.subject


def neighbours(kb: Knowledge, screen: Screen, id: str) -> dict[str, Listed]:
    """By predicate, but for hosts, which `problems` covers."""
    listed = {p: _first(pointing(kb, screen, id, p)) for p in kb.graph.towards(id) if p != HOST}
    return {predicate: found for predicate, found in listed.items() if found.ids}


def crops_by_group(kb: Knowledge) -> dict[str | None, Listed]:
    """Under the broadest group that tells crops apart (蔬菜, not 农作物), those with most problems first."""
    graph = kb.graph
    groups = graph.of_type("crop_group")
    divided = {s.object for group in groups for s in graph.own(group, IS_A)}
    too_broad = {group for group in divided if group and len(graph.lineage(group)) == 1}
    found: dict[str | None, list[str]] = {}
    for crop in sorted(graph.of_type("crop"), key=lambda id: -len(graph.incoming(id, HOST))):
        above = [id for id in graph.lineage(crop) if kb.type(id) == "crop_group" and id not in too_broad]
        found.setdefault(above[-1] if above else None, []).append(crop)
    largest_first = sorted(found, key=lambda group: -len(found[group]))
    return {group: _first(found[group], MOST_CROPS) for group in largest_first}
