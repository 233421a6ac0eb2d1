"""Soil questions with no value and no place: what an indicator means, sampling, and mending a soil."""

import re
from collections.abc import Sequence

from kg_store.records import Statement, entity_id
from ner.soil.indicators import indicators
from qa.intents import common
from qa.knowledge import Knowledge
from qa.reply import Answer
from qa.soil import suiting
from qa.soil.entries import credit_grades, tips, topic
from qa.soil.grades import scale
from qa.soil.question import Question
from qa.soil.report import WHAT_TO_GROW, acidity_heading
from qa.wording import Wording

say = Wording(__file__)

_SOIL = r"(?:土壤|土质|土地|[土地田])[里的块]?"
_VERY = r"(?:[太很偏过发有点较是呈成变比]|严重){1,3}"
_ACID = re.compile(
    rf"{_SOIL}{_VERY}酸|酸性[太很大强的红黄]*[土地田]|酸[土地]|{_SOIL}酸[化性了]|[调改耐喜]酸|{_SOIL}为.{{0,5}}酸|(?:ph|酸碱度)值?[太很偏过]*低|(?:提高|调高|升高).{{0,4}}ph"
)
_ALKALINE = re.compile(
    rf"{_SOIL}{_VERY}碱|碱性[太很大强的]*[土地田]|(?<!盐)碱[土地]|{_SOIL}碱[化性了大]|[调改耐喜]碱|{_SOIL}为.{{0,5}}碱|(?:ph|酸碱度)值?[太很偏过]*高|(?:降低?|调低).{{0,4}}(?:ph|碱)"
)
_SALINE = re.compile(
    r"盐[碱渍]|[返泛起]白?[盐碱]|[土地][面表皮里上]?.{0,4}(?:白霜|白碱|发红|[红绿]苔|一层白|泛白)|盐分[太很偏过]*[高大重]"
)
_HARD = re.compile(rf"板结|{_SOIL}.{{0,4}}(?:[太很发变越]硬|硬[得邦了]|结壳|发僵)|渗不下")
_SUBJECTS = {  # (entry, the heading to start from)
    ("土壤电导率", ""): re.compile(r"(?<![a-z])ec(?![a-z])|电导|[土地田].{0,4}含盐量|^含盐量|全盐"),
    ("土壤中微量元素", ""): re.compile(r"(?:有效|速效|交换性)[锌硼铁锰铜钼硫钙镁]|土壤.{0,3}微量元素"),
    ("土壤重金属", ""): re.compile(
        r"[土地田].{0,6}(?:重金属|[镉铅砷汞铬])|(?:重金属|[镉铅砷汞铬]).{0,5}[土地田]"
    ),
    ("阳离子交换量", ""): re.compile(r"cec|交换量"),
    ("土壤容重", ""): re.compile(r"土.{0,4}容重|^容重"),
    ("土壤取样", ""): re.compile(
        r"土样|(?:化验|测土).{0,6}土?.{0,2}[咋怎]么?[挖取采]|取.{0,5}点的?土|[取采挖]土.{0,8}(?:化验|[检测])|(?:测土|土壤|化验).{0,8}[取采][样土多]|[咋怎]么?样?[取采]土|多久.{0,3}测.{0,2}土|测土.{0,3}(?:多久|几年|[啥什]么?时)"
    ),
    ("测土配方施肥", "去哪里测"): re.compile(
        r"(?:哪|找谁|地方).{0,6}(?:测土|化验.{0,2}土|[测验]土壤|土壤[检化])|(?:测土|土壤[检化][测验]).{0,8}(?:哪[里儿]|[去到在]哪|找谁|钱|费)"
    ),
    ("测土配方施肥", "测哪几项"): re.compile(
        r"(?:测土|土壤).{0,6}(?:[测验]|化验)?(?:哪[几些]|[啥什]么?)(?:项|指标)|测土.{0,3}测[啥什]"
    ),
    ("测土配方施肥", "化验单怎么看"): re.compile(r"(?:测土|土壤).{0,4}(?:单|报告|结果)|^化验单"),
    ("测土配方施肥", ""): re.compile(
        r"测土|(?:知道|看|判断).{0,4}[土地田]里?缺(?:啥|什么)|化验.{0,2}土|土壤[检化][测验]"
    ),
    ("土壤质地", "用手怎么判断"): re.compile(
        r"(?:判断|区[分别]|分辨|看|知道).{0,8}(?:[沙砂黏粘壤]土|质地)|[沙砂黏粘壤]土.{0,6}区[别分]|土.{0,2}质地"
    ),
    ("土壤质地", "黏粒"): re.compile(
        rf"(?:[黏粘](?:性|重)?[土地]|胶泥|黄泥|{_SOIL}{_VERY}[黏粘]).{{0,12}}(?:改|[咋怎]么?[办弄整])|改良.{{0,2}}[黏粘]"
    ),
    ("土壤质地", "砂粒"): re.compile(
        r"[沙砂](?:性|质)?[土地].{0,12}(?:改|[咋怎]么?[办弄整]|漏|不保|存不住)|改良.{0,2}[沙砂]"
    ),
    ("培肥地力", ""): re.compile(
        rf"养地|培肥|地力|{_SOIL}.{{0,4}}(?:[太很越]瘦|贫瘠|没劲|肥力|变肥|肥不肥|肥沃)|改良土壤|土壤.{{0,3}}改良(?!剂)|生土"
    ),
}
_TYPES = re.compile(r"砂姜黑土|黑土(?!豆)|[红黄棕]壤|[潮褐]土|黄绵土|紫色土|水稻土|红土")
_LOW = re.compile(r"[太很偏过]?低|[太很偏]少|缺|不[够足]|提[高升]|增加|补")
_HIGH = re.compile(r"(?:[太很偏过]高|高了|[太过]多|超标|过量|降)")
_LEVELS = re.compile(r"多少|多[高大]|标准|分级|等级|范围|正常|合适|算[高低好]")
_MEASURING = re.compile(r"[咋怎]么?样?(?:[测看]|知道|判断)|如何(?:测|判断)|试纸|自己测|测[量定]")
_CAN_GROW = re.compile(
    r"(?:能|可以|适[合宜]|好)[不能]*[种栽]|[种栽]C.{0,3}(?:行|可以|能|好不|[咋怎]么?样)|耐|怕|喜"
)
_MENDING = re.compile(r"改|调|治|[咋怎]|如何|办法|原因|[啥什]|危害|石灰|石膏|[吗么]")
_WHY = re.compile(r"为[啥什何]|原因|[危害坏][害处]|影响|[咋怎]么?回事")
_ADJUSTING = re.compile("[调改]")
_TYPICAL_PH = {"过酸": 5.0, "偏碱": 8.2}


