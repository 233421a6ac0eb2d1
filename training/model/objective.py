"""The loss on a batch, with or without a teacher."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from ner.tags import tag_count
from training.config import DistilConfig
from training.model.heads import real_positions
from training.model.tagger import Tagger
from training.sentence import Sentence


@dataclass(frozen=True, slots=True)
class Lesson:
    """What the teacher made of one text: states [length, size] and tag probabilities [length, tag]."""

    states: Tensor
    tags: Tensor


def allowed_tags(sentences: Sequence[Sentence], types: Sequence[str]) -> Tensor:
    """[batch, length, tag]: the tags that the labels leave open at each character."""
    begin = {kind: 2 * at + 1 for at, kind in enumerate(types)}
    allowed = np.zeros((len(sentences), max(len(s.text) for s in sentences), tag_count(len(types))), bool)
    for row, sentence in zip(allowed, sentences, strict=True):
        row[:, [0, *(begin[kind] + inside for kind in sentence.masked for inside in (0, 1))]] = True
        for start, end, kinds in sentence.spans:
            row[start:end] = False
            for kind in kinds.split("|"):
                row[start, begin[kind]] = row[start + 1 : end, begin[kind] + 1] = True
    return torch.from_numpy(allowed)


class Objective(nn.Module):
    """α₁·MSE(states) + α₂·CE(tag distributions) + α₃·CRF loss on the labels, for each character.

    The first two terms count on the texts that have a lesson. With no lessons this is plain training.
    """

    def __init__(
        self, tagger: Tagger, weights: DistilConfig | None = None, lessons: dict[str, Lesson] | None = None
    ) -> None:
        super().__init__()
        self.tagger, self.weights, self.lessons = tagger, weights or DistilConfig(), lessons or {}
        if lessons:  # the two models' states need not line up, so the student's are projected
            self.bridge = nn.Linear(tagger.size, next(iter(lessons.values())).states.shape[1])

    def forward(self, batch: Sequence[Sentence]) -> Tensor:
        tagger, weights = self.tagger, self.weights
        ids, lengths = tagger.encode([sentence.text for sentence in batch])
        scores, states = tagger(ids, lengths)
        loss = 0 * scores.sum()
        if rows := [at for at, s in enumerate(batch) if s.spans or len(s.masked) < len(tagger.types)]:
            allowed = allowed_tags(batch, tagger.types).to(scores.device)
            loss = weights.labels * tagger.head.loss(scores[rows], lengths[rows], allowed[rows])
        if rows := [at for at, sentence in enumerate(batch) if sentence.text in self.lessons]:
            lessons = [self.lessons[batch[at].text] for at in rows]
            real = real_positions(scores[rows], lengths[rows])
            wanted_tags = torch.cat([lesson.tags for lesson in lessons]).to(scores)
            wanted_states = torch.cat([lesson.states for lesson in lessons]).to(scores)
            marginals = tagger.head.log_marginals(scores[rows], lengths[rows], weights.temperature)
            loss = loss - weights.tags * weights.temperature * (wanted_tags * marginals[real]).sum()
            loss = (
                loss
                + weights.states * (self.bridge(states[rows][real]) - wanted_states).square().mean(1).sum()
            )
        return loss / lengths.sum()
