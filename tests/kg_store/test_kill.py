"""kill -9 at random moments. The soak run is `SOAK_KILLS=50 pytest tests/kg_store/test_kill.py`."""

import os
import random
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from kg_store import models
from kg_store.database import Database, sqlite_url
from kg_store.store import Store

KILLS = int(os.environ.get("SOAK_KILLS", "2"))
VICTIM = Path(__file__).with_name("victim.py")


def whole_edit(store, run, acknowledged, tmp_path):
    (warmth,), (soil,) = (store.graph.words("crop:黄瓜", field) for field in ("温度", "土壤"))
    assert warmth == soil
    assert warmth in (f"{run}.{acknowledged - 1}", f"{run}.{acknowledged}")


def whole_import(store, run, acknowledged, tmp_path):
    tables = Counter(store.graph.name(id).partition("号")[0] for id in store.graph.of_type("disease"))
    assert set(tables.values()) == {40}
    assert f"第{run}批{acknowledged - 1}" in tables


def whole_model(store, run, acknowledged, tmp_path):
    models.unpack_version(store.database, models.succession(store.settings)[-1], tmp_path / "live")
    assert (tmp_path / "live" / "model.onnx").read_text().strip() in (
        f"{run}.{acknowledged - 1}",
        f"{run}.{acknowledged}",
    )


def whole_starter(store, run, acknowledged, tmp_path):
    assert store.graph.words("crop:黄瓜", "温度") == ["原样"]
    assert store.seq == 3


@pytest.mark.parametrize(
    ("work", "check"),
    [("edit", whole_edit), ("import", whole_import), ("model", whole_model), ("migration", whole_starter)],
)
def test_the_store_opens_and_keeps_what_it_acknowledged(tmp_path, work, check):
    starter, path = tmp_path / "starter", tmp_path / "station.db"
    starter.mkdir()
    (starter / "sources.yaml").write_text("{}")
    (starter / "all.yaml").write_text("- {名称: 黄瓜, 类别: 作物, 温度: 原样, 土壤: 原样}", encoding="utf-8")
    moments = random.Random(work)
    for run in range(KILLS):
        with subprocess.Popen(
            [sys.executable, VICTIM, work, path, starter, str(run)], stdout=subprocess.PIPE
        ) as victim:
            assert [victim.stdout.readline().strip() for _ in range(2)] == [b"ready", b"0"]
            time.sleep(moments.uniform(0, 0.12))
            assert victim.poll() is None
            victim.kill()
            acknowledged = 1 + len(victim.stdout.readlines())
        killed = Path(f"{path}.{run}.{acknowledged}.db") if work == "migration" else path
        with closing(Database(sqlite_url(killed))) as database:
            check(Store(database, starter), run, acknowledged, tmp_path)
            with database.reading() as connection:
                assert connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
