"""Cut a long text into pieces that fit a model."""

from collections.abc import Container

WINDOW = 400
_BREAKS = ("。!?\n", ";", ",、: ")  # best first, as they are after `normalise`


def pieces(text: str, limit: int = WINDOW, uncuttable: Container[int] = ()) -> list[tuple[int, int]]:
    """(start, end) pairs that cover the text, cut at sentence ends, else at clause ends, else anywhere."""
    found, start = [], 0
    while len(text) - start > limit:
        cuts = [at for at in range(start + limit, start, -1) if at not in uncuttable]
        best = (at for marks in _BREAKS for at in cuts if text[at - 1] in marks)
        end = next(best, cuts[0] if cuts else start + limit)
        found.append((start, end))
        start = end
    return [*found, (start, len(text))] if text else []
