"""A tiny corpus, config and BERT, all made on the spot."""

from random import Random

import pytest
import torch
import transformers

from training.config import Config
from training.generate import Grammar

NAMES = {"crop": {"番茄", "黄瓜"}, "disease": {"番茄早疫病"}, "practice": {"嫁接"}}


@pytest.fixture(scope="session", autouse=True)
def one_thread():
    torch.set_num_threads(1)


@pytest.fixture(scope="session")
def names():
    return NAMES


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    folder, grammar = tmp_path_factory.mktemp("data"), Grammar()
    for seed, (name, count) in enumerate({"train": 240, "dev": 30}.items()):
        lines = [sentence.markup() for sentence in grammar.sentences(count, Random(seed), "chat")]
        (folder / f"{name}.markup").write_text("\n".join(lines), "utf-8")
    (folder / "text.txt").write_text("\n".join(s.text for s in grammar.sentences(40, Random(9))), "utf-8")
    return folder


@pytest.fixture(scope="session")
def tiny():
    def make(model=(), data=(), fit=(), distil=()):
        corpora = {"own": {"train": "train.markup", "dev": "dev.markup"}}
        return Config(
            model={"char_size": 16, "hidden": 16, "pair_buckets": 101, "pair_size": 4, **dict(model)},
            data={"corpora": corpora, **dict(data)},
            fit={"epochs": 1, "batch_chars": 400, "rate": 0.03, "checks": 2, "bf16": False, **dict(fit)},
            distil=dict(distil),
        )

    return make


@pytest.fixture(scope="session")
def tiny_bert(tmp_path_factory):
    """A random two-layer model of an architecture. As in bert-base-chinese, 螟 is not in its vocabulary."""

    def make(architecture="bert"):
        folder = tmp_path_factory.mktemp(architecture)
        tokens = [
            "[PAD]",
            "[UNK]",
            "[CLS]",
            "[SEP]",
            "[MASK]",
            *"番茄黄瓜水稻玉米病虫草肥药怎么治蚜蛾螨蝇0123456789",
        ]
        transformers.BertTokenizer(vocab={token: at for at, token in enumerate(tokens)}).save_pretrained(
            folder
        )
        sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 32}
        shape = transformers.AutoConfig.for_model(architecture, vocab_size=len(tokens), **sizes)
        torch.manual_seed(0)
        transformers.AutoModel.from_config(shape).save_pretrained(folder)
        return str(folder)

    return make
