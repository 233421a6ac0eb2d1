"""Start a student's character embeddings from pretrained vectors."""

from pathlib import Path

import torch
from torch import Tensor

from ner.alphabet import RESERVED
from training.errors import TrainingError
from training.model.tagger import Tagger


def read_vectors(path: Path) -> tuple[str, Tensor]:
    """The single characters of a word2vec or fastText text file, and their vectors. It may be gigabytes."""
    found = {}
    try:
        with path.open(encoding="utf-8") as file:
            for line in file:
                if line[1:2] == " " and len(numbers := line[2:].split()) > 1:
                    found[line[0]] = [float(number) for number in numbers]
        vectors = torch.tensor(list(found.values()))
    except (OSError, ValueError) as error:
        raise TrainingError(f"{path}: expected UTF-8 lines of a word and its numbers. ({error})") from error
    if not found:
        raise TrainingError(f"{path}: no vectors of single characters.")
    return "".join(found), vectors


@torch.no_grad()
def start_from(tagger: Tagger, characters: str, vectors: Tensor) -> None:
    """Copy in the vectors' principal components, as many as fit, at the table's own scale."""
    table, position = tagger.encoder.table.weight, {char: at for at, char in enumerate(characters)}
    pairs = [
        (row, position[c]) for row, c in enumerate(tagger.alphabet.characters, RESERVED) if c in position
    ]
    if len(pairs) < 2:
        raise TrainingError("The vectors cover none of the model's characters.")
    shared = vectors[[at for _, at in pairs]].float().cpu()
    shared -= shared.mean(0)
    reduced = shared @ torch.linalg.svd(shared, full_matrices=False).Vh[: table.shape[1]].T
    table[[row for row, _ in pairs], : reduced.shape[1]] = reduced * table.std() / reduced.std()