def answer(question: Question, kb: Knowledge) -> Answer | None:
    return _troubled(question, kb) or _indicator(question, kb) or by_subject(question, kb)


def _reply(
    kb: Knowledge, lead: Sequence[str], facts: Sequence[Statement], credits: Sequence[Statement] = ()
) -> Answer | None:
    body = [*lead, *(line for fact in facts for line in common.lines(kb, fact.subject, [fact]))]
    return Answer(body, facts=[*credits, *facts], suggestions=say.NEXT) if body else None


def _whole(kb: Knowledge, subject: str, *first: str) -> list[Statement]:
    """The tips asked for and the introduction; all the tips, if none was asked for."""
    asked = tips(kb, subject, *dict.fromkeys(first))
    return [*asked, *kb.facts(topic(subject), "简介"), *(() if asked else kb.facts(topic(subject), "要点"))]


def _troubled(question: Question, kb: Knowledge) -> Answer | None:
    """Acid, alkaline, salty or hard soil: what grows there, and how to mend it."""
    query = question.query
    crop = query.crop if query.named("crop") else None
    growing = question.says(WHAT_TO_GROW) or bool(crop and query.says(_CAN_GROW))
    if question.says(_MEASURING) and (question.says(_ACID) or "pH" in question.indicators):
        return _reply(kb, [], [*tips(kb, "pH", "自己怎么测"), *kb.facts(topic("pH"), "简介")])
    if question.says(_SALINE) and not question.says(_SUBJECTS["土壤电导率", ""]):
        return _reply(kb, [suiting.salt_tolerance(kb, crop)] if growing else [], _whole(kb, "盐碱地改良"))
    if question.says(_HARD) and question.says(_MENDING):
        facts = kb.facts(entity_id("disorder", "土壤板结"), "病因", "防治")
        return _reply(kb, [say.compacted()] if facts else [], facts)
    heading = "过酸" if question.says(_ACID) else "偏碱" if question.says(_ALKALINE) else None
    liking = suiting.liking(kb, crop) if crop else None
    if liking and (growing or "pH" in question.indicators or heading):
        lead = [suiting.say.best(kb.name(liking.crop), liking)]
        advice = acidity_heading(_TYPICAL_PH[heading], liking) if heading else None
        if heading or "pH" in question.indicators or re.search("[酸碱]", query.masked):
            facts = [*tips(kb, "pH", advice or ""), *kb.facts(liking.crop, "土壤")]
            return _reply(kb, lead, facts, suiting.sources(kb, liking, lead[0]))
    if not heading:
        return None
    why, other = ("变酸的原因和害处", "微酸") if heading == "过酸" else ("偏碱的原因和害处", "过碱")
    if question.says(_WHY):
        return _reply(kb, [], tips(kb, "pH", why, heading))
    lead = [suiting.crops_for(kb, _TYPICAL_PH[heading])] if growing else []
    return _reply(kb, [*lead, say.test_first(heading)], tips(kb, "pH", heading, other))


