"""Sums on the figures that the user gives."""

from qa.knowledge import Knowledge
from qa.query import Query
from qa.reply import Answer


def answer(query: Query, kb: Knowledge) -> Answer | None:
    return None
