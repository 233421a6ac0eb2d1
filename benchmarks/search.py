"""Time the entity search on the starter's names, multiplied: `python -m benchmarks.search [TIMES]`."""

import random
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

from app.pages.search import Search, pinyin
from kg_store.database import Database, sqlite_url
from kg_store.graph import Graph
from kg_store.records import Entity
from kg_store.store import Store
from ner.lexicon import Lexicon
from qa.reading.names import Names


def multiplied(times: int) -> Any:
    """What the search reads of the knowledge. Each copy of a name has one more character at its end."""
    with TemporaryDirectory() as folder:
        store = Store(Database(sqlite_url(Path(folder) / "starter.db")))
        store.database.close()
    starter, names = store.graph, Names(store.graph)
    marks = ["", *(chr(0x4E00 + 7 * copy) for copy in range(1, times))]
    exact: Lexicon[str] = Lexicon()
    for mark in marks:
        for name in names.exact:
            for id in names.exact.get(name):
                exact.add(name + mark, id + mark)
    entities = (
        Entity(e.id + mark, e.type, e.name + mark) for mark in marks for e in starter.entities.values()
    )
    return SimpleNamespace(graph=Graph(entities, ()), names=SimpleNamespace(exact=exact))


def main(times: int) -> None:
    kb = multiplied(times)
    names = list(kb.names.exact)
    started = time.process_time()
    search = Search(kb)
    search.find("a", 1)
    print(
        f"{len(kb.graph.entities)} entities, {len(names)} names; index {time.process_time() - started:.2f} s"
    )
    sample = random.Random(0).sample([name for name in names if not name[0].isascii()], 15)
    for kind, spell in (("characters", str), ("pinyin", pinyin)):
        taken = []
        for typed in (text[:end] for text in map(spell, sample) for end in range(1, min(len(text), 8) + 1)):
            started = time.process_time()
            search.find(typed, 40)
            taken.append(1000 * (time.process_time() - started))
        print(
            f"{kind}: {len(taken)} keys, median {statistics.median(taken):.1f} ms, most {max(taken):.1f} ms"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
