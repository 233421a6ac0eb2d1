"""The small encoders: embeddings of characters and of character pairs, alone or under an IDCNN."""

import torch
from torch import Tensor, nn

from ner.alphabet import PAD, UNKNOWN
from training.config import ModelConfig

_SPREAD = 7919  # a prime above the alphabet's size, so that few common pairs share a bucket
_PAIR_DROPOUT = 0.25
_CHAR_DROPOUT = 0.01


class CharacterEncoder(nn.Module):
    """Each character with the two pairs that it is part of. Pairs are hashed, so new ones can be learnt."""

    def __init__(self, config: ModelConfig, characters: int) -> None:
        super().__init__()
        self.table = nn.Embedding(characters, config.char_size)
        nn.init.normal_(self.table.weight, std=0.3)
        self.pairs = nn.Embedding(config.pair_buckets, config.pair_size) if config.pair_buckets else None
        self.size = config.char_size
        if self.pairs:
            nn.init.normal_(self.pairs.weight, std=0.01)
            self.size += 2 * config.pair_size

    def forward(self, ids: Tensor, lengths: Tensor) -> Tensor:
        if self.training:
            ids = ids.masked_fill(
                (torch.rand(ids.shape, device=ids.device) < _CHAR_DROPOUT) & (ids != PAD), UNKNOWN
            )
        if self.pairs is None:
            return self.table(ids)
        edge = torch.zeros_like(ids[:, :1])
        buckets = torch.cat([edge, ids], 1) * _SPREAD + torch.cat([ids, edge], 1)
        pairs = self.pairs(buckets % self.pairs.num_embeddings)  # [batch, length + 1, pair_size]
        if self.training:
            pairs = (
                pairs * torch.empty_like(pairs[..., :1]).bernoulli_(1 - _PAIR_DROPOUT) / (1 - _PAIR_DROPOUT)
            )
        return torch.cat([self.table(ids), pairs[:, :-1], pairs[:, 1:]], 2)


class IdcnnEncoder(CharacterEncoder):
    """One block of convolutions with dilations 1, 1 and 2, applied twice."""

    def __init__(self, config: ModelConfig, characters: int) -> None:
        super().__init__(config, characters)
        self.entry = nn.Linear(self.size, config.hidden)
        self.size = config.hidden
        self.block = nn.ModuleList(
            nn.Conv1d(self.size, self.size, 3, dilation=d, padding=d) for d in (1, 1, 2)
        )

    def forward(self, ids: Tensor, lengths: Tensor) -> Tensor:
        real = (ids != PAD)[:, None]
        states = self.entry(super().forward(ids, lengths)).transpose(1, 2)  # [batch, size, length]
        for convolution in [*self.block, *self.block]:
            states = states + convolution(states * real).relu()
        return states.transpose(1, 2)
