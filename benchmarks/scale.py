"""A graph many times the starter's, large imports, and a long stream of text."""

import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from statistics import mean

from app.runtime import DATABASE_FILE
from benchmarks.answering import TIMED, warmed
from benchmarks.common import Bench, Row, run, seconds_each
from kg_store.database import Database, sqlite_url
from kg_store.fields import NAME_FIELDS
from kg_store.log import Change, commit


def enlarge(bench: Bench) -> Path:
    """The starter graph and copies of it, each with a character of its own after every name."""
    home = Path(shutil.copytree(bench.home, bench.folder / "large"))
    with closing(sqlite3.connect(home / DATABASE_FILE)) as database, database:
        database.execute("PRAGMA cache_size = -2000000")
        last = [
            database.execute(f"SELECT max(rowid) FROM {table}").fetchone()[0]
            for table in ("entities", "statements")
        ]
        for copy in range(1, bench.copies):
            given = {"mark": chr(0x9F00 + copy), "entities": last[0], "statements": last[1]}
            database.execute(
                "INSERT INTO entities (id, type, name, provenance, source)"
                " SELECT id || :mark, type, name || :mark, provenance, source"
                " FROM entities WHERE rowid <= :entities",
                given,
            )
            database.execute(
                "INSERT INTO statements"
                " (id, subject, predicate, object, qualifier, text, position, provenance, source, pending)"
                " SELECT id || :mark, subject || :mark, predicate, object || :mark, qualifier,"
                f" CASE WHEN predicate IN {NAME_FIELDS} OR text LIKE '%。'"
                " THEN text || :mark ELSE text END,"
                " position, provenance, source, pending FROM statements WHERE rowid <= :statements",
                given,
            )
    return home


def rows(bench: Bench) -> Iterator[Row]:
    yield from _large_graph(bench)
    yield _imports(bench)
    yield from _streaming(bench)


def _large_graph(bench: Bench) -> Iterator[Row]:
    large, size = enlarge(bench), f"{bench.copies} times the graph"
    (quick, light), (slow, heavy) = (run(home, "ask", bench.questions[0]) for home in (bench.home, large))
    yield f"{size}: start-up", f"at most {bench.copies} times", f"{slow / quick:.0f} times ({slow:.0f} s)"
    yield f"{size}: memory", f"at most {bench.copies} times", f"{heavy / light:.0f} times ({heavy:.0f} MB)"
    usual = mean(seconds_each(warmed(bench.home, bench.questions).ask, bench.questions[:TIMED]))
    assistant = warmed(large, bench.questions)
    yield (
        f"{size}: an answer",
        "at most 2 times",
        f"{mean(seconds_each(assistant.ask, bench.questions[:TIMED])) / usual:.2f} times",
    )
    fact = assistant.kb.graph.own("pest:菜青虫", "防治")[0]
    start = time.perf_counter()
    with closing(Database(sqlite_url(large / DATABASE_FILE))) as elsewhere, elsewhere.writing() as connection:
        commit(connection, "bench", "edit", [Change(fact, replace(fact, text="刚刚改过。"))])
    while "刚刚改过" not in assistant.ask("菜青虫怎么防治").text:
        pass
    yield f"{size}: another process's edit shows", "1 s", f"{time.perf_counter() - start:.2f} s"


def _imports(bench: Bench) -> Row:
    times = []
    for count in (2000, 20_000):
        table = bench.folder / "table.csv"
        lines = (
            f"第{at}号斑病,病害,黄瓜,{question}\n"
            for at, question in zip(range(count), cycle(bench.questions))
        )
        table.write_text(
            "名称,类别,作物,症状\n" + "".join(line for line in lines if line.count(",") == 3),
            encoding="utf-8",
        )
        times.append(
            run(Path(shutil.copytree(bench.home, bench.folder / f"import-{count}")), "import", str(table))[0]
        )
    return (
        "Import of 20,000 rows against 2,000",
        "at most 10 times",
        f"{times[1] / times[0]:.1f} times ({times[1]:.0f} s)",
    )


def _streaming(bench: Bench) -> Iterator[Row]:
    block = "".join("，".join(bench.questions[at : at + 4]) + "。\n" for at in range(0, 6000, 4)).encode()
    results = []
    for megabytes in (1, bench.megabytes):
        (bench.folder / "text").write_bytes(block * (megabytes * 2**20 // len(block) + 1))
        with (bench.folder / "text").open("rb") as text:
            results.append(run(bench.home, "tag", stdin=text))
    (_, small), (seconds, peak) = results
    yield (
        f"`nongwen tag`, {bench.megabytes} MB",
        "constant memory",
        f"{peak:.0f} MB, against {small:.0f} MB for 1 MB; {seconds:.0f} s",
    )
