"""The graph's names and aliases, by mention type."""

from collections.abc import Collection, Iterable, Mapping

from kg_store.records import Entity, Statement
from kg_store.starter.files import read_starter
from ner.normalise import normalise
from training.sentence import Sentence

Names = Mapping[str, Collection[str]]
_TAGGED_AS = {"disorder": "disease", "crop_group": "crop"}


def names_of(entities: Iterable[Entity], statements: Iterable[Statement]) -> dict[str, set[str]]:
    """Types that are no mention type, such as `practice`, are kept here and ignored by whatever trains."""
    kinds, names = {}, dict[str, set[str]]()
    for entity in entities:
        kinds[entity.id] = names.setdefault(_TAGGED_AS.get(entity.type, entity.type), set())
        kinds[entity.id].add(normalise(entity.name))
    for statement in statements:
        if statement.predicate == "别名" and statement.subject in kinds:
            kinds[statement.subject].add(normalise(statement.text))
    return names


def starter_names() -> dict[str, set[str]]:
    return names_of(*read_starter())


def starter_prose() -> list[str]:
    """The starter knowledge's sentences and growers' sayings, normalised."""
    texts = {s.text for s in read_starter()[1] if s.text.endswith("。") or s.predicate == "俗话"}
    return sorted(piece.text for text in texts for piece in Sentence(text).fitted())
