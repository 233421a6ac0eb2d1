"""Rank a crop's problems by how well each explains a description.

score = findings explained + WORDS · wording shared + PHRASE · likeness to the closest lay phrase
        + PRIOR · log(commonness) - penalties for what the grower ruled out, the stage and the season

The first three are shares from 0 to 1, weighted by how rare each finding or pair of characters is on the crop.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from kg_store.calendar import Window, parse_window
from kg_store.fields import HOST, PROBLEMS
from ner.normalise import normalise
from qa.diagnosis.findings import (
    ACTION,
    CIRCUMSTANCES,
    COLOUR,
    INSECT,
    PART,
    PATTERN,
    SIGN,
    STAGE,
    WEATHER,
    Feature,
    Observed,
)
from qa.knowledge import Knowledge
from qa.passages import pairs

K = TypeVar("K", bound=Hashable)

WORDS, PHRASE, PRIOR = 0.45, 0.45, 0.13
RULED_OUT, OFF_STAGE, OFF_SEASON, NAMED = 0.15, 0.06, 0.03, 0.6
_FACET_WEIGHTS = {PART: 0.5, COLOUR: 0.6, SIGN: 1.0, INSECT: 1.0, PATTERN: 0.5, WEATHER: 0.8, ACTION: 1.0, STAGE: 0.2}
_PAIR_WEIGHT = 0.7
_WIDE_HOSTS = ("crop_group:农作物", "crop_group:蔬菜", "crop_group:果树")


@dataclass(frozen=True, slots=True)
class Profile:
    """How a problem shows itself. `features` go from 0 to 1, higher the more its entry dwells on them."""

    features: dict[Feature, float]
    wording: set[str]
    phrases: list[set[str]]
    stages: list[str]
    months: Window | None


@dataclass(frozen=True, slots=True)
class Ranked:
    problem: str
    score: float
    fit: float  # the share of the findings that it explains


def profile(kb: Knowledge, id: str) -> Profile:
    graph = kb.graph
    seen = [*graph.own(id, "症状"), *graph.own(id, "俗话"), *graph.own(id, "识别")]
    counts: Counter[Feature] = Counter()
    for fact in seen:
        counts.update(kb.findings.observe(normalise(fact.text), fact.qualifier).present.keys())
    is_disorder = kb.type(id) == "disorder"
    for fact in kb.facts(id, "条件", "病因"):
        for feature in kb.findings.observe(normalise(fact.text)).present:
            if len(feature) == 1 and feature[0][0] in CIRCUMSTANCES:
                counts[feature] += 2 if is_disorder else 1
    if kb.type(id) == "pest":
        counts[(INSECT, "虫"),] += 3
    phrases = [pairs(normalise(fact.text)) for fact in seen if fact.predicate != "症状"]
    months = graph.own(id, "月份")
    return Profile(
        {feature: count / (count + 0.8) for feature, count in counts.items()},
        set().union(*phrases, *(pairs(normalise(fact.text)) for fact in seen), pairs(kb.name(id))),
        phrases,
        [fact.text for fact in graph.own(id, "时期")],
        parse_window(months[0].text) if months else None,
    )


class _Postings(dict[K, list[tuple[int, float]]]):
    """For each key, the items that have it and how strongly."""

    def __init__(self, items: Iterable[Mapping[K, float]]) -> None:
        self.size = 0
        for item in items:
            for key, strength in item.items():
                self.setdefault(key, []).append((self.size, strength))
            self.size += 1

    def shares(self, wanted: Mapping[K, float]) -> dict[int, float]:
        """The share of the wanted keys' weight that each item has. A key that none has counts little."""
        shares: dict[int, float] = defaultdict(float)
        weights = {
            key: weight * (math.log(1 + self.size / len(self[key])) if key in self else 1)
            for key, weight in wanted.items()
        }
        total = sum(weights.values())
        for key, weight in weights.items():
            for at, strength in self.get(key, ()):
                shares[at] += weight * strength / total
        return shares


class Ranker:
    """The problems of one crop; with no crop, those that hold across crops. Get it through `kb.derived`."""

    def __init__(self, kb: Knowledge, crop: str | None) -> None:
        self._graph = graph = kb.graph
        commonness = graph.problems_of(crop) if crop else {}
        if crop is None:
            for host in (link for id in _WIDE_HOSTS for link in graph.incoming(id, HOST)):
                commonness.setdefault(host.subject, int(host.text or 1))
        self._problems = [id for id in commonness if kb.type(id) in PROBLEMS and graph.own(id, "症状")]
        self._priors = [PRIOR * math.log(commonness[id]) for id in self._problems]
        self._profiles = [kb.derived(profile, id) for id in self._problems]
        self._features = _Postings(p.features for p in self._profiles)
        self._wording = _Postings(dict.fromkeys(p.wording, 1.0) for p in self._profiles)

    def rank(self, observed: Observed, wording: set[str], third: int, named: Iterable[str] = ()) -> list[Ranked]:
        """The best few, no two of one kind. `named` are problems that the grower suspects."""
        fits = self._features.shares({feature: _weight(feature) for feature in observed.present})
        shared = self._wording.shares(dict.fromkeys(sorted(wording), 1.0))
        rough = {at: fits[at] + WORDS * shared[at] + self._priors[at] for at in sorted({*fits, *shared})}
        suspects = {kind for id in named for kind in self._graph.lineage(id)[:1]}
        for at, id in enumerate(self._problems if suspects else ()):
            if suspects.intersection(self._graph.lineage(id)):
                rough[at] = rough.get(at, self._priors[at]) + NAMED
        stages = observed.names(STAGE)
        ranked = []
        for at in sorted(rough, key=rough.__getitem__, reverse=True)[:20]:
            each = self._profiles[at]
            likeness = max((len(p & wording) / math.sqrt(len(p) * len(wording) or 1) for p in each.phrases), default=0)
            score = rough[at] + PHRASE * likeness
            score -= RULED_OUT * sum(each.features.get((finding,), 0) for finding in observed.absent)
            score -= OFF_STAGE * bool(stages and each.stages and not set(stages) & set(each.stages))
            score -= OFF_SEASON * bool(each.months and third not in each.months)
            ranked.append(Ranked(self._problems[at], score, fits[at]))
        return self._one_of_each_kind(sorted(ranked, key=lambda r: -r.score))

    def _one_of_each_kind(self, ranked: list[Ranked]) -> list[Ranked]:
        """Of a general problem and the crop's own member of it, the member stands, in the better place."""
        lineage = self._graph.lineage
        kept: list[Ranked] = []
        for each in ranked:
            if any(each.problem in lineage(other.problem) for other in kept):
                continue
            general = next((at for at, other in enumerate(kept) if other.problem in lineage(each.problem)), None)
            if general is None:
                kept.append(each)
            elif each.score > 0.75 * kept[general].score:
                kept[general] = Ranked(each.problem, kept[general].score, kept[general].fit)
        return kept


def _weight(feature: Feature) -> float:
    return _PAIR_WEIGHT if len(feature) > 1 else _FACET_WEIGHTS[feature[0][0]]
