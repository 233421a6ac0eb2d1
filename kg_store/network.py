"""The graph as networkx sees it, for neighbourhoods, paths and export."""

import networkx as nx

from kg_store.graph import Graph
from kg_store.records import Entity, Record, Statement


class Network:
    """A `MultiDiGraph` of entities and relations that follows the graph. An edge's key is its statement's id."""

    def __init__(self, graph: Graph) -> None:
        self.digraph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
        for entity in graph.entities.values():
            self._follow(None, entity)
        for id in graph.entities:
            for statements in graph.about(id).values():
                for statement in statements:
                    self._follow(None, statement)
        graph.watch(self._follow)

    def _follow(self, before: Record | None, after: Record | None) -> None:
        if isinstance(before, Statement) and before.object:
            self.digraph.remove_edge(before.subject, before.object, before.id)
        if isinstance(after, Statement) and after.object:
            self.digraph.add_edge(after.subject, after.object, after.id, predicate=after.predicate)
        if isinstance(after, Entity):
            self.digraph.add_node(after.id, name=after.name, type=after.type)
        elif isinstance(before, Entity):
            self.digraph.remove_node(before.id)

    def path(self, start: str, end: str) -> list[str]:
        """The ids on a shortest way between two entities, whichever way the relations point; empty if none."""
        try:
            return nx.bidirectional_shortest_path(self.digraph.to_undirected(as_view=True), start, end)
        except nx.NetworkXNoPath:
            return []
