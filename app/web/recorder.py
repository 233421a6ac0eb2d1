"""Stores and logs questions in batches, in a thread of its own, so that no answer waits for the database."""

import logging
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple, TypeVar

from app.web import metrics
from app.web.logs import log, logger
from kg_store import inbox
from kg_store.database import Database
from kg_store.errors import StoreError

T = TypeVar("T")
FLUSH_SECONDS = 0.5
MAX_WAITING = 10_000  # about 15 MB; past this, questions are answered and not stored
_RATING_PATIENCE = 60  # seconds for the rated question to arrive, since another worker may still hold it
_PURGE_SECONDS = 3600


class _Rating(NamedTuple):
    question: str
    helpful: bool
    until: float


def _drain(waiting: deque[T]) -> list[T]:
    return [waiting.popleft() for _ in range(len(waiting))]


class Recorder:
    def __init__(self, database: Database, retention_days: int) -> None:
        self._database = database
        self._retention = timedelta(days=retention_days)
        self._questions: deque[inbox.Asked] = deque()
        self._ratings: deque[_Rating] = deque(maxlen=MAX_WAITING)
        self._events: deque[dict[str, Any]] = deque(maxlen=MAX_WAITING)
        self._flushing = threading.Lock()
        self._next_purge = 0.0

    def store(self, asked: inbox.Asked) -> None:
        if len(self._questions) >= MAX_WAITING:
            metrics.INBOX_DROPPED.inc()
        elif self._retention:
            self._questions.append(asked)

    def rate(self, question: str, helpful: bool) -> None:
        self._ratings.append(_Rating(question, helpful, time.monotonic() + _RATING_PATIENCE))

    def log(self, **fields: Any) -> None:
        self._events.append(fields)

    def flush(self) -> None:
        """Write all that waits. What the database can't take now waits for the next time."""
        with self._flushing:
            for fields in _drain(self._events):
                log("answer", **fields)
            questions, ratings = list(self._questions), _drain(self._ratings)
            try:
                ratings = self._write(questions, ratings)
            except StoreError as error:
                metrics.INBOX_FAILURES.inc()
                log("inbox_unavailable", logging.WARNING, waiting=len(questions), cause=str(error))
                questions = []
            except Exception:  # a batch that can never be stored must not hold up those after it
                metrics.INBOX_DROPPED.inc(len(questions))
                logger.exception("inbox_failed")
                ratings = []
            for _ in questions:
                self._questions.popleft()
            self._ratings.extendleft(reversed(ratings))

    def _write(self, questions: list[inbox.Asked], ratings: list[_Rating]) -> list[_Rating]:
        """Returns the ratings to try again."""
        now = time.monotonic()
        purge = now >= self._next_purge
        if not (questions or ratings or purge):
            return []
        with self._database.writing() as connection:
            inbox.add(connection, questions)
            rated = inbox.rate(connection, {r.question: r.helpful for r in ratings})
            if purge:
                inbox.forget_before(connection, datetime.now(UTC) - self._retention)
        if purge:
            self._next_purge = now + _PURGE_SECONDS
        return [r for r in ratings if r.question not in rated and now < r.until]

    @contextmanager
    def running(self) -> Iterator[None]:
        stop = threading.Event()

        def keep_flushing() -> None:
            while not stop.wait(FLUSH_SECONDS):
                self.flush()

        threading.Thread(target=keep_flushing, name="recorder", daemon=True).start()
        try:
            yield
        finally:
            stop.set()
            self.flush()
