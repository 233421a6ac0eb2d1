"""CRF decoding in NumPy: the best path, and how likely each tag is.

Everything here is a weight, the exponential of a score. One tag is added after the model's own, END, the
only tag that padding allows. Every row ends in it, so rows of any length decode together with no masks.
"""

import numpy as np
from numpy.typing import NDArray

Weights = NDArray[np.float64]
_RESCALE_EVERY = 8  # steps; float64 has the range for the products in between


class Chain:
    def __init__(self, first: Weights, moves: Weights, last: Weights) -> None:
        """The scores of starting on each tag, of each [from, to] move, and of ending on each tag."""
        tags = len(first)
        self._moves = np.zeros((tags + 1, tags + 1))
        self._moves[:tags] = np.exp(np.column_stack([moves, last]))
        self._moves[tags, tags] = 1
        self._both_ways = np.stack([self._moves, self._moves.T])
        self._edges = np.stack([np.append(np.exp(first), 0), np.ones(tags + 1)])[:, None]

    def decode(self, weights: NDArray[np.float32]) -> tuple[NDArray[np.intp], Weights]:
        """The best tags [position, row] and the marginals [position, row, tag] for such weights."""
        marginals = self._marginals(weights)
        tags = marginals.argmax(2)
        # If the chances that each likeliest tag is wrong add up to under a half, their path beats all others.
        doubt = len(tags) - np.take_along_axis(marginals, tags[..., None], 2).sum((0, 2))
        if (unsure := (doubt >= 0.5).nonzero()[0]).size:
            tags[:, unsure] = self._viterbi(weights[:, unsure])
        return tags, marginals

    def _marginals(self, weights: NDArray[np.float32]) -> Weights:
        """P(tagₜ = j) ∝ αₜ(j) βₜ(j), sweeping both ways at once."""
        both = np.stack([weights, weights[::-1]], 1, dtype=np.float64)  # [position, way, row, tag]
        arriving = np.empty_like(both)
        arriving[0] = self._edges
        for at, (here, before, after) in enumerate(zip(both, arriving, arriving[1:], strict=False), 1):
            here *= before
            np.matmul(here, self._both_ways, after)
            if at % _RESCALE_EVERY == 0:
                after /= after.sum(2, keepdims=True)
        both[-1] *= arriving[-1]
        joint = both[:, 0] * arriving[::-1, 1]
        joint /= np.einsum("prt->pr", joint)[..., None]
        return joint

    def _viterbi(self, weights: NDArray[np.float32]) -> NDArray[np.intp]:
        best = weights.astype(np.float64)
        best[0] *= self._edges[0]
        for at in range(1, len(best)):
            best[at] *= (best[at - 1].T[:, :, None] * self._moves[:, None]).max(0)
            if at % _RESCALE_EVERY == 0:
                best[at] /= best[at].max(1, keepdims=True)
        tags = np.empty(best.shape[:2], np.intp)
        tags[-1] = best[-1].argmax(1)
        for at in range(len(best) - 1, 0, -1):
            tags[at - 1] = (best[at - 1] * self._both_ways[1][tags[at]]).argmax(1)
        return tags
