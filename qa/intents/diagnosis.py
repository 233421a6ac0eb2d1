"""A description of what is wrong: up to three likely causes, how to tell them apart, and what to do."""

import re
from collections.abc import Sequence
from dataclasses import replace

from kg_store.fields import REMEDY
from kg_store.records import Statement
from ner.normalise import normalise
from qa.diagnosis import cues, lore
from qa.diagnosis.advice import advise
from qa.diagnosis.description import Description, continues, describe, retell
from qa.diagnosis.findings import ACTION, PART, SEEN, WEATHER
from qa.diagnosis.questions import best_question, questions
from qa.diagnosis.ranking import Ranked, Ranker
from qa.intents import common
from qa.intents.crop_problems import commonest_problems
from qa.knowledge import Knowledge
from qa.query import Query
from qa.reply import Answer, Cause
from qa.wording import Wording

say = Wording(__file__)

ROOM = 505  # what `qa.compose` leaves for the body and the closing
_ALIKE = 0.2
_WORTH_NAMING = 0.001  # of the first cause's chance
_REMOTE = 0.05  # of the first cause's chance
_POOR_FIT, _UNSURE = 0.5, 0.3  # the first cause's share of the signs, and its chance
_YES = re.compile(r"(?:有的?|是的?|对的?|嗯|臭)[啊呀]?\W*")
_NO = re.compile(r"(?:都?没有?|不是|没[看找]?[见到]|不臭)[啊呀]?\W*")
_NONE_OF_THEM = re.compile(r"[^,]{0,4}都不太?[像是对][啊呀]?\W*")
_PICKED = re.compile(r"[^,不]{0,5}?(?:第([一二三123])[个种条]?|([①②③])|^([123])$)[^,]{0,8}")
_MAY_I_USE = re.compile(r"(?:能|可以|该|要)[^,]{0,4}[PF]|[PF][^,]{0,4}(?:[行好中成以用治][吗么不]|能治)")
_NEEDS_SPRAY = re.compile(r"[要用需]不?[要用需]?[打喷用]药[吗么不]|[要用需]不[要用需]+[打喷]药")


def answer(query: Query, kb: Knowledge) -> Answer | None:
    continuing = continues(query, kb)
    if continuing and query.context.focus and (found := _short_reply(query, kb)):
        return found
    tapped = continuing and any(query.text in question.answers for question in questions())
    reading = cues.Reading.DESCRIPTION if tapped else cues.read(query, kb, continuing)
    if reading is not cues.Reading.OTHER and (
        found := _diagnose(query, kb, reading is cues.Reading.DESCRIPTION)
    ):
        return found
    parts = kb.findings.observe(query.masked).names(PART)
    tapped_part = continuing and not query.context.focus and parts and not query.links and len(query.text) < 7
    return _guide(query, kb, parts) if tapped_part or cues.lacks_description(query) else None


def _short_reply(query: Query, kb: Knowledge) -> Answer | None:
    """第二个, 都不像, or a bare yes or no to our question: these mean something only after our last reply."""
    picked, text = _PICKED.fullmatch(query.text), query.text
    if not (picked or _NONE_OF_THEM.fullmatch(text) or _YES.fullmatch(text) or _NO.fullmatch(text)):
        return None
    description = retell(query, kb)
    ranked = _rank(query, kb, description)
    asked = best_question(ranked, description) if ranked and query.crop else None
    if picked:
        number = "一二三123①②③".index(picked[picked.lastindex or 0]) % 3
        rest = [each for each in ranked if each.problem in query.context.focus[number : number + 1]]
        lead = say.picked()
    elif asked and (not _NONE_OF_THEM.fullmatch(text) or asked[1][-1].endswith("都不像")):
        if _YES.fullmatch(text) and len(asked[1]) > 2:
            which = Answer(
                [say.which_answer()], "clarify", focus=query.context.focus, suggestions=asked[1][:-1]
            )
            return replace(which, question=query.context.question)
        said = asked[1][0 if _YES.fullmatch(text) else -1]
        return _diagnose(replace(query, text=said, masked=said), kb, True)
    elif _NONE_OF_THEM.fullmatch(text):
        rest = [each for each in ranked if each.problem not in query.context.focus]
        lead = say.others()
    else:
        return None
    if not rest:
        return _guide(query, kb, ())
    return replace(_causes(query, kb, description, rest[:3], lead, None), question=query.context.question)


def _diagnose(query: Query, kb: Knowledge, is_description: bool) -> Answer | None:
    """What may be no description at all must be very like a phrase of the first cause's entry."""
    description, question = describe(query, kb)
    ranked = _rank(query, kb, description)
    if not is_description and not (ranked and ranked[0].likeness >= _ALIKE):
        return None
    if not ranked:
        return replace(_guide(query, kb, description.observed.names(PART)), question=question)
    shown = ranked[:3]
    first = shown[0]
    doubt = "poor" if first.explained < _POOR_FIT else "open" if first.chance < _UNSURE else ""
    crop = query.crop and kb.name(query.crop)
    lead = say.lead(_verdict(query, kb, description, shown), crop, query.says(cues.PICTURE), doubt)
    found = _causes(query, kb, description, shown, lead, best_question(ranked, description))
    return replace(found, question=question)


def _rank(query: Query, kb: Knowledge, description: Description) -> list[Ranked]:
    """The causes that explain anything, and are not far behind the first."""
    groups = kb.names.exact.get(lore.host_of(description.observed.names(PART)) or "")
    ranked = kb.derived(Ranker, query.crop or next(iter(groups), None)).rank(description)
    ranked = [each for each in ranked if each.explained > 0 or each.likeness >= _ALIKE / 2]
    return [each for each in ranked if each.chance >= _WORTH_NAMING * ranked[0].chance]


