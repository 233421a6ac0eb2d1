"""Which problems a description may be of, and how common each is."""

import math

from kg_store.fields import HOST, PROBLEMS
from qa.knowledge import Knowledge

_FEW_CROPS = 4
_EVERY_PLANT = "crop_group:农作物"


def candidates(kb: Knowledge, crop: str | None) -> dict[str, float]:
    """Problems with symptoms, to a commonness of 1 to 5. With no crop, those that hold across crops."""
    graph = kb.graph
    group = crop or _EVERY_PLANT
    found: dict[str, float] = dict(graph.problems_of(group))
    if group in graph.entities and kb.type(group) == "crop_group":
        found = {**_across(kb, group), **found}
    return {id: each for id, each in found.items() if kb.type(id) in PROBLEMS and graph.own(id, "症状")}


def _across(kb: Knowledge, group: str) -> dict[str, float]:
    """The broadest kinds of problem that several of a group's crops have: commoner the more have them."""
    graph = kb.graph
    crops = [id for id in graph.members(group) if kb.type(id) == "crop"]
    hosts: dict[str, dict[str, int]] = {}
    for host in graph.members(group):
        reached = [id for id in graph.members(host) if kb.type(id) == "crop"]
        for link in graph.incoming(host, HOST):
            kind = graph.lineage(link.subject)[-1]
            hosts.setdefault(kind, {}).update(dict.fromkeys(reached, int(link.text or 1)))
    return {
        kind: 1 + 4 * math.sqrt(sum(each.values()) / (5 * len(crops)))
        for kind, each in hosts.items()
        if len(each) > min(_FEW_CROPS, len(crops) // 4)
    }
