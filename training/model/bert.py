"""Any BERT-family model as an encoder with one token for each character."""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, AutoTokenizer

from ner.alphabet import PAD, RESERVED, Alphabet
from training.config import ModelConfig
from training.errors import TrainingError

_NEIGHBOURS = 6
_ATTENTION = "eager"  # on a CPU in bf16 the fused kernel is the slower one


def load_pretrained(name: str, alphabet: Alphabet) -> Any:
    """The model with its word pieces replaced by the alphabet, followed by [CLS] and [SEP].

    A character that it lacks, such as 螟, gets a row of its own, started from its neighbours in Unicode,
    which share its radical.
    """
    try:
        bert = AutoModel.from_pretrained(
            name, attention_probs_dropout_prob=0.0, attn_implementation=_ATTENTION
        )
        tokenizer = AutoTokenizer.from_pretrained(name)
    except (OSError, ValueError) as error:
        raise TrainingError(
            f"Can't load {name}. Check the network, set HF_ENDPOINT to a mirror, or download the model "
            f"elsewhere and set model.pretrained to its folder. ({str(error).splitlines()[0]})"
        ) from error
    vocabulary, old = tokenizer.get_vocab(), bert.get_input_embeddings().weight.detach()
    known = sorted(token for token in vocabulary if len(token) == 1)
    codes = np.array([ord(char) for char in known])

    def row(char: str) -> Tensor:
        if char in vocabulary:
            return old[vocabulary[char]]
        near = old[[vocabulary[known[at]] for at in np.abs(codes - ord(char)).argsort()[:_NEIGHBOURS]]]
        return near.mean(0) + 0.7 * near.std(0) * torch.randn_like(near[0])

    first, last = (
        [tokenizer.pad_token_id, tokenizer.unk_token_id],
        [tokenizer.cls_token_id, tokenizer.sep_token_id],
    )
    rows = torch.cat([old[first], torch.stack([row(char) for char in alphabet.characters]), old[last]])
    bert.set_input_embeddings(nn.Embedding.from_pretrained(rows, freeze=False))
    bert.config.vocab_size = len(alphabet.characters) + RESERVED + len(last)
    return bert


def blank(shape: dict[str, Any]) -> Any:
    """An untrained model of a saved shape, to load weights into without the hub."""
    return AutoModel.from_config(AutoConfig.for_model(**shape), attn_implementation=_ATTENTION)


class LayerMix(nn.Module):
    """h = γ Σ softmax(α)ᵢ hᵢ: attention over BERT's layers (ALA)."""

    def __init__(self, layers: int) -> None:
        super().__init__()
        self.alpha = nn.Parameter(torch.linspace(-1, 1, layers))
        self.gamma = nn.Parameter(torch.ones(()))

    def forward(self, layers: tuple[Tensor, ...]) -> Tensor:
        weights = self.gamma * self.alpha.softmax(0)
        return sum((w * layer for w, layer in zip(weights, layers, strict=True)), torch.zeros(()))


class BertEncoder(nn.Module):
    def __init__(self, config: ModelConfig, bert: Any) -> None:
        super().__init__()
        self.bert, self.size = bert, bert.config.hidden_size
        self.mix = LayerMix(bert.config.num_hidden_layers) if config.mix_layers else None
        self.frozen = (
            [bert.embeddings, *bert.encoder.layer[: config.frozen_layers]] if config.frozen_layers else []
        )
        for module in [*self.frozen, *filter(None, [getattr(bert, "pooler", None)])]:
            module.requires_grad_(False)

    @property
    def table(self) -> nn.Embedding:
        return self.bert.get_input_embeddings()

    def train(self, mode: bool = True) -> "BertEncoder":
        super().train(mode)
        for module in self.frozen:
            module.eval()
        return self

    def forward(self, ids: Tensor, lengths: Tensor) -> Tensor:
        sep = self.bert.config.vocab_size - 1
        framed = nn.functional.pad(ids, (1, 1), value=PAD).scatter(1, lengths[:, None] + 1, sep)
        framed[:, 0] = sep - 1
        out = self.bert(input_ids=framed, attention_mask=framed != PAD, output_hidden_states=bool(self.mix))
        return (self.mix(out.hidden_states[1:]) if self.mix else out.last_hidden_state)[:, 1:-1]
