"""Where the picture of a neighbourhood puts things: the entity in the middle, a column on each side."""

from dataclasses import dataclass

from kg_store.network import Network, other_end
from kg_store.records import Statement

MOST_NEIGHBOURS = 14
_ROW = 50
_LEAST_ROWS = 2


@dataclass(frozen=True, slots=True)
class Node:
    """`side` is -1 on the left and 1 on the right; `y` counts from the middle."""

    id: str
    relation: Statement
    side: int
    y: float


@dataclass(frozen=True, slots=True)
class Picture:
    nodes: list[Node]
    height: int


def picture_of(network: Network, id: str) -> Picture:
    relations: dict[str, Statement] = {}
    for _, _, edge in network.neighbourhood(id, MOST_NEIGHBOURS).edges(data=True):
        relations.setdefault(other_end(edge["statement"], id), edge["statement"])
    ids = sorted(relations, key=lambda other: (relations[other].subject != id, relations[other].predicate))
    rows = (len(ids) + 1) // 2
    nodes = [
        Node(other, relations[other], side, (row - (len(column) - 1) / 2) * _ROW)
        for side, column in ((-1, ids[:rows]), (1, ids[rows:]))
        for row, other in enumerate(column)
    ]
    return Picture(nodes, max(rows, _LEAST_ROWS) * _ROW)
