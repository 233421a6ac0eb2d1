"""A whole run: check the data, build the tagger, read with the teacher if there is one, train, save."""

from pathlib import Path
from random import Random

import torch

from ner.alphabet import Alphabet
from training.card import CARD, Card
from training.config import Config
from training.dataset import Dataset
from training.errors import TrainingError
from training.events import Listener, ignore
from training.folder import WEIGHTS, load_model, save_model
from training.graph_names import Names, starter_names
from training.loop import CHECKPOINT, fit, make_accelerator, score
from training.model.objective import Objective
from training.model.tagger import Tagger

LESSONS = "lessons"  # inside the teacher's folder: its outputs, about 600 bytes a character


def train(
    config: Config,
    data: Path,
    out: Path,
    teacher: Path | None = None,
    names: Names | None = None,
    listener: Listener = ignore,
) -> Card:
    """Train the config's model into the folder `out`, distilling `teacher` if given.

    `data` is where the config's paths start; `names` are the graph's, by default the starter knowledge's.
    Calling it again after a kill resumes. Raises `TrainingError` for anything that the user can put right.
    """
    accelerator = make_accelerator()
    dataset = Dataset(config.data, data, starter_names() if names is None else names)
    master = load_model(teacher)[0].to(accelerator.device) if teacher else None
    if master and (untaught := set(dataset.types) - set(master.types)):
        raise TrainingError(
            f"The teacher does not know {', '.join(sorted(untaught))}. Train it on the same data."
        )
    card = _start(config, dataset, master, out)
    torch.manual_seed(config.seed)
    tagger = _build(card, data)
    random = Random(config.seed)
    epochs = [dataset.epoch(random) for _ in range(config.fit.epochs)]
    objective = Objective(tagger)
    if teacher and master:
        from training.distil import prepare

        objective, extra = prepare(tagger, master, dataset, config, teacher / LESSONS, listener)
        epochs = [epoch + extra for epoch in epochs]
        card.data["read by the teacher"] = f"{len(objective.lessons)} texts"
    if not any(epochs):
        raise TrainingError(
            "The config has no training data. Give data.corpora, data.weak or data.generated."
        )
    fit(objective, epochs, dataset.dev, config.fit, config.seed, out, listener)
    if dataset.dev:
        dev = score(tagger, dataset.dev)
        card.scores = {"dev micro-F1": round(dev.micro, 2), "dev macro-F1": round(dev.macro, 2)}
    if accelerator.is_main_process:
        save_model(tagger, card, out)
        (out / CHECKPOINT).unlink()
    return card


def _start(config: Config, dataset: Dataset, master: Tagger | None, out: Path) -> Card:
    """The card of a new run, or of the unfinished one in `out`."""
    if (out / WEIGHTS).exists() and not (out / CHECKPOINT).exists():
        raise TrainingError(f"{out} already holds a finished model. Choose another folder, or delete it.")
    if (out / CARD).exists() and any(out.glob("*.safetensors")):
        card = Card.read(out)
        if card.config != config:
            raise TrainingError(
                f"{out} holds an unfinished run with other settings. Use those, or another folder."
            )
        return card
    card = Card(
        types=master.types if master else dataset.types,
        config=config,
        data={name: f"{len(found)} sentences" for name, found in dataset.corpora.items()},
        characters=dataset.characters(),
    )
    try:
        out.mkdir(parents=True, exist_ok=True)
        card.write(out)
    except OSError as error:
        raise TrainingError(f"Can't write to {out}: {error.strerror}.") from error
    return card


def _build(card: Card, data: Path) -> Tagger:
    config, alphabet, bert = card.config.model, Alphabet(card.characters), None
    if config.encoder == "bert":
        from training.model.bert import load_pretrained

        bert = load_pretrained(config.pretrained, alphabet)
        card.bert = {
            key: value for key, value in bert.config.to_diff_dict().items() if not key.startswith("_")
        }
    tagger = Tagger(config, alphabet, card.types, bert)
    if config.vectors:
        from training.vectors import read_vectors, start_from

        start_from(tagger, *read_vectors(data / config.vectors))
    return tagger
