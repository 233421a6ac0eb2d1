"""Counts and timings for Prometheus. Every label comes from a fixed list, so none can hold a question."""

import os
from typing import Literal, get_args

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.web.workers import METRICS_FOLDER
from qa.reply import Status

Channel = Literal["chat", "api"]

_registry = CollectorRegistry()
_answers = Counter("nongwen_answers", "Replies given.", ["channel", "status"], registry=_registry)
_responses = Counter("nongwen_responses", "HTTP responses.", ["code"], registry=_registry)
_refusals = Counter("nongwen_refusals", "Requests refused at a limit.", ["limit"], registry=_registry)
_ratings = Counter("nongwen_ratings", "Replies that farmers rated.", ["helpful"], registry=_registry)

# Each series is made now: with several workers it takes room in a file, and the disk may fill up later.
ANSWERS = {(c, s): _answers.labels(c, s) for c in get_args(Channel) for s in get_args(Status)}
RESPONSES = {hundreds: _responses.labels(f"{hundreds}xx") for hundreds in range(1, 6)}
REFUSALS = {limit: _refusals.labels(limit) for limit in ("rate", "size", "json")}
RATINGS = {helpful: _ratings.labels(str(helpful).lower()) for helpful in (True, False)}
ANSWER_SECONDS = Histogram(
    "nongwen_answer_seconds",
    "Time from question to reply.",
    buckets=(0.001, 0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.3, 1),
    registry=_registry,
)
INBOX_FAILURES = Counter("nongwen_inbox_failures", "Failed tries to store questions.", registry=_registry)
INBOX_DROPPED = Counter("nongwen_inbox_dropped", "Questions that were never stored.", registry=_registry)


def exposition() -> bytes:
    """The sums over all workers, whichever of them is asked."""
    if METRICS_FOLDER not in os.environ:
        return generate_latest(_registry)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)
    return generate_latest(registry)


class CountResponses:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_and_count(message: Message) -> None:
            if message["type"] == "http.response.start":
                RESPONSES[message["status"] // 100].inc()
            await send(message)

        try:
            await self._app(scope, receive, send_and_count)
        except Exception:  # the 500 is sent from further out
            RESPONSES[5].inc()
            raise
