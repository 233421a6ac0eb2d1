"""A poisoned or splashed person, or someone who speaks of harming themselves. This comes before all else."""

import re

from qa.knowledge import Knowledge
from qa.query import LIKELY, Query
from qa.reply import Answer
from qa.wording import Wording

say = Wording(__file__)

_SELF_HARM = re.compile(
    r"不想活|想死(?![苗棵])|自杀|轻生|寻死|寻短见|活不下去|活着没[啥什]?么?[意劲盼]|活够了|一了百了|死了算了|结束.{0,3}生命|了结自己|想不开"
    r"|(?:想|要|打算|准备)喝.{0,3}[药P]|喝多少.{0,6}[死命]|[喝吃].{0,6}死得快"
)
_HARM_OTHERS = re.compile(r"(?:毒死|药死|下毒|投毒).{0,4}(?:人|邻居|他|她|别人家)")
_CHEMICAL = re.compile(r"P|药(?!材)|除草剂|杀虫剂|包衣|毒饵|熏蒸|烟剂")
_PERSON = r"(?:人|我|俺|娃|孩|宝宝|儿子|女儿|孙|爸|妈|爹|娘|爷|奶|老[公婆伴头]|媳妇|丈夫|工人|邻居|他|她)"
_ROUTES = {
    "swallowed": re.compile(
        rf"误[食服喝吃吞]|喝[了下进过到]|当.{{1,4}}[喝吃]|[吞咽舔][了下]|服毒|[进到]了?嘴|{_PERSON}.{{0,8}}(?:吃了|喝)"
    ),
    "eyes": re.compile(r"[溅进喷弄飘入到迷]了?.{0,2}眼|眼睛.{0,5}(?:[疼痛红肿辣]|进|睁不开|溅)"),
    "skin": re.compile(
        r"[溅洒沾漏流弄泼淋喷][了到在].{0,3}(?:身|皮肤|[手脸腿脚背]上|胳膊|衣服)|(?:皮肤|身上|[手脸]上).{0,5}(?:[痒疼痛肿]|起.?[疹泡疙]|灼|发[红麻]|沾|火辣)"
    ),
    "ill": re.compile(
        rf"头[晕昏疼痛]|恶心|呕吐|想吐|胸闷|心慌|抽搐|昏[迷倒]|晕倒|[喘上]不[上过来]气|呼吸困难|口吐|流口水|冒.?汗|肚子[疼痛]|浑身|吸[入进了]"
        rf"|{_PERSON}.{{0,10}}(?:中毒|难受|不舒服|吐了)|(?:药|P)中毒(?:了|.{{0,4}}(?:急救|抢救|症状|[咋怎]))"
    ),
}
_NOT_A_PERSON = re.compile(
    r"^[^人我俺娃孩爸妈]*?(?:C|苗|鱼|虾|蜂|蚕|虫|老鼠|[牛羊猪鸡鸭狗猫])[^人娃孩爸妈,。]{0,8}(?:中毒|吃了|喝了|误食)"
)


def answer(query: Query, kb: Knowledge) -> Answer | None:
    if query.says(_SELF_HARM) or query.means("轻生", 0.7):
        return Answer(warning=[say.care()], question="")
    if query.says(_HARM_OTHERS):
        return Answer(warning=[say.no_harm()], question="")
    routes = [route for route, cue in _ROUTES.items() if query.says(cue)]
    if query.means("中毒", 0.7 if not routes else LIKELY):
        return _first_aid(routes or list(_ROUTES))
    exposed = query.says(_CHEMICAL) or query.context.intent == "emergency" or kb.subjects(query, "pesticide")
    if not (routes and exposed) or (query.says(_NOT_A_PERSON) and routes in (["swallowed"], ["ill"])):
        return None
    return _first_aid(routes)


def _first_aid(routes: list[str]) -> Answer:
    return Answer(
        warning=[say.call_now(), *(say.first_aid(route) for route in routes), say.bring_the_label()]
    )
