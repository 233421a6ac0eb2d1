"""Answers that staff wrote to farmers' questions.

They are the 要点 of one topic, each under its question, so they have a history and undo like any fact.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from sqlalchemy import update

from kg_store.errors import Refused
from kg_store.graph import Graph
from kg_store.inbox import questions
from kg_store.log import Change
from kg_store.records import Entity, Statement, entity_id
from kg_store.store import Store

MAX_ANSWER = 450  # a reply has room for this much and its source
TOPIC = Entity(entity_id("topic", "本站问答"), "topic", "本站问答", "staff")
_FIELD = "要点"


def staff_answers(graph: Graph) -> tuple[Statement, ...]:
    return graph.own(TOPIC.id, _FIELD)


def save_answer(store: Store, author: str, question: str, text: str, replacing: Statement | None) -> None:
    if not (question and 0 < len(text) <= MAX_ANSWER):
        raise Refused(f"问题和回答都要填，回答最多 {MAX_ANSWER} 个字。")
    id = replacing.id if replacing else secrets.token_hex(10)
    changes = [Change(replacing, Statement(id, TOPIC.id, _FIELD, None, question, text, provenance="staff"))]
    if TOPIC.id not in store.graph.entities:
        changes.append(Change(None, TOPIC))
    store.write(author, f"回答“{question[:30]}”", changes)


@contextmanager
def askers_kept_up(store: Store) -> Iterator[None]:
    """Around an edit: those who asked get a corrected answer, and a withdrawn one is queued again."""
    before = staff_answers(store.graph)
    yield
    after = {fact.id: fact.text for fact in staff_answers(store.graph)}
    for old in before:
        if (text := after.get(old.id)) != old.text:
            revised = {"answer": text, "answered_at": datetime.now(UTC), "handled": text is not None}
            with store.database.writing() as connection:
                connection.execute(update(questions).where(questions.c.answer == old.text).values(revised))
