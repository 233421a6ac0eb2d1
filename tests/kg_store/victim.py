"""`victim.py WORK DATABASE STARTER RUN`: write until killed, printing each write that is acknowledged."""

import sys
from dataclasses import replace
from itertools import count
from pathlib import Path

import alembic.command  # noqa: F401  (imported now, so that a kill lands in the migration and not in this)

from kg_store import jobs, models
from kg_store.database import Database, read_settings, sqlite_url
from kg_store.importers.files import File
from kg_store.importers.plan import apply, plan
from kg_store.log import Change
from kg_store.store import Store

ROWS = 40


def edit(store, run, number):
    """Two facts change together."""
    old = [store.graph.own("crop:黄瓜", field)[0] for field in ("温度", "土壤")]
    store.write("staff", "edit", [Change(fact, replace(fact, text=f"{run}.{number}")) for fact in old])


def import_table(store, run, number):
    rows = "".join(f"第{run}批{number}号{row}斑病,病害,黄瓜,叶上有斑。\n" for row in range(ROWS))
    table = File("table.csv", f"名称,类别,作物,症状\n{rows}".encode())
    apply(store, plan(store, [table], lambda texts: [[] for _ in texts]), "staff")


def switch_model(store, run, number):
    folder = Path(sys.argv[2]).with_name("model")
    folder.mkdir(exist_ok=True)
    (folder / "model.onnx").write_text(f"{run}.{number}" + " " * 200_000)
    for job in jobs.recent_jobs(store.database, jobs.jobs.c.state == "running"):
        jobs.stop_job(store.database, job, "interrupted", "")
    job = jobs.create_job(store.database, "admin", {})
    with store.database.writing() as connection:
        models.save_version(connection, job.id, folder)
        models.go_live(connection, job.id, models.succession(read_settings(connection))[-1])


def main(work, path, starter, run):
    if work == "migration":
        print("ready", flush=True)
        for number in count():
            Store(Database(sqlite_url(Path(f"{path}.{run}.{number}.db"))), Path(starter)).database.close()
            print(number, flush=True)
    store = Store(Database(sqlite_url(Path(path))), Path(starter))
    print("ready", flush=True)
    for number in count():
        {"edit": edit, "import": import_table, "model": switch_model}[work](store, run, number)
        print(number, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
