"""A job's inputs, copied out of the database once, so that a resumed job trains on what it started with."""

import json
from collections.abc import Iterable
from pathlib import Path
from random import Random

from pydantic import BaseModel

from kg_store import labelled, log, tables
from kg_store.database import Database, read_settings
from kg_store.fields import ALIAS
from kg_store.models import succession, unpack_version
from kg_store.records import Entity, Statement
from kg_store.review import recent_texts
from ner.normalise import normalise
from ner.student import ModelError
from training.gate import hold_aside
from training.graph_names import names_of
from training.sentence import Sentence, Span

BASE = "base"
_MOST_TEXTS = 20_000
_LOCAL = ("staff", "imported")


class Inputs(BaseModel):
    """`live` is the version live at the start. `base` is the one to beat: the same, unless damaged."""

    live: int
    base: int
    corrections: list[Sentence]
    held_aside: list[Sentence]
    names: dict[str, set[str]]
    local_names: dict[str, set[str]]  # those that the station added
    questions: list[str]
    prose: list[str]
    corpora: list[str]


def as_jsonl(sentences: Iterable[Sentence]) -> str:
    return "".join(
        json.dumps({"text": s.text, "spans": s.spans}, ensure_ascii=False) + "\n" for s in sentences
    )


def gather(database: Database, folder: Path) -> Inputs:
    """Also leaves the base model's files in `folder / BASE`."""
    path = folder / "inputs.json"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        partial.write_text(_read(database, folder / BASE).model_dump_json(), "utf-8")
        partial.replace(path)
    return Inputs.model_validate_json(path.read_bytes())


def _read(database: Database, base_folder: Path) -> Inputs:
    with database.reading() as connection:
        order = succession(read_settings(connection))
        entities = log.read_records(connection, Entity)
        statements = log.read_records(connection, Statement, ~tables.statements.c.pending)
        rows = labelled.read_corrections(connection)
        asked = recent_texts(connection, _MOST_TEXTS)
        corpora = labelled.corpus_texts(connection)
    corrected = [Sentence(row.text, tuple(Span(*span) for span in row.spans)) for row in rows]
    to_train, held_aside = hold_aside(corrected)
    known = {
        normalise(sentence.text) for sentence in corrected
    }  # a held-aside one must not come back as weak
    prose = sorted({statement.text for statement in statements if statement.text.endswith("。")})
    return Inputs(
        live=order[-1],
        base=_unpack_last_good(database, order, base_folder),
        corrections=to_train,
        held_aside=held_aside,
        names=names_of(entities, statements),
        local_names=_local_names(entities, statements),
        questions=[text for text in asked if normalise(text) not in known],
        prose=Random(0).sample(prose, min(len(prose), _MOST_TEXTS)),
        corpora=corpora,
    )


def _local_names(entities: list[Entity], statements: list[Statement]) -> dict[str, set[str]]:
    aliases = [s for s in statements if s.predicate == ALIAS and s.provenance in _LOCAL]
    aliased = {alias.subject for alias in aliases}
    return names_of((e for e in entities if e.provenance in _LOCAL or e.id in aliased), aliases)


def _unpack_last_good(database: Database, order: list[int], folder: Path) -> int:
    try:
        unpack_version(database, order[-1], folder)
    except ModelError:
        return _unpack_last_good(database, order[:-1], folder)
    return order[-1]
