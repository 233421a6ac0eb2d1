"""Labels from lists of names: weak labelling, and denoising a labelled corpus."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ner.lexicon import Lexicon
from training.graph_names import Names
from training.sentence import Sentence, Span


def lexicon_of(names: Names) -> Lexicon[str]:
    """Names of one character are left out: they match inside too many other words."""
    lexicon = Lexicon[str]()
    for kind in sorted(names):
        for name in names[kind]:
            if len(name) > 1:
                lexicon.add(name, kind)
    return lexicon


def match(text: str, lexicon: Lexicon[str]) -> tuple[Span, ...]:
    """Spans of a normalised text by forward maximum matching. A name that the lexicon lacks is left as O."""
    return tuple(Span(start, end, "|".join(kinds)) for start, end, kinds in lexicon.scan(text))


def majority_types(sentences: Iterable[Sentence]) -> dict[str, str]:
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for sentence in sentences:
        for name, kind in sentence.names():
            votes[name][kind] += 1
    return {name: kinds.most_common(1)[0][0] for name, kinds in votes.items()}


def majority_lexicon(sentences: Iterable[Sentence]) -> Lexicon[str]:
    names = defaultdict(set)
    for name, kind in majority_types(sentences).items():
        names[kind].add(name)
    return lexicon_of(names)


def denoise(sentences: Sequence[Sentence]) -> list[Sentence]:
    """Give each name its majority type, and label the places where it was left out."""
    majority, lexicon = majority_types(sentences), majority_lexicon(sentences)
    cleaned = []
    for sentence in sentences:
        spans = [
            span._replace(type=majority[sentence.text[span.start : span.end]]) for span in sentence.spans
        ]
        missed = [
            found
            for found in match(sentence.text, lexicon)
            if all(found.end <= span.start or span.end <= found.start for span in spans)
        ]
        cleaned.append(replace(sentence, spans=tuple(sorted(spans + missed))))
    return cleaned
