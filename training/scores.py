"""Exact-span scores of predictions against labels."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from training.sentence import Sentence, Span


def f1(hits: float, predicted: float, gold: float) -> float:
    return 200 * hits / (predicted + gold) if predicted + gold else 0.0


@dataclass(frozen=True, slots=True)
class Outcome:
    """One sentence's spans, sorted into right, invented and missed."""

    sentence: Sentence
    hits: frozenset[Span]
    invented: frozenset[Span]
    missed: frozenset[Span]

    @classmethod
    def of(cls, sentence: Sentence, predicted: Collection[Span]) -> "Outcome":
        """Predictions of a masked type don't count. One of a span's alternative types is right."""
        gold = {(start, end): kinds for start, end, kinds in sentence.spans}
        right = {span for span in predicted if span.type in gold.get(span[:2], "").split("|")}
        found = {span[:2] for span in right}
        return cls(
            sentence,
            frozenset(right),
            frozenset(span for span in predicted if span not in right and span.type not in sentence.masked),
            frozenset(span for span in sentence.spans if span[:2] not in found),
        )


class Scores:
    def __init__(self, sentences: Sequence[Sentence], predicted: Sequence[Collection[Span]]) -> None:
        self.outcomes = [Outcome.of(*pair) for pair in zip(sentences, predicted, strict=True)]
        self.hits = Counter(span.type for outcome in self.outcomes for span in outcome.hits)
        self.predicted = self.hits + Counter(span.type for o in self.outcomes for span in o.invented)
        self.gold = self.hits + Counter(span.type for o in self.outcomes for span in o.missed)

    @property
    def micro(self) -> float:
        return f1(self.hits.total(), self.predicted.total(), self.gold.total())

    @property
    def by_type(self) -> dict[str, float]:
        return {
            kind: f1(self.hits[kind], self.predicted[kind], self.gold[kind]) for kind in sorted(self.gold)
        }

    @property
    def macro(self) -> float:
        return sum(self.by_type.values()) / max(1, len(self.gold))

    def unseen_recall(self, known: Collection[str]) -> float | None:
        """Recall of the names that are not in `known`; None when there are none."""
        found = [
            span in outcome.hits
            for outcome in self.outcomes
            for span in outcome.hits | outcome.missed
            if outcome.sentence.text[span.start : span.end] not in known
        ]
        return 100 * sum(found) / len(found) if found else None

    def worst(self, count: int) -> list[Outcome]:
        wrong = [outcome for outcome in self.outcomes if outcome.invented or outcome.missed]
        return sorted(wrong, key=lambda o: (-len(o.invented) - len(o.missed), len(o.sentence.text)))[:count]
