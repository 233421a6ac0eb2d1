"""qa/data/diagnosis.yaml: what an adviser knows beyond any one entry."""

import re
from collections.abc import Collection, Sequence
from functools import cache, lru_cache

from kg_store.fields import TYPE_LABELS
from qa.data import table
from qa.knowledge import Knowledge

_FADING = 0.8  # each usual cause against the one before it
_BROADER_RULE = 0.7  # each rule against the one before it


@cache
def _rules() -> list[tuple[frozenset[str], list[str]]]:
    return [(frozenset(key.split()), said.split()) for key, said in table("diagnosis")["常见原因"].items()]


def usual_causes(reported: Collection[str]) -> dict[str, float]:
    """Labels of the usual causes of these findings, from 1 down. Each sign that a cause is usual for adds."""
    usual: dict[str, float] = {}
    used: list[frozenset[str]] = []
    for findings, causes in _rules():
        if findings.issubset(reported):
            worth = _BROADER_RULE ** sum(findings < earlier for earlier in used)
            used.append(findings)
            for rank, cause in enumerate(causes):
                usual[cause] = 1 - (1 - usual.get(cause, 0)) * (1 - 0.8 * worth * _FADING**rank)
    return usual


def pointed_at(findings: Collection[str]) -> set[str]:
    """The classes of problem that these findings speak for."""
    pointers = table("diagnosis")["指向"]
    return {label for name in findings for label in pointers.get(name, "").split()}


@cache
def _guesses() -> list[tuple[re.Pattern[str], list[str]]]:
    guesses = table("diagnosis")["猜测"]
    return [(re.compile("|".join(said.split())), labels.split()) for said, labels in guesses.items()]


def guessed(text: str) -> list[str]:
    """The labels of what a stretch such as 缺肥 or 冻的 means."""
    return next((labels for cue, labels in _guesses() if cue.search(text)), [])


def labels(kb: Knowledge, id: str) -> frozenset[str]:
    """All that the tables may call a problem: its type, its class, its kinds, and the ends of their names."""
    names = tuple(map(kb.name, kb.graph.lineage(id)))
    return _endings(names).union([TYPE_LABELS[kb.type(id)]], kb.graph.words(id, "类型"))


@lru_cache(maxsize=8192)
def _endings(names: Sequence[str]) -> frozenset[str]:
    usual = {cause for _, causes in _rules() for cause in causes}
    return frozenset(name[at:] for name in names for at in range(len(name)) if not at or name[at:] in usual)


def short_name(kb: Knowledge, id: str) -> str:
    """根肿病 for 十字花科根肿病; 玉米紫苗（缺磷） for 玉米紫苗, whose name does not say what it is."""
    naming = table("diagnosis")["名称"]
    name = full = kb.name(id)
    prefix = kb.names.host_prefix(name)
    if prefix and kb.type(prefix[0]) == "crop_group" and len(name) - prefix[1] > 1:
        name = name[prefix[1] :]
    name = name.removeprefix("十字花科")
    kinds = [kb.name(kind) for kind in kb.graph.lineage(id)[1:]]
    if kb.type(id) != "disorder":
        kinds = kinds[-1:]
    kinds = [kind for kind in kinds if kind not in naming["不提的类"].split()]
    if any(kind.rstrip("病虫")[-2:] in name for kind in kinds) or any(name[-2:] in kind for kind in kinds):
        return name
    if not kinds and kb.type(id) == "disorder" and (prefix or name != full):
        kinds = [naming["类型"][each] for each in kb.graph.words(id, "类型") if each in naming["类型"]]
    plain = next((kind for kind in kinds if not kb.names.host_prefix(kind)), None)
    return f"{name}（{plain}）" if plain else name
