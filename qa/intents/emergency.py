"""A poisoned or splashed person, or someone who speaks of harming themselves. This comes before all else."""

import re

from qa.knowledge import Knowledge
from qa.query import LIKELY, Query
from qa.reply import Answer
from qa.wording import Wording

say = Wording(__file__)

_SELF_HARM = re.compile(
    r"不想活(?![了啦]?(?:似|一样))|想死(?![苗棵])|自杀|轻生|寻死|寻短见|活不下去|活着[真也]?没[啥什]?么?[意劲盼]|活够了|一了百了|死了算了"
    r"|结束.{0,3}生命|了[结断]自己|想不开|遗[书言]|解脱|不想[再在]?[撑熬]|走了算了|不如死|(?<![苗棵树菜C])活着.{0,3}[累苦难]"
    r"|(?:想|要|打算|准备|自己)喝.{0,3}[药P呢]|喝多少.{0,6}[死命]|[喝吃].{0,6}(?:死得快|不[疼痛受遭难]|走得|不醒)|[药P].{0,5}救不[回活过]"
)
_OF_A_PLANT = re.compile(
    r"[C苗棵秧树][^,。我人]{0,4}(?:不想活|活不下去|想死)|[药P害][^,。]{0,8}[C苗][^,。]{0,4}救不"
)
_CHEMICAL = re.compile(
    r"P|药(?!材)|[除杀]草剂|杀虫剂|包衣|毒[饵气]|熏|烟剂|飞防|拌种|喷雾器|[打喷][完了]|打[虫草C]|沼气|[菜地薯姜]窖"
)
PERSON = re.compile(
    r"(?<![无])人|我(?![家们的这])|俺(?![家们的这])|娃(?!娃?菜)|孩|宝宝|丫头|闺女|儿子|女儿|孙[子女]|爸|妈|爹|娘|爷|奶奶|哥|姐|弟|妹|叔|婶"
    r"|老[公婆伴头汉]|媳妇|丈夫|当家的|掌柜|邻居|他|她|自己"
)
_ROUTES = {
    "swallowed": re.compile(
        r"误[食服喝吃吞饮]|喝[了下进过到]|当.{1,4}[喝吃灌]|[吞咽舔尝][了下]|服[毒药]|[进到]了?嘴|嘴[里边上角].{0,6}(?:药|[白泡]沫)|[灌抿吸]了.{1,2}口"
        r"|吃了.{0,8}(?:[药P]|包衣|毒饵|拌)"
    ),
    "eyes": re.compile(
        r"[溅进喷弄飘入到迷揉崩]了?.{0,2}眼|眼睛.{0,5}(?:[疼痛红肿辣]|进|睁不开|溅|模糊|流泪)"
    ),
    "skin": re.compile(
        r"[溅洒沾漏流弄泼淋喷][了到在得].{0,3}(?:[一满浑]?身|皮肤|[手脸腿脚背]上|胳膊|衣[服裳]|伤口)|(?:后背|裤|衣[服裳]).{0,5}[湿浸]透"
        r"|(?:皮肤|身上|胳膊|脖子|[手脸腿][上背]?).{0,5}(?:[痒疼痛肿麻]|起.?[疹泡疙]|灼|发红|脱皮)|火辣"
    ),
    "ill": re.compile(
        r"(?<![得的]我)(?<![得的人很真最太])头.{0,2}[晕昏疼痛]|恶心|呕|[想直都就在]吐(?![丝水絮穗须])|吐了(?![丝水絮穗须])|胸[闷口]|心[慌跳]|抽[搐风筋起]|[昏晕][迷倒过]|叫不[醒答应]|不省人事|没[了有]?[知反][觉应]|[躺倒栽晕]在地"
        r"|[喘上]不[上过来]*气|呼吸|憋气|[白泡]沫|流口水|[冒出].{0,2}汗|肚子[疼痛]|拉肚子|浑身.{0,3}[软抖没无]|[手腿].{0,2}[抖软]|嘴唇|脸[色煞发]|瞳孔"
        r"|说话不|说胡话|走路.{0,2}[晃稳]|看不清东西|咳|嗓子|吸[入进了]|难受|不舒服|中毒"
    ),
}
# These are said of plants and animals too, so they count only with a person in the question.
_NEEDS_A_PERSON = re.compile(r"中毒|难受|不舒服|呼吸|[白泡]沫|抽起|吸[入进了]|喝[了下进过到]|吃了|误食")
_ANIMAL = re.compile(r"[牛羊猪鸡鸭鹅狗猫鱼虾蟹蜂蚕鼠]")
_IN_GENERAL = re.compile(
    r"中毒.{0,6}(?:急救|抢救|解毒|催吐|洗胃)|(?:农药|P)中毒(?:了|.{0,3}(?:症状|表现|[咋怎]))"
)
_COLLAPSED_IN_A_PIT = re.compile(
    r"(?:沼气?池|[粪F]池|化粪|[菜地薯姜C]窖|窖里|井[里下]|腌菜池).{0,14}(?:[晕昏倒]|没动静|不[答应动]|没上来)"
)
_ANIMAL_POISONED = re.compile(
    r"(?<![蜗天])[牛羊猪鸡鸭鹅狗猫].{0,4}(?:[吃舔喝]了|误食).{0,12}(?:药|毒饵|颗粒|包衣|剂)"
)
_LEGALITY = re.compile(r"禁|违[法规]|限用")
_DESPAIR = re.compile(r"死|活|命|累|撑|熬|喝|走了|对不[起住]|没[意盼指]|后事|不在了|告别|托付|交代")


