"""A description of what is wrong: up to three likely causes, how to tell them apart, and what to do."""

import re
from dataclasses import replace

from kg_store.calendar import third_of
from kg_store.fields import PROBLEMS
from qa.diagnosis.findings import COLOUR, INSECT, PART, SIGN, Observed
from qa.diagnosis.ranking import Ranked, Ranker
from qa.intents import common
from qa.intents.crop_problems import commonest_problems
from qa.knowledge import Knowledge
from qa.passages import pairs, without_padding
from qa.query import Query
from qa.reply import Answer, Cause
from qa.wording import Wording

say = Wording(__file__)

_PICTURE = re.compile(r"[照图相]片|图[上中里]|[看如发]图|拍的|视频|这个?样子?|这种情况|成这|^\W*(?:老师|专家|请问|帮忙|帮我|麻烦|看[看一下]+|\W)*这个?是?[得叫]?了?[啥什]")
_SOMETHING_WRONG = re.compile(r"不对劲|不正常|有毛病|[生得有]病了|出问题|不行了|[啥什]么?毛?病|[咋怎]么?[了啦]|咋回事|怎么回事")
_HOW_TO = re.compile(r"(?:[咋怎]么?样?|如何|才能|以免)(?:预?防|避免|不)|防止|预防|[冲追施上用][点些]?[啥什]么?肥|会不会|会.{1,5}[吗不]")
_SUSPECTS = re.compile(r"是不是|是D[吗不么]|像D|还是|D吗|有关")
_CHANGED = re.compile(r"[发变泛返][黄白黑红紫褐灰]|[黄白黑红紫褐灰](?:了|的|叶|苗|化|边|尖|心|头|根)|变色|[全都是有][黄白黑红紫褐灰]")
_MIN_SHARE = 0.55  # of the first cause's score, for another to be worth naming


def answer(query: Query, kb: Knowledge) -> Answer | None:
    text = _description(query, kb)
    observed = kb.findings.observe(text)
    if not _is_asked(query, kb, observed):
        return _ask_for_description(query, kb, observed)
    question = query.text
    if _continues(query):
        question = f"{query.context.question},{query.text}"
        text = f"{_without_crops(query.context.question, kb)},{text}"
        observed = kb.findings.observe(text)
    ranker = kb.derived(Ranker, query.crop)
    ranked = ranker.rank(observed, pairs(without_padding(text)), third_of(query.today), query.named(*PROBLEMS))
    ranked = [each for each in ranked[:3] if each.score >= _MIN_SHARE * ranked[0].score]
    if not ranked:
        return _guide(query, kb)
    return replace(_causes(query, kb, ranked), question=question)


def _continues(query: Query) -> bool:
    return query.context.intent == "diagnosis" and query.context.crop in (None, query.crop)


def _without_crops(text: str, kb: Knowledge) -> str:
    for span in kb.spans.known(text):
        if kb.type(span.ids[0]) == "crop":
            text = text[: span.start] + " " * (span.end - span.start) + text[span.end :]
    return text


def _description(query: Query, kb: Knowledge) -> str:
    """The question with each name put as what it tells us: 莠去津 as 除草剂, 尿素 as 施肥, a crop as nothing."""
    text = query.text
    for link in reversed(query.links):
        kinds = kb.graph.words(link.entity, "种类") if link.entity else []
        if link.type == "pesticide":
            told = next((kind for kind in kinds if kind in ("除草剂", "调节剂")), "农药")
        elif link.type == "fertilizer":
            told = f"施肥{link.name}" if re.search("[粪屎]", link.name) else "施肥"
        elif link.entity and link.type in ("crop", "crop_group", "aquatic_product", "weed") or link.place:
            told = " "
        else:
            continue
        text = text[: link.mention.offset] + told + text[link.mention.end :]
    return text


