"""Growing a crop: its calendar, the fields that the question cues, and the passages that it matches."""

import re

from kg_store.records import Statement
from qa.guard import SENTENCE
from qa.intents import common, practice, sowing
from qa.knowledge import Knowledge
from qa.passages import Hit
from qa.query import Query
from qa.reply import Answer
from qa.wording import Wording

say = Wording(__file__)

CUES = {
    "温度": re.compile(r"温度|[多少几]度|地温|[耐怕抗][寒热冻]|[控调]温|气温|棚温"),
    "土壤": re.compile(r"土[壤质]|ph|酸碱|[啥什]么?样?的?[土地](?![方温])|[沙砂黏粘][土地]|盐碱|选[地址]|整地|建园"),
    "品种": re.compile(r"品种|选种|良种"),
    "播种": re.compile(r"播种(?![期时])|播[量法深]|[用下]种量|(?:多少|几[斤两克]).{0,2}[种籽]|种子|[撒条点直穴]播|撒着|多深|[催发]芽|[浸拌]种|切块|种[薯球块]"),
    "密度": re.compile(r"密度|[株行间]距|多[少]?[棵株]|几[棵株]|多[密远宽]|[稀密]植|稀密|留苗"),
    "育苗": re.compile(r"育[苗秧]|苗[床龄]|定植|移栽|穴盘|繁殖|扦插|壮苗|几片?叶"),
    "浇水": re.compile(r"浇|灌[水溉]|[需控排缺]水|水分|肥水|水肥|[冻几]水|[晒烤]田|[耐怕][旱涝]"),
    "施肥": re.compile(r"肥(?![大厚沃])|营养|养分"),
    "整枝": re.compile(r"整[枝形蔓]|[修冬夏]剪|剪|打[杈叉顶尖头]|摘心|掐|树形|[留吊压落绑引]蔓|搭架|[抹除]芽|拉枝"),
    "轮作": re.compile(r"轮作|[倒换重连前后上下]茬|连[作种]"),
    "采收": re.compile(r"[采收][收获摘割]|成熟|[熟收摘](?:了|不|吗)|(?:多少天|几天|多久|多长时间|几个月|几年).{0,3}[收熟摘采吃卖结挂]|生[育长]周?期"),
    "贮藏": re.compile(r"[贮储窖冷][藏存]|保[存鲜]|存放|[咋怎]么?[存放]|晾晒|烘干"),
}
_HOW_TO_GROW = re.compile(r"[咋怎]么?[样个]?[种栽养管]|如何[种栽管]|[种栽][植培]|管理|管护|种法|高产|[增丰]产|技术|注意")
_ABOUT = re.compile(r"^\W*C\W*$|是[啥什]|介绍|[啥什]么?是")
_OVERVIEW = ("播种", "密度", "土壤", "温度", "施肥", "浇水", "整枝", "采收")
_SHOWN_PER_FIELD = 3


def answer(query: Query, kb: Knowledge) -> Answer | None:
    crop = query.crop
    if not crop:
        return None
    asked = common.cued(query, CUES)
    hits = common.search(kb, crop, query.masked)
    dated = sowing.asks_date(query) or query.says(sowing.HARVEST)
    if sowing.asks_date(query):  # 几月播种 asks for the date, not for how to sow
        asked = [field for field in asked if field not in ("播种", "育苗")]
    body, used = sowing.calendar(query, kb, crop) if dated else ([], [])
    facts = [hit.fact for hit in hits if hit.headed][:2]
    for field in [*asked, *(["采收"] if query.says(sowing.HARVEST) else [])]:
        facts += _best_first(kb.facts(crop, field), hits)[:_SHOWN_PER_FIELD]
    practices = query.named("practice", "topic")
    good = [hit.fact for hit in hits if hit.score >= common.GOOD_MATCH or _names_any(hit, query)]
    facts += good[: 1 if facts or body else 2]
    general = query.says(_HOW_TO_GROW)
    if sowing.asks_date(query):
        facts += kb.facts(crop, "播种", "密度", "温度") if general else kb.facts(crop, "温度")
    elif not (asked or practices or dated) and general and not any(hit.headed for hit in hits):
        return _overview(query, kb, crop)
    elif not facts and not dated and query.says(_ABOUT):
        facts = [*kb.graph.own(crop, "简介"), *kb.facts(crop, "温度", "土壤")]
    body = common.titled(kb.name(crop), [*body, *common.lines(kb, crop, facts)])
    if practices and not dated and not asked:
        general_facts = practice.facts_of(query, kb, practices[0])
        body += common.titled(kb.name(practices[0]), common.lines(kb, practices[0], general_facts[:3]))
        facts += general_facts
    if not body:
        return None
    closing = [say.name_the_place()] if used and not query.place else []
    return Answer(body, closing=closing, facts=[*used, *facts], focus=[crop], suggestions=_next(kb, crop, asked, dated))


def _names_any(hit: Hit, query: Query) -> bool:
    return any(link.type == "practice" and link.name in hit.fact.text for link in query.links)


def _best_first(facts: list[Statement], hits: list[Hit]) -> list[Statement]:
    """A field's facts in their own order, but those whose heading the question names first."""
    headed = {hit.fact for hit in hits if hit.headed}
    return sorted(facts, key=lambda fact: fact not in headed)


def _overview(query: Query, kb: Knowledge, crop: str) -> Answer | None:
    body, used = sowing.calendar(query, kb, crop) if query.place else ([], [])
    facts = [found[0] for field in _OVERVIEW if (found := kb.facts(crop, field))]
    body += ["".join(SENTENCE.findall(line)[:1]) for line in common.lines(kb, crop, facts)]
    if not body:
        return None
    suggestions = _next(kb, crop, [], dated=False)
    return Answer(common.titled(kb.name(crop), body), facts=[*used, *facts], focus=[crop], suggestions=suggestions)


def _next(kb: Knowledge, crop: str, asked: list[str], dated: bool) -> list[str]:
    name = kb.name(crop)
    return [
        say.ask_spacing(name) if dated else common.say.ask_sowing(name),
        say.ask_watering(name) if "施肥" in asked else common.say.ask_fertilizing(name),
        common.say.ask_problems(name),
    ]
