"""Map a corpus's types to ours, and mask the types that it does not label."""

import re
from collections.abc import Collection, Sequence
from functools import cache

import yaml

from training.config import DATA, CorpusConfig
from training.sentence import Sentence


@cache
def _cues() -> dict[str, re.Pattern[str]]:
    cues = yaml.safe_load((DATA / "cues.yaml").read_text("utf-8"))
    return {kind: re.compile(pattern) for kind, pattern in cues.items()}


def mask(text: str, unlabelled: Collection[str]) -> frozenset[str]:
    """Those of the unlabelled types that the text could hold."""
    return frozenset(kind for kind in unlabelled if kind not in _cues() or _cues()[kind].search(text))


def labelled_types(sentences: Sequence[Sentence], corpus: CorpusConfig) -> set[str]:
    named = corpus.types.values() if corpus.types else {span.type for s in sentences for span in s.spans}
    return {kind for kinds in named for kind in kinds.split("|")}


def map_corpus(sentences: Sequence[Sentence], corpus: CorpusConfig, types: Collection[str]) -> list[Sentence]:
    """Normalised sentences that fit the model, in our types. Labels that the config omits are dropped."""
    unlabelled = (
        set(types) - labelled_types(sentences, corpus) if corpus.masked is None else set(corpus.masked)
    )
    mapped = []
    for sentence in sentences:
        spans = [
            span._replace(type=corpus.types[span.type]) if corpus.types else span
            for span in sentence.spans
            if (not corpus.types or span.type in corpus.types)
            and sentence.text[span.start : span.end] not in corpus.ignore
        ]
        for piece in Sentence(sentence.text, tuple(spans)).fitted():
            mapped.append(Sentence(piece.text, piece.spans, mask(piece.text, unlabelled)))
    return mapped
