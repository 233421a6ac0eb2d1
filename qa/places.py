"""Place names, and the calendar region of each."""

from dataclasses import dataclass

from ner.lexicon import Lexicon
from qa.data import table


@dataclass(frozen=True, slots=True)
class Place:
    name: str
    region: str


class Places:
    def __init__(self) -> None:
        self.lexicon: Lexicon[Place] = Lexicon()
        for region, names in table("regions").items():
            for name in names.split():
                self.lexicon.add(name, Place(name, region))

    def named(self, name: str) -> Place | None:
        """The narrowest place in a text such as 河北省南皮县."""
        found = self.lexicon.scan(name)
        return found[-1][2][0] if found else None
