"""A whole conversation at once, as `nongwen ask --jsonl` and the answer cases give it."""

from datetime import date
from typing import Annotated

from pydantic import BaseModel, Field

from qa.assistant import Assistant
from qa.query import Context
from qa.reply import Reply

MAX_TURNS = 100


class Conversation(BaseModel):
    turns: Annotated[list[str], Field(min_length=1, max_length=MAX_TURNS)]
    today: date | None = None

    def last_reply(self, assistant: Assistant) -> Reply:
        reply = assistant.ask(self.turns[0], today=self.today)
        for turn in self.turns[1:]:
            reply = assistant.ask(turn, Context.model_validate(reply.context), self.today)
        return reply
