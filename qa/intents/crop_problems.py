"""What a crop commonly suffers from."""

import re

from kg_store.fields import HOST, REMEDY
from qa.intents import common
from qa.knowledge import Knowledge
from qa.query import Query
from qa.reply import Answer
from qa.wording import Wording

say = Wording(__file__)

_DEFICIENCIES = re.compile(r"缺素|缺[肥啥什].{0,4}(?:症状|表现|样)|营养(?:失调|障碍)")
_CUE = re.compile(
    r"虫[子]?[太很]?多|[啥什]么?药|缺素|营养(?:失调|障碍)|缺肥.{0,4}(?:症状|表现|样)|病虫|[病虫]害|害虫|[哪什啥][些么]?[病虫](?<!毛病)|[防治杀除得生长招][病虫]|常见病|[打喷用][点些]?[啥什]么?药|用药"
)
_WHERE = {
    "地下": ("根", "苗", "块茎", "种子"),
    "根部": ("根", "块茎"),
    "苗期": ("苗",),
    "叶部": ("叶",),
    "果实": ("果",),
}
_CARE = re.compile(r"[病虫防药害]")
_IN_STORE = re.compile(r"[仓贮储窖]")
_CLEAN_UP = "practice:清园"  # what an orchard does about pests in winter
_WHICH_SPRAY = re.compile(r"[啥什哪][么些]?药|防治?病虫")
_STAGE = re.compile(r"套袋|破口|扬花|[发萌]芽前|落花后|花前|拌种|采果后")
_DISEASES = re.compile(r"病|菌")
_PESTS = re.compile(r"虫")
_CONTROL = re.compile(r"[防治药杀除]")


def answer(query: Query, kb: Knowledge) -> Answer | None:
    if query.crop and query.says(_WHICH_SPRAY) and (staged := _at_a_stage(query, kb, query.crop)):
        return staged
    if (
        not query.crop
        or not (query.says(_CUE) or (query.means("病虫清单") and query.says(_CARE)))
        or query.named("pesticide", "fertilizer", "practice")
    ):
        return None
    if any(
        hit.headed and hit.fact.subject == query.crop and hit.score > 1
        for hit in common.search(kb, query.crop, query.masked)
    ):
        return None  # the crop's entry has a passage on just this
    if query.says(_DEFICIENCIES):
        return _deficiencies(kb, query.crop)
    types = [type for type, cue in (("disease", _DISEASES), ("pest", _PESTS)) if query.says(cue)]
    types = types or ["disease", "pest"]
    standing = [id for id in kb.derived(commonest_problems, query.crop) if _is_in_the_field(kb, id)]
    stored = [
        id for id in kb.derived(commonest_problems, query.crop) if "贮藏期" in kb.graph.words(id, "时期")
    ]
    commonest = stored if query.says(_IN_STORE) else standing
    for word in (word for word in _WHERE if word in query.masked):
        commonest = [
            id for id in commonest if any(s.qualifier in _WHERE[word] for s in kb.graph.own(id, "症状")[:2])
        ]
    commonest = commonest or standing
    by_type = {type: [id for id in commonest if kb.type(id) == type][: 16 // len(types)] for type in types}
    if not any(by_type.values()):
        return None
    crop = kb.name(query.crop)
    body = [say.listing(crop, type, map(kb.name, ids)) for type, ids in by_type.items() if ids]
    if (
        "冬" in query.masked
        and "crop_group:果树" in kb.graph.lineage(query.crop)
        and _CLEAN_UP in kb.graph.entities
    ):
        winter = [
            *(tip for tip in kb.derived(common.passages, query.crop).facts if tip.qualifier == "冬季管理"),
            *kb.facts(_CLEAN_UP, "用法", "注意"),
        ]
        return Answer(
            [*common.titled(crop, [common.say.fact(fact, None) for fact in winter]), *body],
            facts=winter,
            focus=[query.crop],
        )
    top = [id for ids in by_type.values() for id in ids[: 4 // len(types)]]
    facts = [host for id in top for host in kb.graph.own(id, HOST)]
    closing = [say.which_one()]
    if query.says(_CONTROL):
        for id in top:
            found, links = common.remedies(kb, id, query)
            body += common.titled(kb.name(id), found[-1:])
            facts += links
        closing.append(common.say.follow_label(crop))
    suggestions = [common.say.ask_control(kb.name(id)) for id in top[:3]]
    return Answer(body, closing=closing, facts=facts, focus=[query.crop], suggestions=suggestions)


def _at_a_stage(query: Query, kb: Knowledge, crop: str) -> Answer | None:
    """套袋前打什么药: the remedies whose timing names that stage."""
    stage = _STAGE.search(query.text)
    timed = {
        id: links
        for id in (kb.derived(commonest_problems, crop) if stage else ())
        if (links := [link for link in kb.facts(id, REMEDY) if stage and stage[0] in link.qualifier])
    }
    body = [
        common.say.titled(kb.name(id), common.say.remedy(how, names, None))
        for id, links in list(timed.items())[:5]
        for how, names in kb.allowed(links, query).items()
    ]
    if not body:
        return None
    closing = [say.only_what_occurs(), common.say.follow_label(kb.name(crop))]
    return Answer(
        body, closing=closing, facts=[link for links in timed.values() for link in links], focus=[crop]
    )


def _is_in_the_field(kb: Knowledge, id: str) -> bool:
    return kb.graph.words(id, "时期") != ["贮藏期"] and kb.graph.words(id, "类型") != ["鼠鸟"]


def _deficiencies(kb: Knowledge, crop: str) -> Answer:
    ids = [id for id in kb.derived(commonest_problems, crop) if kb.graph.words(id, "类型") == ["缺素"]][:9]
    facts = [fact for id in ids for fact in kb.facts(id, "识别")[:1]]
    body = [say.deficiencies(kb.name(crop)), *(say.sign(kb.name(fact.subject), fact.text) for fact in facts)]
    return Answer(
        body, facts=facts, focus=[crop], suggestions=[common.say.ask_control(kb.name(id)) for id in ids[:3]]
    )


def commonest_problems(kb: Knowledge, crop: str) -> list[str]:
    """A crop's problems, commonest first, without the general ones of which it has a member of its own."""
    problems = kb.graph.problems_of(crop)
    general = {kind for id in problems for kind in kb.graph.lineage(id)[1:]}
    return sorted((id for id in problems if id not in general), key=lambda id: -problems[id])
