"""The BIO tag scheme. Tag 0 is O; the type at position k has B at 2k + 1 and I at 2k + 2."""

import numpy as np
from numpy.typing import NDArray

BARRED = -1e4  # the score of what cannot happen; -inf would give NaN gradients


def tag_count(type_count: int) -> int:
    return 2 * type_count + 1


def legal_moves(count: int) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Which tags may start a text, and which [from, to] pairs may follow each other."""
    tags = np.arange(count)
    inside = (tags > 0) & (tags % 2 == 0)
    kind = (tags + 1) // 2
    return ~inside, ~inside[None, :] | (kind[:, None] == kind[None, :])


def find_spans(tags: NDArray[np.intp]) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.intp]]:
    """Starts, ends and type positions of the spans in a row of tags. An I with no B before it starts one."""
    kind = (tags + 1) >> 1
    joined = np.zeros(len(tags) + 1, bool)  # does this character carry on the one before it?
    joined[1:-1] = (kind[1:] == kind[:-1]) & (tags[1:] & 1 == 0)
    named = kind > 0
    starts = (named & ~joined[:-1]).nonzero()[0]
    return starts, (named & ~joined[1:]).nonzero()[0] + 1, kind[starts] - 1
