"""The graph's names and aliases, by mention type."""

from collections.abc import Collection, Iterable, Mapping

from kg_store.records import Entity, Statement
from kg_store.starter.files import read_starter
from ner.normalise import normalise
from training.sentence import Sentence

Names = Mapping[str, Collection[str]]
_ILLNESS = ("病", "症")
_TAGGED_AS = {"disorder": "disease", "crop_group": "crop"}


def names_of(entities: Iterable[Entity], statements: Iterable[Statement]) -> dict[str, set[str]]:
    """Types that are no mention type, such as `practice`, are kept here and ignored by whatever trains."""
    known = {entity.id: entity for entity in entities}
    aliases = [(known[s.subject], s.text) for s in statements if s.predicate == "别名" and s.subject in known]
    names: dict[str, set[str]] = {}
    for entity, name in [(entity, entity.name) for entity in known.values()] + aliases:
        # Most disorders are named by their symptom (葡萄裂果); teaching those makes any symptom a disease.
        if entity.type != "disorder" or name.endswith(_ILLNESS):
            names.setdefault(_TAGGED_AS.get(entity.type, entity.type), set()).add(normalise(name))
    return names


def starter_names() -> dict[str, set[str]]:
    return names_of(*read_starter())


def starter_prose() -> list[str]:
    """The starter knowledge's sentences and growers' sayings, normalised."""
    texts = {s.text for s in read_starter()[1] if s.text.endswith("。") or s.predicate == "俗话"}
    return sorted(piece.text for text in texts for piece in Sentence(text).fitted())
