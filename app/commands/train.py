"""`nongwen train` and `nongwen eval`. Torch is imported inside the commands that need it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from training.extra import TRAIN_EXTRA

train = typer.Typer(help="Train the tagger. Needs the train extra.", no_args_is_help=True)
evaluate = typer.Typer(no_args_is_help=True)

Data = Annotated[Path, typer.Option(help="The folder that holds the corpora.")]
Out = Annotated[Path, typer.Option(help="The model folder to write. An unfinished run in it is resumed.")]
Named = Annotated[str, typer.Option("--config", help="A shipped config's name, or a YAML file.")]
Changes = Annotated[list[str] | None, typer.Option("--set", help="Change a setting, such as fit.epochs=3.")]
Teacher = Annotated[Path, typer.Option("--teacher", help="The teacher's model folder.")]
Model = Annotated[Path | None, typer.Option(help="A model folder; by default the shipped student.")]


@contextmanager
def _plain_errors() -> Iterator[None]:
    from ner.student import ModelError
    from training.errors import TrainingError

    try:
        yield
    except (TrainingError, ModelError, OSError) as error:
        sys.exit(str(error))
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in TRAIN_EXTRA:
            raise
        sys.exit(f"This needs {error.name}, which comes with the train extra: pip install 'nongwen[train]'")


def _run(name: str, changes: list[str] | None, data: Path, out: Path, teacher: Path | None = None) -> None:
    with _plain_errors():
        from training.config import load_config
        from training.progress import progress_bar

        config = load_config(name, changes or [])
        from training import run

        with progress_bar() as listener:
            card = run.train(config, data, out, teacher, listener=listener)
    typer.echo(", ".join([f"Saved {out}", *(f"{name} {value}" for name, value in card.scores.items())]))


@train.command("teacher")
def train_teacher(data: Data, out: Out, config: Named = "teacher", changes: Changes = None) -> None:
    """Train a BERT teacher."""
    _run(config, changes, data, out)


@train.command("student")
def train_student(data: Data, out: Out, config: Named = "student", changes: Changes = None) -> None:
    """Train a student on the labels alone."""
    _run(config, changes, data, out)


@train.command()
def distill(
    data: Data, teacher: Teacher, out: Out, config: Named = "student", changes: Changes = None
) -> None:
    """Train a student on the labels and a teacher's outputs."""
    _run(config, changes, data, out, teacher)


@train.command()
def release(data: Data, out: Annotated[Path, typer.Option(help="Gets teacher/ and student/.")]) -> None:
    """Rebuild the shipped student: train the teacher, unless it is finished, and distil it."""
    with _plain_errors():
        from training.folder import is_finished
    if not is_finished(out / "teacher"):
        _run("teacher", None, data, out / "teacher")
    _run("student", None, data, out / "student", out / "teacher")


@train.command()
def replay(
    teacher: Teacher,
    out: Annotated[Path, typer.Option(help="The .markup file to write.")],
    count: Annotated[int, typer.Option(min=2, help="How many sentences.")] = 4000,
) -> None:
    """Have a teacher label our own text, as a replay set for quick updates."""
    with _plain_errors():
        from training.replay import write_replay

        write_replay(teacher, out, count)


@evaluate.callback()
def _group() -> None:
    """Score the tagger or the answers."""


@evaluate.command()
def tagger(
    files: Annotated[
        list[Path] | None, typer.Argument(help="Labelled files; by default the gate set.")
    ] = None,
    model: Model = None,
    seen: Annotated[
        list[Path] | None, typer.Option(help="A training file; other names count as unseen.")
    ] = None,
    errors: Annotated[int, typer.Option(min=0, help="How many of the worst sentences to show.")] = 5,
) -> None:
    """Exact-span F1 by type, macro and micro, recall of unseen names, and the worst errors."""
    with _plain_errors():
        from ner.student import SHIPPED
        from training import evaluate as scoring
        from training.card import Card
        from training.own_text import GATE_FILES
        from training.report import report

        card = Card.read(model or SHIPPED)
        golds = {path: scoring.read_gold(path, card) for path in files or GATE_FILES}
        known = scoring.names_in(seen) if seen else None
        predict = scoring.predictor(model or SHIPPED)
        for path, sentences in golds.items():
            typer.echo(f"{path.name}: {len(sentences)} sentences")
            typer.echo(report(scoring.evaluate(predict, sentences), known, errors))
