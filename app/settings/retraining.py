"""Admins start and watch training jobs, and choose the model that serves."""

from typing import Any

from fastapi import APIRouter, Response
from pydantic import ValidationError

from app.live_model import LiveStudent, load_version
from app.settings.chart import chart
from app.settings.visit import Admin, Visit
from kg_store import jobs, labelled, models
from kg_store.errors import Refused
from ner.student import ModelError
from training.jobs import launch
from training.jobs.plan import BUDGETS, Plan, estimate_seconds, model_configs
from training.jobs.report import STAGE_LABELS, Report
from training.jobs.uploads import add_corpus

router = APIRouter()
api = APIRouter()


def live_student(visit: Visit) -> LiveStudent:
    student = visit.assistant.student
    assert isinstance(student, LiveStudent)
    student.follow()
    return student


@api.get("/api/admin/jobs")
def list_jobs(visit: Admin) -> list[dict[str, Any]]:
    """The latest training jobs, newest first."""
    return [
        {
            **{key: getattr(job, key) for key in ("id", "state", "author", "started", "message", "plan")},
            **Report.model_validate(job.report).model_dump(exclude={"log", "curves"}),
        }
        for job in jobs.recent_jobs(visit.database)
    ]


@router.get("/training")
def training_page(visit: Admin) -> Response:
    with visit.reading() as connection:
        corpora, corrections = labelled.list_corpora(connection), labelled.count_corrections(connection)
        stored = models.stored_versions(connection)
    sizes = [(corpus.sentences, corpus.characters) for corpus in corpora]
    teachers, students = model_configs()
    plans = [
        Plan.model_validate({"kind": "full", "teacher": t, "budget": b}) for t in teachers for b in BUDGETS
    ]
    return visit.page(
        "training",
        jobs=jobs.recent_jobs(visit.database),
        versions=jobs.recent_jobs(visit.database, jobs.jobs.c.id.in_(stored), limit=len(stored)),
        order=models.succession(visit.store.settings),
        student=live_student(visit),
        missing=launch.missing_extra(),
        corpora=corpora,
        corrections=corrections,
        teachers=teachers,
        students=students,
        estimates={(plan.teacher, plan.budget): estimate_seconds(plan, sizes, corrections) for plan in plans},
    )


@router.post("/training/start")
def start(visit: Admin) -> Response:
    try:
        plan = Plan.model_validate({key: visit.field(key) for key in Plan.model_fields if visit.field(key)})
    except ValidationError as error:
        raise Refused("训练的选项不对。请刷新页面再试。") from error
    job = launch.start(visit.database, visit.request.app.state.config.home, visit.author, plan)
    return visit.done("训练开始了。关掉这个页面也不会中断。", "/job", id=job.id)


@router.get("/job")
def job_page(visit: Admin) -> Response:
    job = jobs.read_job(visit.database, visit.number("id"))
    report = Report.model_validate(job.report)
    return visit.page(
        "job",
        job=job,
        report=report,
        stages=STAGE_LABELS,
        charts={stage: chart(points) for stage, points in report.curves.items()},
        resumable=job.state in jobs.RESUMABLE and job.id == jobs.recent_jobs(visit.database, limit=1)[0].id,
        live=models.succession(visit.store.settings)[-1],
    )


@router.post("/job/cancel")
def cancel(visit: Admin) -> Response:
    job = jobs.read_job(visit.database, visit.number("id"))
    stopped = jobs.stop_job(visit.database, job, "cancelled", f"{visit.author} 取消了训练。")
    return visit.done("已取消。" if stopped else "这次训练已经结束了。", "/job", id=job.id)


@router.post("/job/resume")
def resume(visit: Admin) -> Response:
    job = launch.resume(visit.database, visit.request.app.state.config.home, visit.number("id"))
    return visit.done("训练继续了。", "/job", id=job.id)


@router.post("/model/use")
def use_version(visit: Admin) -> Response:
    version = visit.number("version")
    try:
        load_version(visit.database, version)
    except ModelError as error:
        raise Refused(f"第 {version} 版模型不存在或已损坏，没有启用。") from error
    with visit.writing() as connection:
        models.go_live(connection, version, replacing=visit.number("live"))
    return visit.done("已换用这个版本。", "/training")


@router.post("/model/rollback")
def roll_back(visit: Admin) -> Response:
    models.roll_back(visit.database, replacing=visit.number("live"))
    return visit.done("已回退到上一个版本。", "/training")


@router.post("/model/delete")
def delete_version(visit: Admin) -> Response:
    models.delete_version(visit.database, visit.number("version"))
    return visit.done("这个版本已删除。", "/training")


@router.post("/corpus/add")
def upload_corpus(visit: Admin) -> Response:
    count, types = add_corpus(visit.database, visit.upload())
    return visit.done(f"语料已保存：{count} 句，类别有 {'、'.join(types)}。", "/training")


@router.post("/corpus/delete")
def delete_corpus(visit: Admin) -> Response:
    with visit.writing() as connection:
        labelled.delete_corpus(connection, visit.number("id"))
    return visit.done("语料已删除。", "/training")
