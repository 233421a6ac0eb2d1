"""Two entities: side by side, and how they are connected."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from app.pages.browsing import MAX_QUERY
from app.pages.facts import facts_of
from app.pages.library import reading, search
from app.pages.screening import Screen
from app.pages.view import page
from kg_store.network import Network, other_end
from ner.normalise import normalise
from qa.knowledge import Knowledge

router = APIRouter()
_MOST_CHOICES = 8


@dataclass(frozen=True, slots=True)
class Choice:
    """What was typed for one side: the entity `id` if that is certain, or else some `options`."""

    typed: str
    id: str | None
    options: list[str]


def _choice(request: Request, kb: Knowledge, typed: str) -> Choice:
    """An id, or a name or an alias that one entity has. Anything less is never guessed."""
    typed = typed.strip()
    ids = (typed,) if typed in kb.graph.entities else kb.names.exact.get(normalise(typed))
    ids = tuple(id for id in ids if kb.name(id) == typed) or ids
    if len(ids) == 1:
        return Choice(typed, ids[0], [])
    return Choice(typed, None, [hit.entity.id for hit in search(request, typed[:MAX_QUERY], _MOST_CHOICES)])


@router.get("/entities/compare")
def compare(request: Request, a: str = "", b: str = "") -> Response:
    with reading(request) as kb:
        screen, one, other = Screen(kb), _choice(request, kb, a), _choice(request, kb, b)
        ids = [side.id for side in (one, other) if side.id]
        sides = [facts_of(kb, screen, id).sections for id in ids]
        notes = [s for id in ids for s in kb.graph.own(id, "区别") if {s.subject, s.object} == set(ids)]
        return page(
            request,
            screen,
            "compare",
            one=one,
            other=other,
            sides=sides,
            fields=[field for field in dict.fromkeys(f for side in sides for f in side) if field != "区别"],
            notes=[note for note in screen.shown(notes) if note.text],
        )


@router.get("/entities/path")
def path(request: Request, a: str = "", b: str = "") -> Response:
    with reading(request) as kb:
        screen, one, other = Screen(kb), _choice(request, kb, a), _choice(request, kb, b)
        steps = []
        if (at := one.id) and other.id:
            for relation in Network(kb.graph, screen.allows).path(at, other.id):
                at = other_end(relation, at)
                steps.append((relation, at))
        return page(request, screen, "path", one=one, other=other, steps=steps)
