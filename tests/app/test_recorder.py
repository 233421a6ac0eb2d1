import json
import logging
from datetime import UTC, datetime, timedelta

from sqlalchemy import select

from app.web import recorder as module
from app.web.logs import JsonLines
from app.web.recorder import Recorder
from kg_store.inbox import Asked, questions


def stored(store):
    with store.database.reading() as connection:
        return connection.execute(select(questions.c.text, questions.c.helpful).order_by("at")).all()


def asked(text, **more):
    return Asked(text, "answered", "problem", **more)


def test_a_rating_may_reach_another_worker_before_its_question_is_stored(store):
    one, other = Recorder(store.database, 30), Recorder(store.database, 30)
    one.store(question := asked("问"))
    other.rate(question.id, True)
    other.rate(question.id, False)
    for recorder in (other, one, other):
        recorder.flush()
    assert stored(store) == [("问", False)]


def test_questions_past_the_retention_period_are_deleted(store):
    recorder = Recorder(store.database, 30)
    for days in (31, 29):
        recorder.store(asked(f"{days}天前", at=datetime.now(UTC) - timedelta(days)))
    recorder.flush()
    assert stored(store) == [("29天前", None)]


def test_with_no_retention_nothing_is_stored(store):
    recorder = Recorder(store.database, 0)
    recorder.flush()
    recorder.store(asked("问"))
    recorder.flush()
    assert stored(store) == []


def test_the_backlog_is_bounded(store, monkeypatch):
    monkeypatch.setattr(module, "MAX_WAITING", 2)
    recorder = Recorder(store.database, 30)
    with recorder.running():
        for text in "甲乙丙":
            recorder.store(asked(text))
    assert [text for text, _ in stored(store)] == ["甲", "乙"]


def test_a_batch_that_cannot_be_stored_does_not_block_the_next(store):
    recorder = Recorder(store.database, 30)
    for batch in ([asked("甲", id="same"), asked("乙", id="same")], [asked("丙")]):
        for each in batch:
            recorder.store(each)
        recorder.flush()
    assert stored(store) == [("丙", None)]


def test_an_exception_is_logged_without_its_message(caplog):
    try:
        raise KeyError("我家的黄瓜")
    except KeyError:
        logging.getLogger("uvicorn.error").exception("failed")
    line = JsonLines().format(caplog.records[0])
    assert "黄瓜" not in line
    assert json.loads(line)["error"] == "KeyError"
    assert json.loads(line)["stack"][0].startswith(__file__)
