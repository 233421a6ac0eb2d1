"""Other people's headings, mapped to ours."""

import re
from collections.abc import Mapping
from functools import cache

from kg_store.errors import Refused
from kg_store.fields import FIELDS, Shape
from kg_store.importers.rules import rules
from kg_store.importers.sheet import COLUMNS
from ner.normalise import normalise

_UNIT = re.compile(r"[(\[【]([^()\[\]【】]*)[)\]】]\W*$")
_NOISE = re.compile(r"[\s_*:.-]")


def _key(heading: str) -> str:
    return _NOISE.sub("", _UNIT.sub("", normalise(heading)))


def unit_of(heading: str) -> str:
    """What stands in brackets at its end, as in 用量（克/亩）."""
    match = _UNIT.search(normalise(heading))
    return match[1] if match else ""


@cache
def _built_in() -> dict[str, str]:
    texts = (name for fields in FIELDS.values() for name, spec in fields.items() if spec.shape is Shape.TEXT)
    listed = {word: ours for ours, said in rules("headings").items() for word in (ours, *said.split())}
    return {_key(word): ours for word, ours in ({name: name for name in (*texts, *COLUMNS)} | listed).items()}


class Headings:
    """Call it with a heading for our column, or for "" if there is none.

    `mapping` adds to the built-in headings. It maps to one of our columns, to `要点/any heading`, or to "".
    """

    def __init__(self, mapping: Mapping[str, str]) -> None:
        self._columns = dict(_built_in())
        for theirs, ours in mapping.items():
            column = ours if ours.startswith("要点/") or not ours else _built_in().get(_key(ours))
            if column is None:
                raise Refused(f"没有“{ours}”这一列。可以对应到：{' '.join(rules('headings'))}")
            self._columns[_key(theirs)] = column

    def __call__(self, heading: str) -> str:
        return self._columns.get(_key(heading), "") if len(heading) < 60 else ""
