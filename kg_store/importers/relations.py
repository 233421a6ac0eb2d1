"""The relations that imported prose states: a problem's hosts, and the pesticides for it."""

import re
from collections.abc import Iterator
from datetime import date

from kg_store.bans import bans, ingredients, injuries
from kg_store.fields import HOST
from kg_store.importers.catalogue import Catalogue
from kg_store.importers.prose import Reader, sentences
from kg_store.importers.rules import cue, first_cued, rules
from ner.normalise import normalise

_LIST_EDGE = re.compile(r"[^\u4e00-\u9fff]|[害主染有为是和及与等外]|$")
_MIXED_WITH = re.compile(r"[·?•.-][\u4e00-\u9fff]")


def hosts_in(text: str, catalogue: Catalogue, reader: Reader) -> Iterator[str]:
    """The crops named after a word such as 为害, where a list or the tagger shows the name to be whole."""
    for sentence in sentences(text):
        said = f"{sentence.heading}:{sentence.text}"
        if start_at := cue("names", "hosts_follow").search(said):
            shift = len(sentence.heading) + 1
            tagged = {(m.offset + shift, m.end + shift) for m in reader.mentions(sentence.text, "crop")}
            for start, end, crop in catalogue.crops_in(said):
                listed = _LIST_EDGE.match(said, start - 1) and _LIST_EDGE.match(said, end)
                if start >= start_at.end() and (listed or (start, end) in tagged):
                    yield crop


def remedies_in(text: str, problem: str, catalogue: Catalogue) -> Iterator[tuple[str, str]]:
    """(pesticide, how it is applied) for each that the text advises and that we can pass on."""
    for sentence in sentences(text):
        said = normalise(sentence.text)
        if cue("chemicals", "against").search(said):
            continue
        method = first_cued("chemicals", "methods", said) or ""
        for start, end, id in catalogue.pesticides_in(said):
            whole = cue("chemicals", "before_name").match(said[start - 1 : start]) and not _MIXED_WITH.match(
                said, end
            )
            if whole and _suits(id, problem, catalogue):
                yield id, method


def is_recognised(pesticide: str, catalogue: Catalogue) -> bool:
    return all(map(catalogue.reviewed, ingredients(catalogue.graph, pesticide)))


def _suits(pesticide: str, problem: str, catalogue: Catalogue) -> bool:
    """Known to us, no class such as 菊酯类, of the right kind, restricted nowhere, and safe on every host."""
    graph, known = catalogue.graph, rules("chemicals")
    kinds, classes = set(graph.words(pesticide, "种类")), set(graph.words(problem, "类型"))
    hosts = [link.object for link in graph.own(problem, HOST) if link.object]
    fed = {known["fodder"].get(graph.name(host)) for host in hosts}
    return (
        is_recognised(pesticide, catalogue)
        and not any(map(catalogue.reviewed, graph.members(pesticide)[1:]))
        and not kinds.isdisjoint(known["works_on"].get(catalogue.type(problem), ()))
        and kinds.isdisjoint(known["never_linked"])
        and (not classes or not classes.isdisjoint(graph.words(pesticide, "对象")))
        and not bans(graph, pesticide, None, date.max)
        and not any(injuries(graph, pesticide, host) for host in hosts)
        and fed.isdisjoint(graph.words(pesticide, "高毒"))
    )
