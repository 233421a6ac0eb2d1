"""Lay words to findings. The same reading serves a grower's question and an entry's symptoms."""

import re
from collections import Counter
from dataclasses import dataclass, field

from ner.lexicon import Lexicon
from qa.data import table

PART, COLOUR, SIGN, INSECT, PATTERN, WEATHER, ACTION, STAGE = "部位 颜色 样子 虫 田间 天气 操作 时期".split()
SEEN = (COLOUR, SIGN, INSECT)
CIRCUMSTANCES = (PATTERN, WEATHER, ACTION)
_CLAUSE = re.compile(r"[^,.。;!?\s]+")
_NEGATION = re.compile(r"(?:没有?|不|无|未)(?:[见有长起发生是会太]|看到|发现|找到|啥|什么|明显)*.?$")
_NEAR = 3  # characters between a colour and the thing that has it

Finding = tuple[str, str]  # facet, name
Feature = tuple[Finding, ...]  # one finding, or two that go together: a part and a sign, a colour and a sign


@dataclass(slots=True)
class Observed:
    present: Counter[Feature] = field(default_factory=Counter)
    absent: set[Finding] = field(default_factory=set)

    def names(self, *facets: str) -> list[str]:
        return [feature[0][1] for feature in self.present if len(feature) == 1 and feature[0][0] in facets]


class Findings:
    def __init__(self) -> None:
        self.lexicon: Lexicon[Finding] = Lexicon()
        for facet, findings in table("findings").items():
            for path, said in findings.items():
                for word in said.split():
                    for name in path.split("/"):
                        self.lexicon.add(word, (facet, name))

    def observe(self, text: str, part: str = "") -> Observed:
        """What a normalised text reports. A sign belongs to the last part named, at first to `part`."""
        observed = Observed()
        parts = [found for found in self.lexicon.get(part) if found[0] == PART]
        observed.present.update((found,) for found in parts)
        for clause in _CLAUSE.findall(text):
            colours: list[Finding] = []
            colour_end = reached = 0
            denying = False
            for start, end, findings in self.lexicon.scan(clause):
                denying = bool(_NEGATION.search(clause, reached, start)) or (denying and start == reached)
                reached = end
                if denying and findings[0][0] != PART:
                    observed.absent.update(found for found in findings if found[0] in (SIGN, INSECT, ACTION))
                    continue
                parts = [found for found in findings if found[0] == PART] or parts
                if new := [found for found in findings if found[0] == COLOUR]:
                    colours, colour_end = new, end
                for found in findings:
                    if found[0] != "无关":
                        observed.present[found,] += 1
                    if found[0] in SEEN:
                        observed.present.update((where, found) for where in parts)
                    if found[0] in (SIGN, INSECT) and start - colour_end <= _NEAR:
                        observed.present.update((colour, found) for colour in colours)
        return observed

    def explain(self, text: str) -> bool:
        """Whether a short text is made of findings, all but a character or so."""
        covered = sum(end - start for start, end, _ in self.lexicon.scan(text))
        return len(re.sub("[小大色的]", "", text)) - covered <= 0
