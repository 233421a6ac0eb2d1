"""Answers that staff wrote, given word for word when the same question comes again.

"The same" allows other names for the same things, politeness and punctuation, and nothing more: one changed
word can call for another answer. They pass the guard, and emergencies, bans and hazards come first.
"""

import re

from kg_store.records import Statement
from kg_store.staff_answers import staff_answers
from ner.normalise import normalise
from qa.guard import SENTENCE
from qa.knowledge import Knowledge
from qa.query import Context, Query, Site
from qa.reply import Answer

_IDLE = re.compile(
    r"请问|我?想?问一?下|请教|麻烦|老师|专家|[你您]好|谢谢|[我俺咱]们?家|[的啊呀呢吧哦嘛]|(?<!\d)\.|[^\w.%]"
)
_SAME = {"咋": "怎么", "怎样": "怎么", "如何": "怎么", "啥": "什么", "防治": "治"}
_VARIANT = re.compile("|".join(_SAME))


def gist(kb: Knowledge, question: str) -> str:
    """What two wordings of one question have in common."""
    text = normalise(question)
    parts, reached = [], 0
    for span in kb.spans.find(text):
        parts += [_plain(text[reached : span.start]), span.ids[0] if len(span.ids) == 1 else span.name]
        reached = span.end
    return "".join([*parts, _plain(text[reached:])])


def _plain(words: str) -> str:
    return _VARIANT.sub(lambda found: _SAME[found[0]], _IDLE.sub("", words))


def with_crop(kb: Knowledge, question: str, crop: str | None) -> str:
    """The question as it stands alone: with the crop in front, if only an earlier turn named it."""
    if crop is None or crop not in kb.graph.entities:
        return question
    spans = kb.spans.find(normalise(question))
    hosts = (host[0] for span in spans if (host := kb.names.host_prefix(span.name)))
    named = {*hosts, *(id for span in spans for id in span.ids)}
    return question if crop in named else kb.name(crop) + question


def _by_gist(kb: Knowledge) -> dict[str, Statement]:
    return {gist(kb, fact.qualifier): fact for fact in staff_answers(kb.graph) if fact.provenance == "staff"}


def written_for(kb: Knowledge, question: str) -> Statement | None:
    answers = kb.derived(_by_gist)
    return answers.get(gist(kb, question)) if answers else None


def unsafe_sentences(kb: Knowledge, text: str, context: Context) -> list[str]:
    """What the guard would take out of an answer to the question that left this context."""
    crops = (context.crop,) if context.crop else ()
    site = Site(crops, context.animals)
    sentences = (sentence for line in text.splitlines() for sentence in SENTENCE.findall(line))
    return [sentence for sentence in sentences if not kb.guard.screen(sentence, site)[0]]


def answer(query: Query, kb: Knowledge) -> Answer | None:
    if not staff_answers(kb.graph):
        return None
    fact = written_for(kb, with_crop(kb, query.text, query.crop)) or written_for(kb, query.text)
    return Answer(fact.text.splitlines(), facts=[fact]) if fact else None