def _verdict(query: Query, kb: Knowledge, description: Description, shown: Sequence[Ranked]) -> str:
    """The yes, no or maybe, if the grower has a guess of their own."""
    suspected: set[str] = set()
    if related := query.says(cues.RELATED):
        suspected = lore.pointed_at(description.observed.names(WEATHER, ACTION, "田间"))
    if guess := cues.SUSPECTS.search(query.masked):
        suspected.update(description.named, lore.guessed(query.masked[guess.start() :]))
    products = query.named("pesticide", "fertilizer")
    if not suspected and products and query.says(_MAY_I_USE):
        suited = (at for at, each in enumerate(shown) if _is_advised(kb, query, products[-1], each.problem))
        return say.product_verdict(kb.name(products[-1]), next(suited, None))
    if not suspected:
        pointless = query.says(_NEEDS_SPRAY) and kb.type(shown[0].problem) == "disorder"
        return say.no_spray_needed() if pointless else ""
    matches = [bool(suspected & {*each.labels, *kb.graph.lineage(each.problem)}) for each in shown]
    if "还是" in query.masked:
        return ""  # the order of the causes is the answer
    place = matches.index(True) if any(matches) else None
    remote = place is not None and shown[place].chance < _REMOTE * shown[0].chance
    return say.verdict(None if remote else place, related)


def _is_advised(kb: Knowledge, query: Query, product: str, problem: str) -> bool:
    facts = kb.facts(problem, REMEDY, "防治")
    advised = any(fact.object == product or kb.name(product) in fact.text for fact in facts)
    return advised and kb.guard.allows(product, query)


def _causes(
    query: Query,
    kb: Knowledge,
    description: Description,
    shown: Sequence[Ranked],
    lead: str,
    asked: tuple[str, list[str]] | None,
) -> Answer:
    ids = [each.problem for each in shown]
    checks = [_check(kb, id, description) for id in ids]
    causes = [
        Cause(id, kb.derived(lore.short_name, id), say.check(c.text))
        for id, c in zip(ids, checks, strict=True)
    ]
    remarks = kb.findings.remarks(description.text)
    fits = [
        list(dict.fromkeys(said for said, found in remarks if all(f in each.profile.features for f in found)))
        for each in shown
    ]
    shared = fits[0] if len(fits) > 1 and all(each == fits[0] for each in fits) else []
    body = [lead, *(say.cause(at, cause, [] if shared else fits[at]) for at, cause in enumerate(causes))]
    body.append(say.all_fit(shared))
    crop = query.crop and kb.name(query.crop)
    label = common.say.follow_label(crop)
    next_step = say.next_step(crop, asked and asked[0], len(ids))
    heads = [say.if_so(cause.name, crop or "") for cause in causes]
    advice = advise(kb, query, ids, ROOM - sum(len(line) + 1 for line in (*body, *heads, label, next_step)))
    body += [head + "".join(said) for head, said in zip(heads, advice.sentences, strict=True) if said]
    controls = [common.say.ask_control(kb.name(id)) for id in ids]
    taps = say.CROPS if not crop else [*asked[1], controls[0]] if asked else controls
    return Answer(
        body,
        closing=[label, next_step] if advice.sprays else [next_step],
        facts=[*checks, *advice.facts],
        focus=ids,
        causes=causes,
        suggestions=taps,
    )


def _check(kb: Knowledge, id: str, description: Description) -> Statement:
    """What to look for: the entry's own telltale sign, unless that is on another part than the grower's."""
    symptoms = kb.facts(id, "症状")
    telltale = (kb.facts(id, "识别") or symptoms)[0]
    parts = set(description.observed.names(PART))
    its_parts = kb.findings.observe(normalise(telltale.text)).names(PART)
    if not its_parts or parts.intersection(its_parts) or kb.type(id) != "disease":
        return telltale
    on_the_part = (s for s in symptoms if s.qualifier in parts - {"全株", "苗"})
    return telltale if {"根", "内部"} & {*its_parts} else next(on_the_part, telltale)


def _guide(query: Query, kb: Knowledge, parts: Sequence[str]) -> Answer:
    """Ask for the crop, then the part, then the appearance, each with answers to tap."""
    body = (
        [say.no_pictures()]
        if query.says(cues.PICTURE) or not query.context.intent and _is_bare(query, kb)
        else []
    )
    if not query.crop:
        return Answer([*body, say.ask_crop()], "clarify", suggestions=say.CROPS)
    crop = kb.name(query.crop)
    likely = [lore.short_name(kb, id) for id in kb.derived(commonest_problems, query.crop)[:5]]
    if kb.type(query.crop) == "aquatic_product":
        return Answer([*body, say.ask_animal(crop, likely)], "clarify")
    if not parts:
        return Answer([*body, say.ask_part(crop, likely)], "clarify", suggestions=list(say.LOOKS))
    looks = next((looks for tap, looks in say.LOOKS.items() if any(part[0] in tap for part in parts)), None)
    return Answer([*body, say.ask_looks()], "clarify", suggestions=looks or say.LOOKS["整棵"])


def _is_bare(query: Query, kb: Knowledge) -> bool:
    """这是啥病, with nothing that it could be about but a photo."""
    return "这" in query.text and not kb.findings.observe(query.masked).names(*SEEN)
