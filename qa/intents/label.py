"""A pesticide's dose and pre-harvest interval. Those come from a label and from nowhere else."""

import re

from kg_store.fields import PROBLEMS
from qa.intents import common
from qa.knowledge import Knowledge
from qa.query import Query
from qa.reply import Answer
from qa.wording import Wording

say = Wording(__file__)

INTERVAL = re.compile(r"间隔期|(?:几天|多久|多少天|多长时间).{0,5}(?:[摘采收卖吃]|上市|下地)")
DOSE = re.compile(r"(?:多少|几)(?:倍|克|毫升|ml|斤|两|袋|包|瓶|量)|[兑用打放加配喷]多少|用量|剂量|浓度|比例|[咋怎]么?[兑配]")
_SPRAYED = re.compile(r"[打喷][了过完]?农?药")


def answer(query: Query, kb: Knowledge) -> Answer | None:
    pesticides = kb.subjects(query, "pesticide")
    interval = query.says(INTERVAL)
    if not pesticides:
        if interval and query.says(_SPRAYED):
            return Answer([say.interval(None, None)], suggestions=[say.ask_dilution()])
        earlier = kb.subjects(query, *PROBLEMS) and not query.links
        return Answer([say.dose(None, None)], focus=query.context.focus) if earlier and query.says(DOSE) else None
    if not (interval or query.says(DOSE)) or (query.crop and not kb.guard.allows(pesticides[0], query)):
        return None
    id, crop = pesticides[0], query.crop and kb.name(query.crop)
    facts = kb.facts(id, "注意") if interval else kb.facts(id, "用法", "注意")
    lead = (say.interval if interval else say.dose)(kb.name(id), crop)
    suggestions = [say.ask_dilution(), common.say.ask_cautions(kb.name(id))]
    return Answer([lead, *common.lines(kb, id, facts)], facts=facts, focus=[id], suggestions=suggestions)
