"""What staff have since written in answer to one browser's questions."""

from dataclasses import dataclass

from kg_store import inbox
from kg_store.errors import StoreError
from kg_store.fields import GROWN
from qa.assistant import Assistant
from qa.compose import say
from qa.query import Context, Site


@dataclass(frozen=True, slots=True)
class StaffAnswer:
    """`key` changes when staff answer again, so that a browser shows it as new."""

    key: str
    question: str
    lines: list[str]


def staff_answers(assistant: Assistant, visitor: str) -> list[StaffAnswer]:
    """Nothing while the database is down: they show on a later visit."""
    try:
        with assistant.kb.store.database.reading() as connection:
            rows = inbox.answered_for(connection, visitor)
    except StoreError:
        return []
    return [
        StaffAnswer(
            f"{row.id} {row.answered_at}", row.text, _guarded(assistant, row.text, row.crop, row.answer)
        )
        for row in rows
    ]


def _guarded(assistant: Assistant, question: str, crop: str | None, answer: str) -> list[str]:
    """The answer's lines as today's rules allow them, for the crops and animals of the question."""
    kb = assistant.kb
    with kb.store.lock:
        read = assistant.ask(question, Context(crop=crop))
        context = Context.model_validate(read.context)
        named = [context.crop, *(mention["entity"] for mention in read.mentions)]
        crops = tuple(dict.fromkeys(id for id in named if id and kb.type(id) in GROWN))
        lines = [kb.guard.screen(line, Site(crops, context.animals))[0] for line in answer.splitlines()]
    return [line for line in lines if line.strip()] or [say.withheld()]
