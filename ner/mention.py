"""What the lexicon and the student find in a text."""

from dataclasses import dataclass
from typing import Literal

Origin = Literal["lexicon", "model", "both"]


@dataclass(frozen=True, slots=True)
class Mention:
    """A name as it was typed. `offset` counts characters of the typed text."""

    text: str
    type: str
    offset: int
    origin: Origin = "lexicon"
    confidence: float = 1.0

    @property
    def end(self) -> int:
        return self.offset + len(self.text)