def _indicator(question: Question, kb: Knowledge) -> Answer | None:
    names = [
        name
        for name in question.indicators
        if name in question.text or name == "pH" or not question.query.crop
    ]
    if not names or (
        question.query.named("crop", "fertilizer") and not re.search("土|地|园", question.query.masked)
    ):
        return None
    lead, facts, credits = [], [], []
    for name in names[:3]:
        labels, bounds = scale(name)
        mending = tips(
            kb, name, *(["偏高"] if question.says(_HIGH) else ["偏低"] if question.says(_LOW) else [])
        )
        mended = [say.mend(name, tip) for tip in mending]
        meaning = kb.facts(topic(name), "简介")
        levels = [say.levels(indicators()[name], labels, bounds)] if labels and len(names) == 1 else []
        meant = [fact.text for fact in meaning]
        lead += [*levels, *mended, *meant] if question.says(_LEVELS) else [*mended, *meant, *levels]
        credits += [*mending, *meaning, *(fact for line in levels for fact in credit_grades(kb, name, line))]
        facts += tips(kb, name, "过酸", "偏碱") if question.says(_ADJUSTING) else []
    return _reply(kb, lead, facts, credits)


def by_subject(question: Question, kb: Knowledge) -> Answer | None:
    for (subject, heading), cue in _SUBJECTS.items():
        if question.says(cue):
            id = topic(subject)
            hits = common.search(kb, id, question.text) if id in kb.graph.entities and not heading else []
            asked = [
                heading,
                *(["偏高"] if question.says(_HIGH) else []),
                *(hit.fact.qualifier for hit in hits if hit.headed or hit.fact.qualifier in question.text),
            ]
            grows = subject == "土壤电导率" and (question.query.named("crop") or question.says(WHAT_TO_GROW))
            lead = [suiting.salt_tolerance(kb, question.query.crop)] if grows else []
            return _reply(kb, lead, _whole(kb, subject, *asked))
    kinds = [kind.replace("红土", "红壤") for kind in _TYPES.findall(question.text)]
    return _reply(kb, [], tips(kb, "土壤类型", *kinds)) if not question.query.named("crop") else None
