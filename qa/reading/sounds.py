"""Fold homophones together, for names typed with the wrong characters (稻温病)."""

import os
import re

os.environ.setdefault("PYPINYIN_NO_PHRASES", "1")  # we look up single characters; the phrases cost 50 MB

from pypinyin import lazy_pinyin

_ACCENT = re.compile(r"(?<=[zcs])h|(?<=[ie]n)g")  # many speakers merge zh with z, and ing with in


class _Sounds(dict[int, str]):
    """A `str.translate` table from each character to the first one met that sounds the same."""

    def __init__(self) -> None:
        self._first: dict[str, str] = {}

    def __missing__(self, code: int) -> str:
        char = chr(code)
        is_han = "\u3400" <= char <= "\u9fff"
        self[code] = self._first.setdefault(_ACCENT.sub("", lazy_pinyin(char)[0]), char) if is_han else char
        return self[code]


_SOUNDS = _Sounds()


def sound(text: str) -> str:
    """A text of the same length that is equal for all texts that sound alike, within this process."""
    return text.translate(_SOUNDS)
