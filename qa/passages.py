"""Ranked search over a handful of facts.

score = Σ idf(g) · (1 if the text has g, HEADING if the heading has) / Σ idf(g), over the question's
character pairs g. So 1 is about "the text holds every word of the question".
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from kg_store.records import Statement
from qa.data import table, words

HEADING = 2.5
_ABSENT = 0.5  # most pairs that no fact has are accidents across two words
_HAN = re.compile(r"[\u4e00-\u9fffa-z]+")


@dataclass(frozen=True, slots=True)
class Hit:
    """`headed`: the question holds at least half of the fact's heading."""

    fact: Statement
    score: float
    headed: bool


@cache
def _padding() -> re.Pattern[str]:
    return re.compile("|".join(sorted(words("search", "padding"), key=len, reverse=True)))


@cache
def _synonyms() -> tuple[re.Pattern[str], dict[str, str]]:
    standard = {word: head for head, said in table("search")["synonyms"].items() for word in said.split()}
    return re.compile("|".join(sorted(standard, key=len, reverse=True))), standard


def pairs(text: str) -> set[str]:
    return {run[at : at + 2] for run in _HAN.findall(text) for at in range(len(run) - 1)}


def without_padding(text: str) -> str:
    return _padding().sub(" ", text)


def terms(text: str) -> set[str]:
    """The pairs that a question is searched by: those of its own words and of their standard synonyms."""
    said, standard = _synonyms()
    return pairs(without_padding(text)).union(*(pairs(standard[word]) for word in said.findall(text)))


class Passages:
    def __init__(self, facts: Iterable[Statement]) -> None:
        self.facts: Sequence[Statement] = list(facts)
        self._postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        self._headings = [terms(fact.qualifier) for fact in self.facts]
        for at, (fact, heading) in enumerate(zip(self.facts, self._headings, strict=True)):
            for pair in pairs(fact.text) | heading:
                self._postings[pair].append((at, HEADING if pair in heading else 1))

    def search(self, text: str) -> list[Hit]:
        """The facts that share anything with the text, best first; of equals, the one given first."""
        wanted = terms(text)
        scores: dict[int, float] = defaultdict(float)
        total = 0.0
        for pair in sorted(wanted):
            postings = self._postings.get(pair, ())
            idf = math.log(2 + len(self.facts) / (1 + len(postings)))
            total += idf if postings else idf * _ABSENT
            for at, weight in postings:
                scores[at] += idf * weight
        ranked = sorted(scores, key=lambda at: (-scores[at], at))
        return [Hit(self.facts[at], scores[at] / total, self._is_headed(at, wanted)) for at in ranked[:8]]

    def _is_headed(self, at: int, wanted: set[str]) -> bool:
        heading = self._headings[at]
        shared = heading & wanted - {"管理", "种植", "栽培", "防治"}
        return bool(shared) and 4 * len(set("".join(shared))) >= 2 * len(self.facts[at].qualifier)
