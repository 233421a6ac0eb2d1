"""A named practice (蹲苗, 高温闷棚) or general subject (安全间隔期)."""

import re

from kg_store.records import Statement
from qa.intents import common
from qa.knowledge import Knowledge
from qa.query import Query
from qa.reply import Answer
from qa.wording import Wording

say = Wording(__file__)

CUES = {
    "用途": re.compile(r"作用|好处|为[啥什]|是[啥什]|意思|有[啥什]"),
    "用法": re.compile(r"[咋怎]么?|如何|方法|步骤|时候|多久|几天|配"),
    "注意": re.compile(r"注意|禁忌|[坏害]处|误区"),
}
_OVERVIEW = ("简介", "用法", "用途", "注意", "要点")


def answer(query: Query, kb: Knowledge) -> Answer | None:
    found = kb.subjects(query, "practice", "topic")
    if not found or not (query.named("practice", "topic") or common.cued(query, CUES)):
        return None
    id = max(found, key=lambda id: max((len(k.name) for k in query.links if k.entity == id), default=0))
    facts = facts_of(query, kb, id)
    body = common.titled(kb.name(id), common.lines(kb, id, facts))
    suggestions = [say.ask_cautions(kb.name(id))] if kb.facts(id, "注意") else []
    return Answer(body, facts=facts, focus=[id], suggestions=suggestions) if body else None


def facts_of(query: Query, kb: Knowledge, id: str) -> list[Statement]:
    """All that we know of it, what the question asks first."""
    own_name = "|".join(re.escape(link.name) for link in query.links if link.entity == id)
    hits = common.search(kb, id, re.sub(own_name, " ", query.masked) if own_name else query.masked)
    matching = [hit.fact for hit in hits if hit.headed][:2]
    return [*matching, *kb.facts(id, *dict.fromkeys([*common.cued(query, CUES), *_OVERVIEW]))]
