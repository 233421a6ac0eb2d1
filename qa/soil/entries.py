"""The graph's entries about soil, and sources for figures that live outside the graph."""

from kg_store.records import Provenance, Statement, entity_id
from qa.data import table
from qa.knowledge import Knowledge


def topic(subject: str) -> str:
    """The id of the entry on an indicator or another subject. Staff may have deleted it."""
    return entity_id("topic", table("soil")["topics"].get(subject, subject))


def tips(kb: Knowledge, subject: str, *headings: str) -> list[Statement]:
    facts = kb.facts(topic(subject), "要点")
    return [fact for heading in headings for fact in facts if fact.qualifier == heading]


def credit(
    kb: Knowledge, id: str, field: str, line: str, provenance: Provenance, source: str
) -> list[Statement]:
    """A fact that makes `source` one of the reply's sources if `line` is shown."""
    fact = Statement("", id, field, text=line, provenance=provenance, source=source)
    return [fact] if id in kb.graph.entities else []


def credit_grades(kb: Knowledge, indicator: str, line: str) -> list[Statement]:
    grades = table("soil")["grades"]
    return (
        credit(kb, topic(indicator), "分级", line, "extracted", grades["source"])
        if indicator in grades["bounds"]
        else []
    )


def listed_as(kb: Knowledge, crop: str | None, names: dict[str, object] | list[str]) -> str | None:
    """The name under which a table lists a crop, or the crop that it is a kind of."""
    ids = kb.graph.lineage(crop) if crop else ()
    return next((name for id in ids if (name := id.partition(":")[2]) in names), None)
