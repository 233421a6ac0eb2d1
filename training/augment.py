"""Augmentation that keeps every span: DDR, SPD and SPI (Yang, Yu and others), swapping and splicing."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from random import Random

from ner.lexicon import Lexicon
from training.config import DATA
from training.sentence import Sentence

GUARD = 4  # characters on either side of a name that SPD and SPI leave alone
_SPD_RATE = 0.02
_SPI_EVERY = 20
_HAN = re.compile("[\\u4e00-\\u9fff]{2,}")
Draw = Callable[[str], str]  # a type to a name of that type


@cache
def _synonyms() -> Lexicon[str]:
    lexicon = Lexicon[str]()
    for line in (DATA / "synonyms.txt").read_text("utf-8").splitlines():
        for word in line.split():
            for other in line.split():
                if other != word:
                    lexicon.add(word, other)
    return lexicon


def swap_names(sentence: Sentence, draw: Draw, types: Collection[str] | None = None) -> Sentence:
    """Replace the names of `types` (all by default) by others of their type, a repeated name by one."""
    new = {found: draw(found[1]) for found in sentence.names() if types is None or found[1] in types}
    return Sentence.join(
        ((new.get((part, kind), part) if kind else part, kind) for part, kind in sentence.parts()),
        sentence.masked,
    )


def splice(sentence: Sentence, pools: Mapping[str, Sequence[str]], share: float, random: Random) -> Sentence:
    """Give a share of the names the start of another of their type: new names that end as real ones do."""

    def coined(name: str, kind: str | None) -> str:
        if not (kind and _HAN.fullmatch(name) and random.random() < share):
            return name
        other = random.choice(pools[kind])
        if not _HAN.fullmatch(other):
            return name
        return other[: random.randrange(1, len(other))] + name[random.randrange(len(name) - 1) + 1 :]

    return Sentence.join(((coined(*part), part[1]) for part in sentence.parts()), sentence.masked)


def ddr(sentence: Sentence, draw: Draw, types: Collection[str], random: Random) -> Sentence:
    """Swap the names of the rare types, and replace half the words outside names by synonyms."""

    def reword(text: str) -> str:
        for start, end, others in reversed(_synonyms().scan(text)):
            if random.random() < 0.5:
                text = text[:start] + random.choice(others) + text[end:]
        return text

    parts = swap_names(sentence, draw, types).parts()
    return Sentence.join(((part if kind else reword(part), kind) for part, kind in parts), sentence.masked)


def spd(sentence: Sentence, random: Random) -> Sentence:
    """Delete unprotected characters with chance 0.02·f, f rising from 0.2 at 10 characters to 2 at 100."""
    chance = _SPD_RATE * min(max(len(sentence.text), 10), 100) / 50
    shorter = _edited(sentence, {at: "" for at in _free(sentence) if random.random() < chance})
    return shorter if shorter.text else sentence


def spi(sentence: Sentence, random: Random) -> Sentence:
    """Once per 20 characters, insert a synonym of one of the sentence's words at an unprotected place."""
    outside = [part for part, kind in sentence.parts() if not kind]
    words = [word for part in outside for _, _, others in _synonyms().scan(part) for word in others]
    free = _free(sentence) if words else []
    places = random.sample(free, min(len(free), len(sentence.text) // _SPI_EVERY))
    return _edited(sentence, {at: random.choice(words) + sentence.text[at] for at in places})


def _free(sentence: Sentence) -> list[int]:
    protected = {at for start, end, _ in sentence.spans for at in range(start - GUARD, end + GUARD)}
    return [at for at in range(len(sentence.text)) if at not in protected]


def _edited(sentence: Sentence, replacements: dict[int, str]) -> Sentence:
    parts, start = [], 0
    for part, kind in sentence.parts():
        parts.append(("".join(replacements.get(at, char) for at, char in enumerate(part, start)), kind))
        start += len(part)
    return Sentence.join(parts, sentence.masked)
