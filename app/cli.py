"""The `nongwen` command. Each command lives in `app.commands` and imports what is heavy only when it runs."""

import sys
from collections.abc import Sequence

import typer

from app.commands import accounts, answers, ask, fishery, knowledge, serve, soil, store, tag, train
from app.errors import UserError
from kg_store.errors import StoreError

cli = typer.Typer(
    help="农问：离线的农业问答助手。",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
cli.command()(ask.ask)
cli.command()(tag.tag)
for module in (serve, knowledge, accounts, store):
    cli.add_typer(module.commands)
cli.add_typer(soil.commands, name="soil")
cli.add_typer(fishery.commands, name="fishery")
cli.add_typer(train.train, name="train")
train.evaluate.command()(answers.answers)
cli.add_typer(train.evaluate, name="eval")


def main(arguments: Sequence[str] | None = None) -> None:
    try:
        cli(arguments, prog_name="nongwen")
    except (UserError, StoreError) as error:
        sys.exit(str(error))
