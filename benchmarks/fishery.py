"""F1 of the fishery types on real paragraphs, which the project does not hold. See docs/fishery.md.

python benchmarks/fishery.py score PASSAGES [--model FOLDER]
python benchmarks/fishery.py augmentation PASSAGES OUT
"""

import hashlib
import json
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from ner.mention import Mention
from ner.normalise import normalise
from ner.student import SHIPPED
from training.evaluate import Predict, evaluate, predictor
from training.sentence import Sentence, Span

LABELS = Path(__file__).with_name("fishery_labels.jsonl")
TYPES = ("standard", "water_indicator", "aquatic_product")
_STUDENT = {"char_size": 48, "hidden": 48}
_BUDGET = {"steps": 3000, "batch_chars": 600, "rate": 0.01, "bf16": False}
_AUGMENTATION = {"ddr": 16, "ddr_types": ["aquatic_product"], "spd": True, "spi": True}

cli = typer.Typer(add_completion=False)
Passages = Annotated[Path, typer.Argument(exists=True, help='JSON lines of {"text": ...}.')]


def gold(passages: Path) -> list[Sentence]:
    """The labels, each on the passage whose SHA-256 starts with its id."""
    texts = (json.loads(line)["text"] for line in passages.read_text("utf-8").splitlines())
    by_id = {hashlib.sha256(text.encode()).hexdigest()[:12]: text for text in texts}
    labels = [json.loads(line) for line in LABELS.read_text("utf-8").splitlines()]
    if missing := [label["id"] for label in labels if label["id"] not in by_id]:
        raise typer.BadParameter(f"{passages} lacks {len(missing)} of the labelled passages.")
    return [
        Sentence(normalise(by_id[label["id"]]), tuple(Span(*span) for span in label["spans"]))
        for label in labels
    ]


def _row(name: str, predict: Predict, sentences: Sequence[Sentence]) -> None:
    scores = evaluate(predict, sentences).by_type
    typer.echo(" | ".join([name, *(f"{kind} {scores[kind]:.1f}" for kind in TYPES)]))


@cli.command()
def score(passages: Passages, model: Path = SHIPPED) -> None:
    """A student alone, and with the lexicon and rules of `nongwen fishery extract`."""
    from kg_store.fishery.mentions import Finder
    from kg_store.graph import Graph
    from kg_store.starter.files import read_starter
    from ner.student import Student

    sentences, student, finder = gold(passages), Student(model), Finder(Graph(*read_starter()))

    def spans(text: str, tagged: Sequence[Mention] = ()) -> list[Span]:
        return [Span(hit.start, hit.end, hit.type) for hit in finder.find(text, tagged)]

    _row("student alone", predictor(model), sentences)
    _row("lexicon and rules alone", lambda texts: list(map(spans, texts)), sentences)
    _row("student, lexicon and rules", lambda texts: list(map(spans, texts, student.tag(texts))), sentences)


@cli.command()
def augmentation(passages: Passages, out: Path, seeds: int = 3) -> None:
    """Train small students on generated text, with and without DDR, SPD and SPI, for equal steps."""
    import torch

    from training.config import Config
    from training.generate import Grammar
    from training.run import train

    torch.set_num_threads(1)
    sentences, grammar = gold(passages), Grammar()
    out.mkdir(parents=True, exist_ok=True)
    # Aquatic products are rare here, as in the paper. The graph's names stay out of it.
    corpus = [*grammar.sentences(150, Random(0), "fish_text"), *grammar.sentences(850, Random(1), "prose")]
    (out / "train.markup").write_text("\n".join(sentence.markup() for sentence in corpus), "utf-8")
    for name, changes, epochs in (("plain", {}, 80), ("DDR+SPD+SPI", _AUGMENTATION, 25)):
        for seed in range(1, seeds + 1):
            data = {"corpora": {"generated": {"train": "train.markup"}}, **changes}
            settings = {"seed": seed, "model": _STUDENT, "data": data, "fit": {**_BUDGET, "epochs": epochs}}
            folder, started = out / f"{name}-{seed}", time.process_time()
            train(Config.model_validate(settings), out, folder, names={})
            _row(f"{name}, seed {seed}, {time.process_time() - started:.0f} s", predictor(folder), sentences)


if __name__ == "__main__":
    cli()
