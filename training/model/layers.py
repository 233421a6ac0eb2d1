"""The layers between the encoder and the tags."""

import torch
from torch import Tensor, nn


def reverse(rows: Tensor, lengths: Tensor) -> Tensor:
    """Turn each of [batch, length, size] round within its own length; padding stays at the end."""
    batch, length = rows.shape[:2]
    at = torch.arange(length, device=rows.device)[None]
    source = torch.where(at < lengths[:, None], lengths[:, None] - 1 - at, at)
    flat = source + length * torch.arange(batch, device=rows.device)[:, None]
    return rows.flatten(0, 1).index_select(0, flat.flatten()).view_as(rows)


class BiRecurrent(nn.Module):
    """A BiLSTM or BiGRU that padding can't reach. Packed sequences would miss the CPU's fused kernels."""

    def __init__(self, kind: str, size: int, hidden: int) -> None:
        super().__init__()
        layer = nn.LSTM if kind == "lstm" else nn.GRU
        self.ahead, self.back = layer(size, hidden, batch_first=True), layer(size, hidden, batch_first=True)

    def forward(self, states: Tensor, lengths: Tensor) -> Tensor:
        backwards = self.back(reverse(states, lengths))[0]
        return torch.cat([self.ahead(states)[0], reverse(backwards, lengths)], 2)


class Attention(nn.Module):
    """h + softmax(QKᵀ/√d) V, over the real characters."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.project = nn.Linear(size, 3 * size)

    def forward(self, states: Tensor, real: Tensor) -> Tensor:
        query, key, value = self.project(states).chunk(3, 2)
        return states + nn.functional.scaled_dot_product_attention(query, key, value, real[:, None])
