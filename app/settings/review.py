"""The queues of names that only the student found, and of facts that wait for a decision."""

from fastapi import APIRouter, Response
from sqlalchemy import Row

from app.settings.visit import PAGE_SIZE, Staff, Visit
from kg_store import review
from kg_store.drafts import Draft
from kg_store.editing import stamp
from kg_store.errors import Refused
from kg_store.fields import ALIAS, FIELDS

router = APIRouter()


def unknown_names(visit: Visit) -> list[Row]:
    """An accepted name leaves the queue because the graph knows it, so an undo brings it back."""
    with visit.reading() as connection:
        return [row for row in review.new_names(connection) if not visit.named(row.name)]


@router.get("/names")
def names_queue(visit: Staff) -> Response:
    return visit.page("names", names=unknown_names(visit)[visit.skipped :], types=FIELDS)


@router.post("/names/alias")
def accept_as_alias(visit: Staff) -> Response:
    editor, name = visit.editor, visit.field("name")
    entity = editor.checker.find(visit.field("target"), frozenset(FIELDS))
    editor.add_fact(entity.id, Draft(ALIAS, name))
    return visit.done(f"“{name}”已是“{entity.name}”的别名。", "/names")


@router.post("/names/reject")
def reject_name(visit: Staff) -> Response:
    with visit.writing() as connection:
        review.reject_name(connection, visit.field("name"))
    return visit.done("已驳回，它不会再出现在这里。", "/names")


@router.get("/facts")
def facts_queue(visit: Staff) -> Response:
    with visit.reading() as connection:
        facts, total = review.pending_facts(connection, PAGE_SIZE + 1, visit.skipped)
    visit.store.catch_up()
    return visit.page("facts", facts=facts, total=total, stamp=stamp)


@router.post("/facts")
def settle_facts(visit: Staff) -> Response:
    chosen = {id: seen for seen, _, id in (value.partition(" ") for value in visit.fields("fact"))}
    if not chosen:
        raise Refused("请先勾选要处理的内容。")
    accept = visit.field("decision") == "accept"
    visit.editor.settle(chosen, accept)
    return visit.done(f"已{'通过' if accept else '驳回'} {len(chosen)} 条。", "/facts")
