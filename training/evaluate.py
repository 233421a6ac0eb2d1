"""Score a model folder. A student runs through ONNX, as it does in the product, and needs no torch."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from ner.normalise import normalise
from ner.student import NETWORK, Student
from training.card import Card
from training.config import CorpusConfig
from training.corpora import read_corpus
from training.errors import TrainingError
from training.mapping import labelled_types, map_corpus
from training.scores import Scores
from training.sentence import Sentence, Span

Predict = Callable[[Sequence[str]], Sequence[Sequence[Span]]]  # normalised texts to their spans


def student_predictor(folder: Path) -> Predict:
    student = Student(folder)
    return lambda texts: [[Span(m.offset, m.end, m.type) for m in found] for found in student.tag(texts)]


def predictor(folder: Path) -> Predict:
    if (folder / NETWORK).exists():
        return student_predictor(folder)
    from training.folder import load_model
    from training.loop import make_accelerator

    return load_model(folder)[0].to(make_accelerator().device).predict


def evaluate(predict: Predict, sentences: Sequence[Sentence]) -> Scores:
    return Scores(sentences, predict([sentence.text for sentence in sentences]))


def read_gold(path: Path, card: Card) -> list[Sentence]:
    """A file labelled with the model's types, or with those of a corpus that it was trained on.

    Only the types that the file labels are scored.
    """
    written = read_corpus(path)
    used = {span.type for sentence in written for span in sentence.spans}
    corpora = (c for c in card.config.data.corpora.values() if used & set(c.types or ()))
    corpus = next(corpora, CorpusConfig(train=str(path)))
    if not corpus.types and not used & set(card.types):
        known = ", ".join(card.types)
        raise TrainingError(f"{path} labels none of the model's types ({known}), nor those of its corpora.")
    unlabelled = set(card.types) - labelled_types(written, corpus)
    return [
        replace(sentence, masked=frozenset(unlabelled))
        for sentence in map_corpus(written, corpus, card.types)
    ]


def names_in(paths: Sequence[Path]) -> set[str]:
    """Every labelled name of some files, normalised, whatever its type."""
    return {
        normalise(name) for path in paths for sentence in read_corpus(path) for name, _ in sentence.names()
    }
