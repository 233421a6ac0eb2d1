"""A job's process: train a candidate, put it to the gate, and make it live if it passes."""

import os
import shutil
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from kg_store.database import Database
from kg_store.errors import Conflict, StoreError
from kg_store.jobs import Job
from kg_store.models import go_live, save_version
from ner.student import ModelError
from training.errors import TrainingError
from training.gate import compare
from training.jobs.inputs import BASE, gather
from training.jobs.monitor import Monitor
from training.jobs.plan import Plan


class Order(BaseModel):
    """Given on standard input, since the URL may hold a password."""

    database_url: str
    job: Job
    folder: Path


def work(database: Database, job: Job, folder: Path, monitor: Monitor) -> None:
    monitor.begin("preparing")
    inputs = gather(database, folder)
    monitor.note(
        f"订正过的句子 {len(inputs.corrections)} 句用来训练、{len(inputs.held_aside)} 句留作把关；"
        f"知识库名称 {sum(map(len, inputs.names.values()))} 个，"
        f"其中本站添加的 {sum(map(len, inputs.local_names.values()))} 个；提问 {len(inputs.questions)} 句"
    )
    from training.jobs.recipes import (
        make_candidate,
    )  # torch takes a while, and the job must show signs of life

    candidate = make_candidate(Plan.model_validate(job.plan), inputs, folder, monitor.begin)
    monitor.begin("gate")
    verdict = compare(folder / BASE, candidate, inputs.held_aside)
    monitor.report.base, monitor.report.verdict = inputs.base, list(verdict.rows)
    message = "通过把关。" if verdict.passed else "没通过把关：新模型比原来的差，没有启用。"
    with monitor.ending("passed" if verdict.passed else "refused", message) as connection:
        if verdict.passed:
            save_version(connection, job.id, candidate)
            with suppress(Conflict):  # an admin chose another version meanwhile, and that choice stands
                go_live(connection, job.id, replacing=inputs.live)
    shutil.rmtree(folder)


def explain(error: Exception) -> str:
    if (
        isinstance(error, TrainingError)
        and isinstance(error.__cause__, OSError | ValueError)
        and "HF_" in str(error)
    ):
        return (
            "取不到预训练模型。请检查网络，或把环境变量 HF_ENDPOINT 设为镜像地址后重启服务再点“继续”；"
            "也可以在能上网的电脑上下载模型，拷到服务器上，重新开始训练时在“预训练模型”里填它的文件夹。"
        )
    if isinstance(error, TrainingError | StoreError | ModelError):
        return f"训练失败：{error}"
    if isinstance(error, OSError):
        return f"读写文件失败（{error.strerror or error}）。请检查磁盘是否已满，再点“继续”。"
    return "训练出错了，详情见日志。"


def main() -> None:
    order = Order.model_validate_json(sys.stdin.buffer.read())
    if hasattr(os, "nice"):
        os.nice(5)  # farmers' answers come first
    database = Database(order.database_url)
    monitor = Monitor(database, order.job)
    try:
        work(database, order.job, order.folder, monitor)
    except Exception as error:
        monitor.note(traceback.format_exc())
        with monitor.ending("failed", explain(error)):
            pass


if __name__ == "__main__":
    main()
