"""Start a job's process from the server."""

import os
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from kg_store.database import Database
from kg_store.errors import Refused, StoreError
from kg_store.jobs import Job, create_job, read_job, resume_job, stop_job
from training.extra import TRAIN_EXTRA
from training.jobs.plan import Plan, model_configs
from training.jobs.worker import Order

_ROOT = Path(__file__).parents[2]


def missing_extra() -> str | None:
    """What to tell the admin, if this install can't train."""
    if missing := [name for name in TRAIN_EXTRA if find_spec(name) is None]:
        return f"还没装训练组件（缺 {missing[0]}）。请在程序文件夹里运行 pip install '.[train]'。"
    return None


def start(database: Database, home: Path, author: str, plan: Plan) -> Job:
    teachers, students = model_configs()
    if plan.teacher not in teachers or plan.student not in students:
        raise Refused("没有这个模型配置。")
    if advice := missing_extra():
        raise Refused(advice)
    job = create_job(database, author, plan.model_dump())
    shutil.rmtree(home / "jobs", ignore_errors=True)  # only the latest job can be resumed
    return _spawn(database, home, job)


def resume(database: Database, home: Path, id: int) -> Job:
    """On a replica other than the one that began it, the job starts over."""
    if advice := missing_extra():
        raise Refused(advice)
    return _spawn(database, home, resume_job(database, id))


def _spawn(database: Database, home: Path, job: Job) -> Job:
    url = database.engine.url.render_as_string(hide_password=False)
    order = Order(database_url=url, job=job, folder=home.resolve() / "jobs" / str(job.id))
    spare_a_core = {"OMP_NUM_THREADS": str(max(1, (os.cpu_count() or 1) - 1))}

    def watch() -> None:
        try:
            subprocess.run(
                [sys.executable, "-m", "training.jobs.worker"],
                input=order.model_dump_json().encode(),
                cwd=_ROOT,
                env={**spare_a_core, **os.environ},
                check=False,
            )
        finally:
            with suppress(StoreError):  # then the job's silence will tell
                stop_job(database, job, "interrupted", "训练进程意外退出了，可能是内存不够。")
                if read_job(database, job.id).state == "cancelled":
                    shutil.rmtree(order.folder, ignore_errors=True)

    threading.Thread(target=watch, daemon=True).start()
    return job
