"""A labelled sentence, and its one-line form: `[番茄|crop]叶子发黄`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from ner.normalise import normalise
from ner.split import WINDOW, pieces

_MARK = re.compile(r"\[([^\[\]|]+)\|([a-z_]+)\]")


class Span(NamedTuple):
    """`type` is one type, or several joined by `|` where a corpus does not tell them apart."""

    start: int
    end: int
    type: str


@dataclass(frozen=True, slots=True)
class Sentence:
    """Spans are in order and apart. Text outside them may still hold names of the `masked` types."""

    text: str
    spans: tuple[Span, ...] = ()
    masked: frozenset[str] = frozenset()

    @classmethod
    def join(
        cls, parts: Iterable[tuple[str, str | None]], masked: frozenset[str] = frozenset()
    ) -> "Sentence":
        """The inverse of `parts`."""
        text, spans = "", []
        for part, kind in parts:
            if kind and part:
                spans.append(Span(len(text), len(text) + len(part), kind))
            text += part
        return cls(text, tuple(spans), masked)

    @classmethod
    def from_markup(cls, line: str) -> "Sentence":
        found = _MARK.split(line)  # text, name, type, text, name, type, ..., text
        parts: list[tuple[str, str | None]] = [(found[0], None)]
        for at in range(1, len(found), 3):
            parts += [(found[at], found[at + 1]), (found[at + 2], None)]
        return cls.join(parts)

    def markup(self) -> str:
        return "".join(f"[{part}|{kind}]" if kind else part for part, kind in self.parts())

    def parts(self) -> Iterator[tuple[str, str | None]]:
        """The text in order: each name with its type, and what lies between with None."""
        at = 0
        for start, end, kind in self.spans:
            yield self.text[at:start], None
            yield self.text[start:end], kind
            at = end
        yield self.text[at:], None

    def names(self) -> list[tuple[str, str]]:
        return [(self.text[start:end], kind) for start, end, kind in self.spans]

    def fitted(self, limit: int = WINDOW) -> list["Sentence"]:
        """The sentence normalised, in pieces of at most `limit` characters that keep every name whole."""
        text = normalise(self.text)
        inside = {at for span in self.spans for at in range(span.start + 1, span.end)}
        return [
            replace(
                self,
                text=text[low:high],
                spans=tuple(
                    Span(a - low, min(b, high) - low, t) for a, b, t in self.spans if low <= a < high
                ),
            )
            for low, high in pieces(text, limit, inside)
        ]
