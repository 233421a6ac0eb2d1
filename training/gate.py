"""Decide whether a candidate student may replace the current one. Needs no torch."""

import zlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from training.evaluate import evaluate, student_predictor
from training.own_text import gate_set
from training.scores import Scores
from training.sentence import Sentence

OVERALL, CORRECTIONS = "overall", "corrections"
_DEVIATIONS = 2.5  # of the paired difference; wide enough that one of 18 rows rarely fails by chance
_LEAST_NOISE = 0.5  # points of F1
_RESAMPLES = 500
_HOLD_ONE_IN, _FEWEST_TO_HOLD = 5, 10


@dataclass(frozen=True, slots=True)
class Row:
    """Both models' F1 on a type of the gate set, on all of it (`OVERALL`), or on the `CORRECTIONS`."""

    name: str
    count: int
    current: float
    candidate: float
    noise: float

    @property
    def worse(self) -> bool:
        return self.candidate < self.current - self.noise


@dataclass(frozen=True, slots=True)
class Verdict:
    rows: tuple[Row, ...]

    @property
    def passed(self) -> bool:
        return not any(row.worse for row in self.rows)


def hold_aside(corrections: Sequence[Sentence]) -> tuple[list[Sentence], list[Sentence]]:
    """(to train on, to judge by). The text decides, so a sentence keeps its side as more are added.

    With under ten corrections, all are trained on.
    """
    sides: tuple[list[Sentence], list[Sentence]] = ([], [])
    for sentence in corrections:
        drawn = zlib.crc32(sentence.text.encode(errors="replace")) % _HOLD_ONE_IN == 0
        sides[drawn and len(corrections) >= _FEWEST_TO_HOLD].append(sentence)
    return sides


def compare(current: Path, candidate: Path, held_aside: Sequence[Sentence] = ()) -> Verdict:
    """Run both model folders over the gate set and the held-aside corrections. May raise `ModelError`."""
    models = student_predictor(current), student_predictor(candidate)
    sentences = gate_set()
    before, after = (evaluate(model, sentences) for model in models)
    rows = [_row(kind, before, after, {kind}) for kind in sorted(before.gold)] + [
        _row(OVERALL, before, after)
    ]
    if held := [piece for sentence in held_aside for piece in sentence.fitted()]:
        before, after = (evaluate(model, held) for model in models)
        rows.append(_row(CORRECTIONS, before, after))
    return Verdict(tuple(rows))


def _row(name: str, before: Scores, after: Scores, types: Collection[str] | None = None) -> Row:
    """Noise is the spread of the difference in F1 when the sentences are resampled (a paired bootstrap)."""
    old, new = _counts(before, types), _counts(after, types)
    draws = np.random.default_rng(0).multinomial(len(old), np.full(len(old), 1 / len(old)), _RESAMPLES)
    noise = max(_LEAST_NOISE, _DEVIATIONS * float((_f1(draws @ new) - _f1(draws @ old)).std()))
    return Row(name, int(old[:, [0, 2]].sum()), float(_f1(old.sum(0))), float(_f1(new.sum(0))), noise)


def _counts(scores: Scores, types: Collection[str] | None) -> NDArray[np.int64]:
    """[sentence, (hits, invented, missed)]"""
    return np.array(
        [
            [
                sum(types is None or span.type in types for span in spans)
                for spans in (o.hits, o.invented, o.missed)
            ]
            for o in scores.outcomes
        ]
    )


def _f1(counts: NDArray[np.int64]) -> NDArray[np.float64]:
    return 200 * counts[..., 0] / np.maximum(1, counts[..., 0] + counts.sum(-1))