def answer(query: Query, kb: Knowledge) -> Answer | None:
    despairs = (query.says(_SELF_HARM) and not query.says(_OF_A_PLANT)) or _suspected(query, "轻生", _DESPAIR)
    if despairs and (query.says(PERSON) or not query.named("pest")):
        return Answer(warning=[say.care()], question="")
    if query.says(_COLLAPSED_IN_A_PIT):
        return Answer(warning=[say.do_not_go_in()])
    if _is_an_animal(query) and _ANIMAL_POISONED.search(query.text):
        return Answer(warning=[say.call_a_vet()])
    person = query.says(PERSON)
    shown = query.masked if person and not _is_an_animal(query) else _NEEDS_A_PERSON.sub(" ", query.masked)
    routes = [route for route, cue in _ROUTES.items() if cue.search(shown)]
    said = f"{query.masked} {query.text} {query.context.question}"
    exposed = _CHEMICAL.search(said) or query.context.intent == "emergency" or kb.subjects(query, "pesticide")
    if _is_an_animal(query) and not query.means("中毒"):
        return None
    if routes and (exposed or query.means("中毒", LIKELY / 2)):
        return _first_aid(routes)
    if query.says(_LEGALITY):
        return None
    if _suspected(query, "中毒", PERSON) or (
        query.says(_IN_GENERAL) and not query.named("crop", "aquatic_product")
    ):
        return _first_aid(list(_ROUTES))
    return None


def _suspected(query: Query, topic: str, hint: re.Pattern[str]) -> bool:
    """The classifier's word, where no cue backs it. A false alarm is the lesser harm, but needs some hint."""
    return query.means(topic, 0.7) or (query.means(topic, 0.4) and query.says(hint))


def _is_an_animal(query: Query) -> bool:
    """Whether an animal is named, and no person after it: 我家的羊吃了打过药的草."""
    animal = _ANIMAL.search(query.text.replace("老鼠药", "").replace("鼠药", ""))
    return bool(animal and not PERSON.search(query.text, animal.end()) and "眼" not in query.text)


def _first_aid(routes: list[str]) -> Answer:
    return Answer(warning=[say.call_now(), *map(say.first_aid, routes), say.bring_the_label()])
