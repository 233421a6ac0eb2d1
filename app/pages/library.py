"""How a handler gets at the graph and its search."""

from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import HTTPException, Request

from app.pages.search import Hit, Search
from kg_store.records import Entity
from qa.knowledge import Knowledge


@contextmanager
def reading(request: Request) -> Iterator[Knowledge]:
    """The knowledge, up to date, and unchanging within the block."""
    kb: Knowledge = request.app.state.assistant.kb
    kb.store.refresh()
    with kb.store.lock:
        yield kb


def search(request: Request, typed: str, limit: int) -> list[Hit]:
    """The one search of the pages and the API. Its index is built when it is first needed."""
    state = request.app.state
    with reading(request) as kb:
        if not hasattr(state, "search"):
            state.search = Search(kb)
        return state.search.find(typed, limit)


def existing(kb: Knowledge, id: str) -> Entity:
    if id not in kb.graph.entities:
        raise HTTPException(404, "没有这个条目，可能已被合并或删除。请到知识库里搜一搜。")
    return kb.graph.entities[id]
