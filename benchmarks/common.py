"""What the parts of `make bench` share: the questions, a station, and BERT's time as the yardstick."""

import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import mean
from typing import IO, TypeVar

T = TypeVar("T")
Row = tuple[str, str, str]  # what, target, measured
NONGWEN = str(Path(sys.executable).with_name("nongwen"))
_QUESTIONS = Path(__file__).parent.parent / "training" / "data" / "topics"


def seconds_each(work: Callable[[T], object], items: Iterable[T]) -> list[float]:
    times = []
    for item in items:
        start = time.perf_counter()
        work(item)
        times.append(time.perf_counter() - start)
    return times


def station(home: Path) -> dict[str, str]:
    return {**os.environ, "NONGWEN_HOME": str(home), "NONGWEN_DATABASE_URL": ""}


def run(home: Path, *arguments: str, stdin: IO[bytes] | None = None) -> tuple[float, float]:
    """Seconds and peak megabytes of one `nongwen` command."""
    start = time.perf_counter()
    # GNU time forks from a small process; a child of ours would start with our own memory as its peak.
    command = ["/usr/bin/time", "--format=%M", NONGWEN, *arguments]
    done = subprocess.run(
        command, env=station(home), stdin=stdin, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
    )
    return time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024


@dataclass
class Bench:
    folder: Path
    copies: int
    megabytes: int

    @cached_property
    def questions(self) -> list[str]:
        """Every kind of question, a fifth of them diagnoses, none twice."""
        lines = (
            line for path in sorted(_QUESTIONS.glob("*.txt")) for line in path.read_text("utf-8").splitlines()
        )
        questions = list(dict.fromkeys(line.split(maxsplit=1)[1] for line in lines if line))
        random.Random(0).shuffle(questions)
        return questions

    @cached_property
    def first_start(self) -> float:
        return run(self.folder / "home", "ask", self.questions[0])[0]

    @cached_property
    def home(self) -> Path:
        assert self.first_start
        return self.folder / "home"

    @cached_property
    def bert(self) -> float:
        """Mean seconds of a BERT-base pass over a question, in torch on all cores, with any weights."""
        import torch
        from transformers import BertConfig, BertModel

        model = BertModel(BertConfig(vocab_size=21128)).eval()
        inputs = [torch.ones(1, len(question) + 2, dtype=torch.long) for question in self.questions[:220]]
        with torch.inference_mode():
            return mean(seconds_each(model, inputs)[20:])
