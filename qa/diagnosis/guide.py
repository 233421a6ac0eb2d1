"""With nothing to go on, as with a photo: ask for the crop, then the part, then its looks, by taps."""

from qa.diagnosis import cues, lore
from qa.diagnosis.findings import PART
from qa.intents.crop_problems import commonest_problems
from qa.knowledge import Knowledge
from qa.query import Query
from qa.reply import Answer
from qa.wording import Wording

say = Wording(__file__)


def guide(query: Query, kb: Knowledge) -> Answer:
    points = query.says(cues.PICTURE) or query.says(cues.POINTING)
    body = [say.no_pictures()] if points and query.context.intent != "diagnosis" else []
    if not query.crop:
        return Answer([*body, say.ask_crop()], "clarify", suggestions=say.CROPS)
    if parts := kb.findings.observe(query.masked).names(PART):
        looks = (looks for tap, looks in say.LOOKS.items() if any(part[0] in tap for part in parts))
        return Answer([*body, say.ask_looks()], "clarify", suggestions=next(looks, say.LOOKS["整棵"]))
    likely = [lore.bare_name(kb, id) for id in kb.derived(commonest_problems, query.crop)[:5]]
    return Answer([*body, say.ask_part(kb.name(query.crop), likely)], "clarify", suggestions=list(say.LOOKS))
