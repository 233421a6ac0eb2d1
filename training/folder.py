"""A model folder: the card, trainable weights, and for a student the int8 ONNX file."""

from importlib.metadata import version
from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load_file, save

from ner.alphabet import Alphabet
from training.card import Card
from training.errors import TrainingError
from training.model.tagger import Tagger

WEIGHTS = "model.safetensors"


def save_model(tagger: Tagger, card: Card, folder: Path) -> None:
    """A student's weights are kept in half precision, since they ship."""
    is_student = tagger.config.encoder != "bert"
    weights = {
        name: (w.half() if is_student else w).cpu().contiguous() for name, w in tagger.state_dict().items()
    }
    (folder / WEIGHTS).write_bytes(save(weights))  # save_file would make it private to its owner
    if is_student:
        from training.export import export

        export(tagger, folder)
    card.versions = {name: version(name) for name in ("torch", "transformers", "pytorch-crf", "onnxruntime")}
    card.write(folder)


def load_model(folder: Path) -> tuple[Tagger, Card]:
    card, bert = Card.read(folder), None
    if card.bert:
        from training.model.bert import blank

        bert = blank(card.bert)
    tagger = Tagger(card.config.model, Alphabet(card.characters), card.types, bert)
    try:
        tagger.load_state_dict(load_file(folder / WEIGHTS))
    except (OSError, SafetensorError, RuntimeError) as error:
        raise TrainingError(
            f"{folder / WEIGHTS} is missing or damaged. Has its training finished?"
        ) from error
    return tagger.eval(), card
