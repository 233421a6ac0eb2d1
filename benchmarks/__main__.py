"""`make bench`: one table of speed and size. Times are ratios within the run, on distinct questions."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from benchmarks import answering, scale, serving
from benchmarks.common import Bench


def main(
    only: Annotated[list[str] | None, typer.Option(help="answering, serving or scale.")] = None,
    copies: Annotated[
        int, typer.Option(min=2, help="How many times the starter's size the large graph is.")
    ] = 100,
    megabytes: Annotated[int, typer.Option(min=2, help="How much text `nongwen tag` streams.")] = 100,
) -> None:
    table = Table("What", "Target", "Measured", box=box.MARKDOWN)
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), copies, megabytes)
        for part in (answering, serving, scale):
            if not only or part.__name__.rpartition(".")[2] in only:
                for row in part.rows(bench):
                    table.add_row(*row)
    Console(width=200).print(table)


typer.run(main)
