"""The front page of the 知识库: search, and lists by category, crop or relation."""

from math import ceil
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request, Response

from app.pages import lists
from app.pages.library import existing, reading, search
from app.pages.screening import Screen
from app.pages.view import page
from kg_store.fields import GROWN, PROBLEMS, TYPE_LABELS
from ner.gazetteer import gazetteer
from ner.normalise import normalise

router = APIRouter()
MAX_QUERY = 100
MOST_HITS = 40
PAGE_SIZE = 60
Typed = Annotated[str, Query(max_length=MAX_QUERY)]


def _results(request: Request, template: str, q: str) -> Response:
    """A text that is no name, such as 西红柿得了早疫病, gives the entities that it mentions."""
    q = q.strip()
    with reading(request) as kb:
        hits = search(request, q, MOST_HITS)
        mentions = request.app.state.assistant.tag([q])[0] if q and not hits else []
        return page(
            request,
            Screen(kb),
            template,
            q=q,
            hits=hits,
            full=len(hits) == MOST_HITS,
            mentioned=list(dict.fromkeys(m["entity"] for m in mentions if m["entity"])),
            places=[d for found in gazetteer().find(normalise(q)) for d in found.divisions][:8],
            counts={type: len(kb.graph.of_type(type)) for type in TYPE_LABELS},
            crops=kb.derived(lists.crops_by_group),
        )


@router.get("/entities")
def front(request: Request, q: Typed = "") -> Response:
    return _results(request, "front", q)


@router.get("/entities/results")
def results(request: Request, q: Typed = "") -> Response:
    """The part of the front page that pages.js replaces as one types."""
    return _results(request, "results", q)


@router.get("/entities/list")
def listing(
    request: Request,
    type: str = "",
    crop: str = "",
    to: str = "",
    by: str = "",
    number: Annotated[int, Query(alias="page", ge=1, le=10**6)] = 1,
) -> Response:
    """Entities of a `type`, problems of a `crop`, or those that point `to` an entity `by` a relation."""
    with reading(request) as kb:
        screen = Screen(kb)
        if to:
            ids = list(lists.pointing(kb, screen, existing(kb, to).id, by))
        elif crop and existing(kb, crop).type in GROWN and type in ("", *PROBLEMS):
            ids = lists.problems(kb, crop, type)
        elif type in TYPE_LABELS and not crop:
            ids = kb.derived(lists.category, type)
        else:
            raise HTTPException(404, "没有这个分类。")
        pages = max(1, ceil(len(ids) / PAGE_SIZE))
        number = min(number, pages)
        return page(
            request,
            screen,
            "list",
            ids=ids[(number - 1) * PAGE_SIZE : number * PAGE_SIZE],
            total=len(ids),
            number=number,
            pages=pages,
            chosen={"type": type, "crop": crop, "to": to, "by": by},
            problem_types=[type for type in TYPE_LABELS if type in PROBLEMS],
            crops=kb.derived(lists.crops_by_group),
        )
