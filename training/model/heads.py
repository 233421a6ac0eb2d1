"""From scores [batch, length, tag] to losses, tag distributions and tags: a CRF, or a softmax."""

import torch
from torch import Tensor, nn
from torchcrf import CRF

from ner.tags import BARRED, legal_moves
from training.model.layers import reverse

_FLOOR = 1e-30  # keeps the logarithm of a barred tag's probability finite


def real_positions(scores: Tensor, lengths: Tensor) -> Tensor:
    return torch.arange(scores.shape[1], device=scores.device)[None] < lengths[:, None]


def _sweep(scores: Tensor, first: Tensor, moves: Tensor) -> Tensor:
    """log αₜ(j) - scoreₜ(j), where αₜ(j) = Σᵢ αₜ₋₁(i) exp(moves(i, j) + scoreₜ(j)).

    It multiplies rescaled probabilities: with 33 tags that is many times faster than pytorch-crf's logsumexp.
    """
    peak = scores.detach().amax(2, keepdim=True)
    weights, step = (scores - peak).clamp(min=-40).exp(), moves.exp()
    arriving, totals = [first.exp().expand_as(scores[:, 0])], [torch.ones_like(peak[:, 0])]
    for weight in weights.unbind(1)[:-1]:
        alpha = arriving[-1] * weight
        totals.append(alpha.detach().sum(1, keepdim=True))
        arriving.append((alpha / totals[-1]) @ step)
    scale = (torch.stack(totals, 1).log() + peak).double().cumsum(1) - peak
    return (torch.stack(arriving, 1) + _FLOOR).log() + scale


class CrfHead(CRF):
    """pytorch-crf with illegal transitions barred, partial labels and marginals."""

    def __init__(self, tags: int) -> None:
        super().__init__(tags, batch_first=True)
        starts, moves = (torch.from_numpy(legal) for legal in legal_moves(tags))
        with torch.no_grad():  # their gradients are zero, so they stay barred
            self.start_transitions.masked_fill_(~starts, BARRED)
            self.transitions.masked_fill_(~moves, BARRED)

    def log_total(self, scores: Tensor, lengths: Tensor) -> Tensor:
        """log Z, the sum over every path, for each row."""
        alpha = _sweep(scores, self.start_transitions, self.transitions) + scores
        return (
            alpha[torch.arange(len(scores), device=scores.device), lengths - 1] + self.end_transitions
        ).logsumexp(1)

    def loss(self, scores: Tensor, lengths: Tensor, allowed: Tensor) -> Tensor:
        """log Z - log Z(paths through allowed tags), summed: the usual CRF loss when one path is allowed."""
        totals = self.log_total(torch.cat([scores, scores.masked_fill(~allowed, BARRED)]), lengths.repeat(2))
        every, permitted = totals.chunk(2)
        return (every - permitted).sum().float()

    def log_marginals(self, scores: Tensor, lengths: Tensor, temperature: float = 1.0) -> Tensor:
        """log P(tagₜ = j) = log αₜ(j) βₜ(j) / Z."""
        scores, moves = scores / temperature, self.transitions / temperature
        ahead = _sweep(scores, self.start_transitions / temperature, moves)
        back = _sweep(reverse(scores, lengths), self.end_transitions / temperature, moves.T)
        return (ahead + scores + reverse(back, lengths)).log_softmax(2).float()

    def best(self, scores: Tensor, lengths: Tensor) -> list[list[int]]:
        return self.decode(scores, real_positions(scores, lengths))


class SoftmaxHead(nn.Module):
    """Each character's tag on its own."""

    def loss(self, scores: Tensor, lengths: Tensor, allowed: Tensor) -> Tensor:
        losses = scores.logsumexp(2) - scores.masked_fill(~allowed, BARRED).logsumexp(2)
        return losses[real_positions(scores, lengths)].sum()

    def log_marginals(self, scores: Tensor, lengths: Tensor, temperature: float = 1.0) -> Tensor:
        return (scores / temperature).log_softmax(2)

    def best(self, scores: Tensor, lengths: Tensor) -> list[list[int]]:
        return [row[:length] for row, length in zip(scores.argmax(2).tolist(), lengths.tolist(), strict=True)]
