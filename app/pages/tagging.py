"""Paste a text, and see the names in it."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.api import MAX_TAG_TEXT
from app.chat.view import Piece, pieces
from app.pages.library import reading
from app.pages.screening import Screen
from app.pages.view import page

router = APIRouter()


@router.get("/entities/tag")
def empty_form(request: Request) -> Response:
    return tagged(request)


@router.post("/entities/tag")
def tagged(request: Request, text: Annotated[str, Form()] = "") -> Response:
    """The text is neither stored nor logged. One that is too long comes back in the form."""
    text = text.replace("\r\n", "\n")
    too_long = len(text) > MAX_TAG_TEXT
    mentions = [] if too_long else request.app.state.assistant.tag([text])[0]
    with reading(request) as kb:
        screen = Screen(kb)
        names = [
            (
                m["offset"],
                Piece(m["mention"], m["type"], m["entity"] if m["entity"] in kb.graph.entities else None),
            )
            for m in mentions
        ]
        by_type: dict[str | None, dict[Piece, None]] = {}
        for _, name in names:
            by_type.setdefault(name.type, {})[name] = None
        pesticides = dict.fromkeys([] if too_long else kb.guard.pesticides_in(text))
        return page(
            request,
            screen,
            "tag",
            status_code=413 if too_long else 200,
            text=text,
            most=MAX_TAG_TEXT,
            pieces=list(pieces(text, names)),
            by_type=by_type,
            forbidden=[id for id in pesticides if screen.bans(id)],
        )