def _is_asked(query: Query, kb: Knowledge, observed: Observed) -> bool:
    """Whether the grower describes something wrong, and does not already know what it is."""
    outside_names = kb.findings.observe(query.masked)
    insects = outside_names.names(INSECT)
    described = bool(
        outside_names.names(SIGN)
        or (outside_names.names(COLOUR) and (query.says(_CHANGED) or insects or query.says(common.WHY)))
        or len(insects) > 1
        or (insects and outside_names.names(PART))
    )
    if query.named("disease", "pest"):
        return described and query.says(_SUSPECTS)
    if query.named("disorder"):
        return described and not query.says(_HOW_TO)
    if query.says(common.WHY) and not query.says(_HOW_TO):
        return described or (query.says(_SOMETHING_WRONG) and bool(observed.names("天气", "操作")))
    if _continues(query) and not query.links:
        return described or bool(outside_names.absent)
    if query.named("practice", "topic", "weed") and not query.crop:
        return False
    products = query.named("pesticide", "fertilizer")
    return described and not query.says(_HOW_TO) and not (products and common.YES_NO.search(query.masked))


def _ask_for_description(query: Query, kb: Knowledge, observed: Observed) -> Answer | None:
    if query.named(*PROBLEMS, "pesticide", "fertilizer", "weed", "topic"):
        return None
    vague = query.says(_SOMETHING_WRONG) and not re.search(r"[会常易]得?|哪些", query.masked)
    tapped_part = _continues(query) and not query.links and observed.names(PART) and len(query.text) < 9
    if (query.says(_PICTURE) and (query.says(common.WHY) or re.search("[病虫药看]", query.masked))) or vague or tapped_part:
        return _guide(query, kb, observed.names(PART))
    return None


def _guide(query: Query, kb: Knowledge, parts: list[str] | None = None) -> Answer:
    """Ask for the crop, then the part, then the appearance, each with answers to tap."""
    body = [say.no_pictures()] if query.says(_PICTURE) else []
    if not query.crop:
        return Answer([*body, say.ask_crop()], "clarify", suggestions=say.CROPS)
    if not parts:
        likely = [kb.name(id) for id in kb.derived(commonest_problems, query.crop)[:5]]
        return Answer([*body, say.ask_part(kb.name(query.crop), likely)], "clarify", suggestions=list(say.LOOKS))
    looks = next((looks for tap, looks in say.LOOKS.items() if parts[0][0] in tap), say.LOOKS["整棵"])
    return Answer([*body, say.ask_looks()], "clarify", suggestions=looks)


def _causes(query: Query, kb: Knowledge, ranked: list[Ranked]) -> Answer:
    ids = [each.problem for each in ranked]
    checks = [(kb.facts(id, "识别") or kb.facts(id, "症状"))[0] for id in ids]
    causes = [Cause(id, kb.name(id), check.text) for id, check in zip(ids, checks, strict=True)]
    first = ids[0]
    sprays, links = common.remedies(kb, first, query) if query.crop else ([], [])
    why = kb.facts(first, "病因")[:1] if kb.type(first) == "disorder" else []
    control = kb.facts(first, "防治")
    body = [
        say.lead(query.crop and kb.name(query.crop), query.says(re.compile("[照图相]片"))),
        *(say.cause(number, cause) for number, cause in enumerate(causes, 1)),
        say.if_first(causes[0].name, [fact.text for fact in (*why, *control[:1])]),
        *sprays[-2:],
    ]
    facts = [*checks, *why, *control, *links]
    for other in ids[1:] if query.crop else ():
        other_sprays, other_links = common.remedies(kb, other, query)
        other_control = kb.facts(other, "防治")[:1]
        brief = other_sprays[-1:] if kb.type(other) != "disorder" else []
        body.append(say.if_other(kb.name(other), brief or [fact.text for fact in other_control]))
        facts += [*other_links, *other_control]
    closing = [say.confirm(bool(query.crop), several=len(ids) > 1)]
    taps = [cause.check.rstrip("。") for cause in causes] if len(ids) > 1 else [common.say.ask_control(causes[0].name)]
    return Answer(
        body, closing=closing, facts=facts, focus=ids, causes=causes, suggestions=taps if query.crop else say.CROPS
    )
