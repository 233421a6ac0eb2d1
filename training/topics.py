"""Train the topic classifier of `qa.reading.topics`: `python -m training.topics`.

One logistic regression per topic, with L2. A tenth of the questions is held out to score it, and the
weights that ship are then fitted on all.
"""

import random
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from kg_store.database import Database, sqlite_url
from kg_store.store import Store
from ner.normalise import normalise
from qa.knowledge import Knowledge
from qa.reading.linker import Linker
from qa.reading.reader import mask
from qa.reading.topics import WEIGHTS, Topics, features

QUESTIONS = Path(__file__).parent / "data" / "topics"
MIN_COUNT = 2
L2 = 0.004


@dataclass(frozen=True, slots=True)
class Example:
    masked: str
    topics: frozenset[str]


def read_examples(kb: Knowledge, folder: Path = QUESTIONS) -> list[Example]:
    linker = Linker(kb.graph, kb.names, kb.spans)
    examples = []
    for path in sorted(folder.glob("*.txt")):
        for line in filter(None, path.read_text(encoding="utf-8").splitlines()):
            topics, question = line.split(maxsplit=1)
            text = normalise(question)
            examples.append(
                Example(mask(text, linker.link(text, text, (), None)), frozenset(topics.split(",")))
            )
    return examples


def fit(examples: Sequence[Example], path: Path) -> None:
    each = [features(example.masked) for example in examples]
    runs = [
        run for run, count in Counter(run for found in each for run in found).items() if count >= MIN_COUNT
    ]
    columns = {run: column for column, run in enumerate(runs)}
    topics = sorted({topic for example in examples for topic in example.topics})
    cells = [(row, columns[run]) for row, found in enumerate(each) for run in found if run in columns]
    values = [len(each[row]) ** -0.5 for row, _ in cells]
    shape = (len(each), len(runs))
    inputs = torch.sparse_coo_tensor(torch.tensor(cells).T, values, shape, check_invariants=True).coalesce()
    targets = torch.tensor([[float(topic in example.topics) for topic in topics] for example in examples])
    weights = torch.zeros(len(runs), len(topics), requires_grad=True)
    bias = torch.zeros(len(topics), requires_grad=True)
    optimiser = torch.optim.LBFGS(
        [weights, bias], max_iter=120, history_size=8, line_search_fn="strong_wolfe"
    )

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        scores = torch.sparse.mm(inputs, weights) + bias  # (examples, topics)
        total = torch.nn.functional.binary_cross_entropy_with_logits(scores, targets, reduction="sum")
        total = total + L2 * weights.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    rounded = (weights.detach() * 8).round() / 8  # finer than the data can tell, and it compresses well
    np.savez_compressed(
        path, topics=topics, runs=runs, weights=rounded.half().numpy(), bias=bias.detach().numpy()
    )


def accuracy(classifier: Topics, examples: Sequence[Example]) -> float:
    """How often the likeliest topic is one of the question's."""
    found = (classifier.of(example.masked) for example in examples)
    tops = [max(chances, key=chances.__getitem__, default="") for chances in found]
    return sum(top in example.topics for top, example in zip(tops, examples, strict=True)) / len(examples)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        database = Database(sqlite_url(Path(folder) / "starter.db"))
        examples = read_examples(Knowledge(Store(database)))
        database.close()
        random.Random(0).shuffle(examples)
        held_out, trial = len(examples) // 10, Path(folder) / "trial.npz"
        fit(examples[held_out:], trial)
        print(
            f"{len(examples)} questions; held-out accuracy {accuracy(Topics(trial), examples[:held_out]):.1%}"
        )
    fit(examples, WEIGHTS)


if __name__ == "__main__":
    main()
