"""The HTTP API. docs/api.md describes it."""

from dataclasses import asdict, dataclass, field
from datetime import date
from typing import Annotated, Any, Literal

from fastapi import APIRouter, HTTPException, Path, Query, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import BaseModel, Field
from pydantic_core import to_json

from app.pages.library import search
from app.web import metrics
from kg_store.fields import ALIAS
from kg_store.graph import Graph
from kg_store.records import Entity, Provenance, Statement
from ner.mention import PublicMention
from qa.query import MAX_QUESTION, Context
from qa.reply import Reply

MAX_TAG_TEXT = 20_000


class Refusal(BaseModel):
    detail: str


router = APIRouter(
    responses={
        400: {"model": Refusal, "description": "The body is not JSON, or is nested too deeply."},
        413: {"model": Refusal, "description": "The body is over 1 MB."},
        429: {"model": Refusal, "description": "Too many requests from this address."},
    }
)


class Question(BaseModel):
    question: str = Field(
        description=f"Over {MAX_QUESTION} characters, the reply asks for a shorter one.",
        examples=["玉米螟打什么药？"],
    )
    context: Context | None = Field(None, description="The last reply's `context`.", examples=[{}])
    today: date | None = Field(None, description="Sets the season. Bans follow the server's date.")


class Text(BaseModel):
    text: str = Field(max_length=MAX_TAG_TEXT, examples=["番茄早疫病可用代森锰锌防治"])


@dataclass(frozen=True, slots=True)
class Fact:
    """A statement about `subject`: a `text`, or a relation to the entity `object`."""

    subject: str
    predicate: str
    object: str | None
    qualifier: str
    text: str
    provenance: Provenance
    source: str

    @classmethod
    def of(cls, s: Statement) -> "Fact":
        return cls(s.subject, s.predicate, s.object, s.qualifier, s.text, s.provenance, s.source)


@dataclass(frozen=True, slots=True)
class EntityInFull(Entity):
    aliases: list[str] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    incoming: list[Fact] = field(default_factory=list)


def _in_full(graph: Graph, id: str) -> EntityInFull:
    return EntityInFull(
        **asdict(graph.entities[id]),
        aliases=[s.text for s in graph.own(id, ALIAS)],
        facts=[Fact.of(s) for found in graph.about(id).values() for s in found if s.predicate != ALIAS],
        incoming=[Fact.of(s) for found in graph.towards(id).values() for s in found],
    )


class Health(BaseModel):
    status: Literal["ok"] = "ok"
    entities: int


def _json(value: Any) -> Response:
    """Our own records need no second validation on their way out."""
    return Response(to_json(value), media_type="application/json")


@router.post("/api/ask", response_model=Reply)
async def ask(body: Question, request: Request) -> Response:
    """Answer a question. Send each reply's `context` with the next one to hold a conversation."""
    return _json(request.app.state.desk.ask(body.question, body.context, body.today)[0])


@router.post("/api/tag", response_model=list[PublicMention])
def tag(body: Text, request: Request) -> Response:
    """Find the names in a text, and link those that the graph knows."""
    return _json(request.app.state.assistant.tag([body.text])[0])


@router.get("/api/entities", response_model=list[Entity])
def find_entities(
    request: Request,
    q: Annotated[str, Query(max_length=100, description="Part of a name, an alias or its pinyin.")] = "",
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
) -> Response:
    """Search the graph, the best match first."""
    return _json([hit.entity for hit in search(request, q, limit)])


@router.get(
    "/api/entities/{id:path}",
    response_model=EntityInFull,
    responses={404: {"model": Refusal, "description": "No entity has this id."}},
)
def entity(id: Annotated[str, Path(examples=["pest:玉米螟"])], request: Request) -> Response:
    """An entity's own statements, and the relations that point at it. These are records, not advice."""
    store = request.app.state.assistant.kb.store
    store.refresh()
    with store.lock:
        if id not in store.graph.entities:
            raise HTTPException(404, "没有这个条目。")
        return _json(_in_full(store.graph, id))


@router.get("/healthz")
async def health(request: Request) -> Health:
    """Whether this worker can answer, which it can even while the database is down."""
    return Health(entities=len(request.app.state.assistant.kb.graph.entities))


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
def prometheus_metrics() -> Response:
    """Counts and timings over all workers, in Prometheus's format."""
    return Response(metrics.exposition(), media_type=CONTENT_TYPE_LATEST)
