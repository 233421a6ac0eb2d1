"""Answers in the process and at the command line."""

import json
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median, quantiles

from app.config import Config
from app.runtime import open_assistant
from app.web.warm import warm
from benchmarks.common import NONGWEN, Bench, Row, run, seconds_each, station
from kg_store.jobs import read_job, stop_job
from qa.assistant import Assistant
from training.jobs import launch
from training.jobs.plan import Plan

WARM_UP, TIMED = 1500, 3000


def warmed(home: Path, questions: list[str]) -> Assistant:
    """As a server is after its first visitors. None of their questions is among those timed."""
    assistant = open_assistant(Config(home=home, database_url=None))
    warm(assistant)
    seconds_each(assistant.ask, questions[-WARM_UP:])
    return assistant


def rows(bench: Bench) -> Iterator[Row]:
    yield "First start, to an answer", "under 15 s", f"{bench.first_start:.1f} s"
    later = median(run(bench.home, "ask", question)[0] for question in bench.questions[:5])
    yield "Later starts, to an answer", "under 3 s", f"{later:.1f} s"
    yield "One BERT-base pass", "", f"{bench.bert * 1000:.1f} ms"
    assistant = warmed(bench.home, bench.questions)
    times = seconds_each(assistant.ask, bench.questions[:TIMED])
    yield "An answer, median", "5 ms", f"{median(times) * 1000:.2f} ms"
    for what, target, value in (
        ("mean", 20, mean(times)),
        ("99th percentile", 4, quantiles(times, n=100)[-1]),
    ):
        yield (
            f"An answer, {what}",
            f"1/{target} of BERT",
            f"1/{bench.bert / value:.1f} ({value * 1000:.2f} ms)",
        )
    long = seconds_each(
        assistant.ask, ("，".join(bench.questions[at : at + 60])[:500] for at in range(0, 3000, 60))
    )
    yield "A question of 500 characters, mean", "", f"{mean(long) * 1000:.1f} ms"
    lines = "".join(json.dumps({"turns": [question]}) + "\n" for question in bench.questions[:TIMED]).encode()
    start = time.perf_counter()
    subprocess.run(
        [NONGWEN, "ask", "--jsonl"],
        input=lines,
        env=station(bench.home),
        stdout=subprocess.DEVNULL,
        check=True,
    )
    yield "`ask --jsonl`, 3,000 questions from cold", "", f"{time.perf_counter() - start:.1f} s"
    yield _while_training(bench)


def _while_training(bench: Bench) -> Row:
    questions = bench.questions[:TIMED]
    quiet = mean(seconds_each(warmed(bench.home, bench.questions).ask, questions))
    assistant = warmed(bench.home, bench.questions)
    database = assistant.kb.store.database
    job = launch.start(database, bench.home, "bench", Plan(kind="quick"))
    while (now := read_job(database, job.id)).state == "running" and not now.report.get("step"):
        time.sleep(0.5)
    busy = mean(seconds_each(assistant.ask, questions))
    assert stop_job(database, job, "cancelled", ""), "the job had ended"
    time.sleep(10)  # for its process to notice
    return "An answer while a model trains", "at most 2 times", f"{busy / quiet:.2f} times"
