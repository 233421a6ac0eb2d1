import networkx as nx
from hypothesis import given
from hypothesis import strategies as st

from kg_store.graph import Graph
from kg_store.network import Network, other_end
from kg_store.records import Entity, Statement

IDS = "abcdefgh"


def graph_of(relations):
    statements = [
        Statement(str(n), one, predicate, other) for n, (one, predicate, other) in enumerate(relations)
    ]
    return Graph([Entity(id, "topic", id) for id in IDS], statements)


@given(st.lists(st.tuples(st.sampled_from(IDS), st.sampled_from("xy"), st.sampled_from(IDS)), max_size=25))
def test_a_path_is_a_shortest_chain_of_shown_relations(relations):
    plain = nx.empty_graph(IDS)
    plain.add_edges_from((one, other) for one, predicate, other in relations if predicate == "x")
    path, at = Network(graph_of(relations), lambda s: s.predicate == "x").path("a", "b"), "a"
    for relation in path:
        assert relation.predicate == "x" and at in (relation.subject, relation.object)
        at = other_end(relation, at)
    expected = ("b", nx.shortest_path_length(plain, "a", "b")) if nx.has_path(plain, "a", "b") else ("a", 0)
    assert (at, len(path)) == expected


def test_a_neighbourhood_has_each_kind_of_relation_and_keeps_parallel_ones():
    graph = graph_of([*(("a", "x", other) for other in "bcdef"), ("g", "y", "a"), ("a", "z", "b")])
    found = Network(graph).neighbourhood("a", 3)
    assert set(found) == set("abcg") and found.number_of_edges("a", "b") == 2 and found.has_edge("g", "a")


def test_the_view_follows_the_graph():
    graph = graph_of([])
    network = Network(graph)
    graph.apply(None, Statement("new", "a", "x", "b"))
    assert list(network.view["b"]) == ["a"]
