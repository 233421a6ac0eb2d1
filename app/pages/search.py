"""Find entities by all or part of a name or an alias, in characters, pinyin or pinyin initials."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path

import yaml

from kg_store.fields import NAME_FIELDS, TYPE_LABELS
from kg_store.records import Entity, Record
from ner.normalise import normalise
from qa.knowledge import Knowledge
from qa.reading.sounds import lazy_pinyin

_BLOCK = 2048  # names; adding one spells at most this many again
_CANDIDATES = 200  # of one kind of match, shortest first, that are ranked
_TYPES = {type: rank for rank, type in enumerate(TYPE_LABELS)}
_FORMS = ("\n{}\n", "\n{}", "{}")  # the whole name, its start, any part
_SEPARATORS = re.compile(r"[\s']+")


class _Spelling(dict[int, str]):
    """Spells a text with the first `letters` of each syllable, without spaces."""

    def __init__(self, letters: int | None) -> None:
        self._letters = letters
        readings = yaml.safe_load(Path(__file__).with_name("readings.yaml").read_bytes())
        self._words = [
            (word, "".join(syllable[:letters] for syllable in readings[word].split()))
            for word in sorted(readings, key=len, reverse=True)
        ]

    def __missing__(self, code: int) -> str:
        char = chr(code)
        self[code] = lazy_pinyin(char)[0][: self._letters] if "\u3400" <= char <= "\u9fff" else char
        return self[code]

    def of(self, text: str) -> str:
        for word, spelt in self._words:
            text = text.replace(word, spelt)
        return text.translate(self)


_spelling = cache(_Spelling)


def pinyin(text: str) -> str:
    return _spelling(None).of(text)


class _Block:
    """Names, and their three spellings as texts of one name a line, which `str.find` scans quickly."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self._texts: tuple[str, ...] = ()

    def add(self, name: str) -> None:
        self.names.append(name)
        self._texts = ()

    def text(self, spelling: int) -> str:
        if not self._texts:
            lines = "\n".join(["", *(_SEPARATORS.sub("", name) for name in self.names), ""])
            self._texts = (lines, pinyin(lines), _spelling(1).of(lines))
        return self._texts[spelling]

    def matching(self, spelling: int, wanted: str) -> Iterator[str]:
        text, line, counted = self.text(spelling), -1, 0
        while (at := text.find(wanted, counted)) >= 0:
            line += text.count("\n", counted, at + 1)
            yield self.names[line]
            counted = text.index("\n", at + 1)


@dataclass(frozen=True, slots=True)
class Hit:
    """`name` is the normalised name or alias that matched."""

    entity: Entity
    name: str

    @property
    def by_alias(self) -> bool:
        return self.name != normalise(self.entity.name)


class Search:
    """Follows the graph. A name that has gone stays in its block, and leads to no entity."""

    def __init__(self, kb: Knowledge) -> None:
        self._kb = kb
        self._by_length: dict[int, list[_Block]] = defaultdict(lambda: [_Block()])
        for name in kb.names.exact:
            self._add(name)
        kb.graph.watch(self._follow)

    def _add(self, name: str) -> None:
        blocks = self._by_length[len(name)]
        if len(blocks[-1].names) >= _BLOCK:
            blocks.append(_Block())
        blocks[-1].add(name)

    def _follow(self, _: Record | None, after: Record | None) -> None:
        if isinstance(after, Entity):
            self._add(normalise(after.name))
        elif after and after.predicate in NAME_FIELDS:
            self._add(normalise(after.text))

    def find(self, typed: str, limit: int) -> list[Hit]:
        """Whole names first, then starts, then parts. Characters that match nothing are tried by sound."""
        wanted = _SEPARATORS.sub("", normalise(typed)).replace("ü", "v")
        if not wanted:
            return []
        if wanted.isascii():
            return self._best(wanted, (0, 1, 2), limit)
        return self._best(wanted, (0,), limit) or self._best(pinyin(wanted), (1,), limit)

    def _best(self, wanted: str, spellings: tuple[int, ...], limit: int) -> list[Hit]:
        blocks = [block for length in sorted(self._by_length) for block in self._by_length[length]]
        holding = [(block, s) for block in blocks for s in spellings if wanted in block.text(s)]
        found: dict[str, Hit] = {}
        for form in _FORMS:
            names = (name for block, s in holding for name in block.matching(s, form.format(wanted)))
            hits = (
                Hit(self._kb.graph.entities[id], name)
                for name in names
                for id in self._kb.names.exact.get(name)
            )
            for hit in sorted(islice(hits, _CANDIDATES), key=self._rank):
                found.setdefault(hit.entity.id, hit)
            if len(found) >= limit:
                break
        return list(found.values())[:limit]

    def _rank(self, hit: Hit) -> tuple[bool, int, int, int]:
        links = sum(map(len, self._kb.graph.towards(hit.entity.id).values()))
        return hit.by_alias, len(hit.name), _TYPES[hit.entity.type], -links
