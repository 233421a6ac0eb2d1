"""The queue of soil values that were extracted from documents."""

from fastapi import APIRouter, Response

from app.settings.visit import PAGE_SIZE, Staff
from kg_store.errors import Refused
from kg_store.soil import findings

router = APIRouter(prefix="/soil")


@router.get("")
def queue(visit: Staff) -> Response:
    pending = findings.pending(visit.database, PAGE_SIZE + 1, visit.skipped)
    return visit.page("soil", findings=pending, total=findings.count_pending(visit.database))


@router.post("")
def settle(visit: Staff) -> Response:
    ids = visit.fields("finding")
    if visit.field("decision") != "accept":
        findings.reject(visit.database, visit.author, ids)
        return visit.done(f"已驳回 {len(ids)} 个数值。", "/soil")
    try:
        value = float(visit.field("value")) if visit.field("value") else None
    except ValueError as error:
        raise Refused("改正的数值要写成数字。") from error
    findings.approve(visit.database, visit.author, ids, value, visit.field("place"))
    return visit.done(f"已通过 {len(ids)} 个数值。", "/soil")
