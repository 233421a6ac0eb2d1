"""Scores as plain text."""

from collections.abc import Collection, Iterable

from training.scores import Outcome, Scores
from training.sentence import Span


def report(scores: Scores, known: Collection[str] | None, errors: int) -> str:
    lines = [f"{kind:16} {value:6.2f}  ({scores.gold[kind]})" for kind, value in scores.by_type.items()]
    for outcome in scores.worst(errors):
        missed, invented = _names(outcome, outcome.missed), _names(outcome, outcome.invented)
        lines += [outcome.sentence.text, f"  missed: {missed}", f"  invented: {invented}"]
    summary = f"micro-F1 {scores.micro:.2f}, macro-F1 {scores.macro:.2f}"
    if known is not None and (recall := scores.unseen_recall(known)) is not None:
        summary += f", recall of unseen names {recall:.1f}"
    return "\n".join([*lines, summary])


def _names(outcome: Outcome, spans: Iterable[Span]) -> str:
    return (
        " ".join(f"[{outcome.sentence.text[start:end]}|{kind}]" for start, end, kind in sorted(spans)) or "-"
    )
