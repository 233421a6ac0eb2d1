"""`nongwen tag`."""

import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated

import typer

from app.commands.streams import input_lines, print_json
from app.config import Config

_BATCH_CHARS = 200_000
_THREADS = 2


def tag(
    model_only: Annotated[bool, typer.Option("--model-only", help="只用模型，不查词典。")] = False,
) -> None:
    """从标准输入逐行读文本，每行输出一个 JSON 数组：其中的作物、病虫害、农药等名称。"""
    if model_only:
        from app.runtime import open_student

        student = open_student(Config())
        with ThreadPoolExecutor(_THREADS) as pool:  # onnxruntime and NumPy let go of the interpreter's lock
            for batch in _batches():
                size = -(-len(batch) // _THREADS)
                for part in pool.map(
                    student.tag, [batch[at : at + size] for at in range(0, len(batch), size)]
                ):
                    print_json(*([mention.public() for mention in found] for found in part))
    else:
        from app.runtime import open_assistant

        assistant = open_assistant(Config())
        for batch in _batches():
            print_json(*assistant.tag(batch))


def _batches() -> Iterator[list[str]]:
    """Enough lines to keep the model busy; one at a time for a person at a terminal."""
    limit = 0 if sys.stdin.isatty() else _BATCH_CHARS
    batch: list[str] = []
    size = 0
    for line in input_lines():
        batch.append(line)
        size += len(line) + 1
        if size > limit:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
