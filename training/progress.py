"""Show a run's events as a progress bar with the time left."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID

from training.events import Event, Listener


@contextmanager
def progress_bar() -> Iterator[Listener]:
    """Dev checks are also printed as lines, so that a log file has them."""
    columns = "{task.description}", BarColumn(), MofNCompleteColumn(), "{task.fields[note]}"
    tasks: dict[str, TaskID] = {}
    with Progress(*columns, console=Console(stderr=True), refresh_per_second=1) as bar:

        def show(event: Event) -> None:
            if event.stage not in tasks:
                tasks[event.stage] = bar.add_task(event.stage, total=event.steps, note="")
            note = f"{timedelta(seconds=round(event.seconds_left))} left"
            note += "" if event.loss is None else f", loss {event.loss:.3f}"
            bar.update(tasks[event.stage], completed=event.step, note=note)
            if event.dev_f1 is not None:
                bar.console.print(f"step {event.step}/{event.steps}: dev F1 {event.dev_f1:.2f}, {note}")

        yield show
