"""The graph as networkx sees it, for neighbourhoods and paths."""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain, islice, pairwise, zip_longest
from operator import attrgetter
from typing import Any

import networkx as nx

from kg_store.fields import HOST
from kg_store.graph import Graph
from kg_store.records import Statement

Shown = Callable[[Statement], bool]
_Edges = dict[str, dict[str, dict[str, Statement]]]  # neighbour -> statement id -> attributes
_commonness = attrgetter("text")


def other_end(relation: Statement, id: str) -> str:
    return relation.object if relation.object and relation.subject == id else relation.subject


def _relations(graph: Graph, id: str, shown: Shown) -> list[Iterator[Statement]]:
    """An entity's relations to others: a lazy run for each predicate and direction, common hosts first."""
    stated = chain(graph.about(id).items(), graph.towards(id).items())
    runs = (sorted(run, key=_commonness, reverse=True) if field == HOST else run for field, run in stated)
    return [(s for s in run if s.object and s.object != s.subject and shown(s)) for run in runs]


class _Adjacency(Mapping[str, _Edges]):
    def __init__(self, graph: Graph, shown: Shown) -> None:
        self._graph, self._shown = graph, shown

    def __getitem__(self, id: str) -> _Edges:
        edges: _Edges = {}
        for relation in chain.from_iterable(_relations(self._graph, id, self._shown)):
            edges.setdefault(other_end(relation, id), {})[relation.id] = {"statement": relation}
        return edges

    def __iter__(self) -> Iterator[str]:
        return iter(self._graph.entities)

    def __len__(self) -> int:
        return len(self._graph.entities)


class Network:
    """The relations that pass `shown`, whichever way they point. Hold the store's lock while using it.

    `view` is a frozen `MultiGraph` that reads the graph itself, so it costs nothing to make and is never
    stale. An edge's key is its statement's id, and its attribute `statement` tells the direction.
    """

    def __init__(self, graph: Graph, shown: Shown = lambda _: True) -> None:
        self._graph, self._shown = graph, shown
        stores = {
            "node_dict_factory": lambda _: graph.entities,
            "adjlist_outer_dict_factory": lambda _: _Adjacency(graph, shown),
        }
        self.view: Any = nx.freeze(type("GraphView", (nx.MultiGraph,), stores)())

    def neighbourhood(self, id: str, most: int) -> "nx.MultiDiGraph[str]":
        """An entity and up to `most` neighbours, taken from each kind of relation in turn."""
        found: nx.MultiDiGraph[str] = nx.MultiDiGraph()
        found.add_node(id)
        turns = zip_longest(*(islice(run, most) for run in _relations(self._graph, id, self._shown)))
        for relation in filter(None, chain.from_iterable(turns)):
            if relation.object and (len(found) <= most or other_end(relation, id) in found):
                found.add_edge(relation.subject, relation.object, relation.id, statement=relation)
        return found

    def path(self, start: str, end: str) -> list[Statement]:
        """The relations along a shortest way between two entities, in order; empty if there is none."""
        try:
            ids = nx.bidirectional_shortest_path(self.view, start, end)
        except nx.NetworkXNoPath:
            return []
        return [next(iter(self.view[one][other].values()))["statement"] for one, other in pairwise(ids)]
