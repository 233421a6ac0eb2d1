"""Where the chat and the API take a question: it is answered, counted, and left for the recorder."""

import time
from datetime import date

from app.web import metrics
from app.web.recorder import Recorder
from kg_store.inbox import Asked
from qa.assistant import Assistant
from qa.query import MAX_QUESTION, Context
from qa.reply import Reply


class Desk:
    """An answer takes about a millisecond and waits for no write, so handlers call it on the event loop."""

    def __init__(self, assistant: Assistant, recorder: Recorder) -> None:
        self.assistant = assistant
        self.recorder = recorder

    def ask(
        self, question: str, context: Context | None, today: date | None = None, visitor: str | None = None
    ) -> tuple[Reply, str]:
        """The reply, and the id by which to rate it. Only the chat has a `visitor`."""
        started = time.perf_counter()
        reply = self.assistant.ask(question, context, today)
        seconds = time.perf_counter() - started
        channel = "chat" if visitor else "api"
        metrics.ANSWERS[channel, reply.status].inc()
        metrics.ANSWER_SECONDS.observe(seconds)
        self.recorder.log(
            channel=channel, status=reply.status, intent=reply.intent, ms=round(seconds * 1000, 2)
        )
        asked = Asked(
            question, reply.status, reply.intent, reply.context.get("crop"), reply.mentions, visitor
        )
        if question.strip() and len(question) <= MAX_QUESTION:
            self.recorder.store(asked)
        return reply, asked.id

    def rate(self, question: str, helpful: bool) -> None:
        metrics.RATINGS[helpful].inc()
        self.recorder.rate(question, helpful)
