"""The soil and fishery papers' configs train on those fields' text, here with a tiny random encoder."""

from random import Random

import pytest

from training.config import load_config
from training.generate import Grammar
from training.run import train


@pytest.mark.parametrize(("name", "architecture"), [("ernie", "ernie"), ("attention", "bert")])
@pytest.mark.parametrize("rule", ["soil_report", "fish_text"])
def test_the_loss_falls(name, architecture, rule, tiny_bert, tmp_path):
    lines = [sentence.markup() for sentence in Grammar().sentences(40, Random(0), rule)]
    (tmp_path / "train.markup").write_text("\n".join(lines), "utf-8")
    changes = [
        f"model={{pretrained: {tiny_bert(architecture)}, frozen_layers: 0, hidden: 16}}",
        "data={corpora: {}, generated: 0}",
        "data.corpora.own.train=train.markup",
        "fit={epochs: 10, steps: 30, batch_chars: 400, rate: 0.02, bf16: false}",
    ]
    events = []
    train(load_config(name, changes), tmp_path, tmp_path / "model", names={}, listener=events.append)
    losses = [event.loss for event in events if event.loss]
    assert sum(losses[-3:]) < 0.8 * sum(losses[:3])
