"""Ranked search over a handful of facts.

score = Σ w(t) · (1 if the text has t, HEADING if the heading has) / Σ w(t), over the question's terms t:
its characters, their pairs and its subjects (qa/data/search.yaml). w is the term's idf. So a score of 1 is about
"the text holds every word of the question".
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from kg_store.records import Statement
from ner.lexicon import Lexicon
from qa.data import table, words

HEADING = 2.0
_SUBJECT, _SETTING = 2.0, 0.7  # what a subject counts, beside a pair of characters
_CHARACTER = 0.7
_ABSENT = 0.25  # most pairs that no fact has are accidents across two words
_WORD = re.compile(r"[\u4e00-\u9fffa-z]+")


@dataclass(frozen=True)
class Terms:
    """`pairs` and `characters` leave out padding and the words that name a subject."""

    subjects: tuple[str, ...]
    pairs: frozenset[str]
    characters: frozenset[str]

    @cached_property
    def all(self) -> frozenset[str]:
        return self.pairs.union(self.subjects, self.characters)

    @cached_property
    def specific(self) -> frozenset[str]:
        """All but the subjects that only set the scene."""
        return self.pairs.union(self.subjects) - _settings()


@dataclass(frozen=True, slots=True)
class Hit:
    """`headed`: the question names the fact's heading. `by_setting`: they share only a season or the like."""

    fact: Statement
    score: float
    headed: bool
    by_setting: bool


@cache
def _padding() -> re.Pattern[str]:
    return re.compile("|".join(sorted(words("search", "padding"), key=len, reverse=True)))


@cache
def _empty_characters() -> frozenset[str]:
    return frozenset(words("search", "empty"))


@cache
def _settings() -> frozenset[str]:
    return frozenset(words("search", "settings"))


@cache
def _subjects() -> Lexicon[str]:
    lexicon: Lexicon[str] = Lexicon()
    for subject, said in table("search")["subjects"].items():
        for word in (subject, *said.split()):
            lexicon.add(word, subject)
    return lexicon


def pairs(text: str) -> set[str]:
    return {run[at : at + 2] for run in _WORD.findall(text) for at in range(len(run) - 1)}


def _characters(text: str) -> set[str]:
    return set("".join(_WORD.findall(text))) - _empty_characters()


def without_padding(text: str) -> str:
    return _padding().sub(" ", text)


@lru_cache(maxsize=2048)  # headings recur, and several intents read one question
def terms(text: str) -> Terms:
    found = _subjects().scan(text)
    for start, end, _ in found:
        text = text[:start] + " " * (end - start) + text[end:]
    subjects = dict.fromkeys(subject for _, _, named in found for subject in named)
    rest = without_padding(text)
    return Terms(tuple(subjects), frozenset(pairs(rest)), frozenset(_characters(rest)))


@lru_cache(maxsize=8192)  # a group's facts are indexed for each of its members
def _terms_within(text: str) -> tuple[str, ...]:
    subjects = (subject for _, _, named in _subjects().scan(text) for subject in named)
    return tuple(pairs(text).union(subjects, _characters(text)))


class Passages:
    def __init__(self, facts: Iterable[Statement], headings: Iterable[str] | None = None) -> None:
        """A fact's heading is its own unless `headings` gives others."""
        self.facts: Sequence[Statement] = list(facts)
        self._headings = [terms(heading) for heading in headings or (fact.qualifier for fact in self.facts)]
        self._postings: dict[str, list[int]] = defaultdict(list)
        for at, (fact, heading) in enumerate(zip(self.facts, self._headings, strict=True)):
            for term in {*_terms_within(fact.text), *heading.all}:
                self._postings[term].append(at)

    def search(self, text: str) -> list[Hit]:
        """The facts that share anything with the text, best first; of equals, the one given first."""
        wanted = terms(text)
        weights = {
            **dict.fromkeys(sorted(wanted.characters), _CHARACTER),
            **dict.fromkeys(sorted(wanted.pairs), 1.0),
            **{subject: _SETTING if subject in _settings() else _SUBJECT for subject in wanted.subjects},
        }
        scores: dict[int, float] = defaultdict(float)
        specific: set[int] = set()
        total = 0.0
        for term, weight in weights.items():
            postings = self._postings.get(term, ())
            weight *= math.log(2 + len(self.facts) / (1 + len(postings)))
            total += weight if postings or term in wanted.subjects else weight * _ABSENT
            specific.update(() if term in _settings() or len(term) == 1 and wanted.subjects else postings)
            for at in postings:
                scores[at] += weight * (HEADING if term in self._headings[at].all else 1)
        best = sorted(scores, key=lambda at: (-scores[at], at))[:10]
        return [
            Hit(self.facts[at], scores[at] / total, _names(wanted, self._headings[at]), at not in specific)
            for at in best
        ]


def _names(question: Terms, heading: Terms) -> bool:
    """Whether the question holds what a heading is about: a subject of it, or half of its words."""
    if not heading.specific:
        return bool(heading.subjects) and set(heading.subjects) <= set(question.subjects)
    if any(subject in heading.specific for subject in question.subjects):
        return True
    in_pairs = set("".join(heading.pairs & question.pairs))
    loosely = (
        1 < len(heading.characters) == len(heading.characters & question.characters)
    )  # 秧子用不用翻: 翻秧
    return loosely or 0 < len(heading.characters) <= 2 * len(in_pairs)
