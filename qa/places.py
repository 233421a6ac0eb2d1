"""Place names in questions, and the calendar region of each."""

from dataclasses import dataclass

from ner.gazetteer import Division, gazetteer, stem
from ner.lexicon import Lexicon
from qa.data import table


@dataclass(frozen=True, slots=True)
class Place:
    """`divisions` is empty for a broad region (东北), and holds several if places share the name.

    `region` is empty if those lie in different regions. `Places.named(name)` gives the place back.
    """

    name: str
    region: str
    divisions: tuple[Division, ...] = ()

    @property
    def division(self) -> Division | None:
        return self.divisions[0] if len(self.divisions) == 1 else None


class PlaceLexicon:
    """The gazetteer's places and the broad regions, scanned as a `Lexicon` is."""

    def __init__(self) -> None:
        self._gazetteer = gazetteer()
        self._regions = {name: region for region, names in table("regions").items() for name in names.split()}
        self._broad: Lexicon[Place] = Lexicon()
        for name, region in self._regions.items():
            if not self._gazetteer.find(name):
                self._broad.add(name, Place(name, region))

    def scan_all(self, text: str) -> list[tuple[int, int, tuple[Place, ...]]]:
        """(start, end, places) in a normalised text. A whole address is one name."""
        addresses = self._gazetteer.find(text)
        named = [(a.start, a.end, (self.place(a.divisions, text[a.start : a.end]),)) for a in addresses]
        return [*self._broad.scan_all(text), *named]

    def place(self, divisions: tuple[Division, ...], typed: str = "") -> Place:
        regions = {self._regions.get(stem(d.city)) or self._regions[stem(d.province)] for d in divisions}
        name = self._gazetteer.label(divisions[0]) if len(divisions) == 1 else typed
        return Place(name, min(regions) if len(regions) == 1 else "", divisions)


class Places:
    def __init__(self) -> None:
        self.lexicon = PlaceLexicon()

    def named(self, name: str) -> Place | None:
        """The narrowest place in a text that is meant as one, such as 河北省南皮县."""
        if found := self.lexicon.scan_all(name):
            return max(found, key=lambda span: span[1])[2][0]
        divisions = gazetteer().resolve(name)
        return self.lexicon.place(divisions, name) if divisions else None
