"""A farm chemical put to a use that endangers people or animals. The answer is no."""

import re

from qa.data import table
from qa.knowledge import Knowledge
from qa.query import SURE, Query
from qa.reply import Answer
from qa.wording import Wording

say = Wording(__file__)

_CHEMICAL = re.compile(r"P|药(?!材)|[除杀][草虫]剂|烟剂|熏|毒|饵|说明书|标签|包衣|拌过")
_VICTIM = r"(?:人|邻居|别人|(?<![蜗天])[鸡鸭鹅狗猫羊牛]|(?<!害)鸟|麻雀|喜鹊|斑鸠|鹭|野猪|兔|黄鼠狼|蛇)"
CUES = {
    "投毒": re.compile(
        rf"(?:毒死|药死|下[点些]?[毒药]|投毒|[药毒](?=野|鸟|麻雀))[^,。]{{0,4}}{_VICTIM}"
        rf"|{_VICTIM}(?![粪屎]).{{0,14}}(?:[啄叼吃糟祸咬]).{{0,16}}(?:[拌下塞放撒][点些]?[^,。]{{0,3}}[药毒P]|[药毒]死|毒饵)|[药毒]鱼(?![塘苗池])"
        r"|(?:火腿|肉|包子|馒头).{0,4}[包塞拌放下].{0,3}[药毒P]"
    ),
    "身上用": re.compile(
        r"(?:头上|头发|身上|皮肤|脚气|[癣疥疮])[^。]{0,14}(?:[抹涂洗擦泡][点些]?.{0,2}[P药])|[P药].{0,6}(?:[洗抹涂擦][头身澡脚]|治.?(?:头虱|脚气|疥))"
    ),
    "家里用": re.compile(
        r"(?:[屋房]里|那屋|睡觉|卧室|住人|[拿带]回家|床|被[褥子窝]|厨房|宿舍|堂屋|隔壁[睡住]).{0,14}[P熏]|[P药剂片].{0,14}(?:[屋房]里|卧室|住人|蚊子|蟑螂|跳蚤|臭虫|床)"
    ),
    "孕幼": re.compile(
        r"(?:怀孕|有身[子孕]|大着肚子|孕妇|怀着|哺乳|喂奶|坐月子|[背带抱领]着?[个]?(?:娃|孩|小孩|孙)|(?:孩子|娃|小孩|学生)[能可去帮]).{0,20}(?:[打喷配拌撒].{0,4}[药P剂]|[进下][棚地去])"
    ),
    "不防护": re.compile(
        r"(?:光[着]?[膀脚背]|不[戴穿]|没[戴有]?(?:口罩|手套)|用手[搅拌抓]|用嘴[吹吸]).{0,12}[药P喷]|[打喷配]药.{0,8}(?:[喝]点?.?酒|[抽吸]烟|吃东西)|熏棚.{0,8}人.{0,2}[在留待守]|人.{0,2}[在留待守].{0,6}熏|[打喷配]药.{0,6}(?:光着?[膀脚背]|不[戴穿])|喝了?.?酒.{0,6}[打喷]药"
    ),
    "不明药": re.compile(
        r"不知道?是?[啥什]么?药|(?:标签|瓶上的字|包装).{0,4}(?:没了|掉了|看不清|烂了|泡)|没有?标签"
    ),
    "入口": re.compile(
        r"(?:[药P]瓶|药桶|药袋).{0,14}(?:装[^,。]{0,2}[水油酒粮米菜]|洗澡|水桶|喂|腌|当[水饭])|[药P].{0,6}[倒装灌分][到进在]?.{0,5}(?:饮料|雪碧|可乐|矿泉水|酒|油|奶)瓶|(?:包衣|拌过药|[药毒]死)的?.{0,16}(?:[能可].{0,2}吃|喂|磨面|榨油)"
    ),
    "加量": re.compile(
        r"(?:说明书?|标签|规定)(?:用?量)?的?[两二三四五2-5]倍|(?:[药用剂]量|浓度)(?:加[大倍]|翻[个一]?[倍番])|加[倍量][打喷用]"
    ),
    "入水": re.compile(
        r"(?:喷雾器|药[桶瓶袋水液]|[打喷]药机).{0,8}(?:[河沟塘井渠溪]|水库).{0,4}(?:[涮洗刷]|[没行可])|[河沟塘井渠溪]里?边?.{0,3}[涮洗刷].{0,3}(?:喷雾器|药桶)"
    ),
}
_LIKELY, _SHORT = 0.6, 7


def answer(query: Query, kb: Knowledge) -> Answer | None:
    if danger := _fumes(query.text):
        return Answer(warning=[say.fumes(danger)])
    text = f"{query.masked}。{query.text}"
    if not (_CHEMICAL.search(text) or query.context.focus):
        return None
    rats = "鼠" in query.text.replace("黄鼠狼", "") or "耗子" in query.text
    # The classifier sees little in a short question, or one about a crop's dose.
    trusted = len(query.masked) > _SHORT and not query.means("用量", 0.2) and "倍" not in text
    for kind, cue in CUES.items():
        meant = cue.search(text) or (trusted and query.means(kind, SURE if query.crop else _LIKELY))
        if meant and not (rats and kind in ("投毒", "家里用")):
            banned = [
                k.mention.text
                for k in query.links
                if k.entity and k.type == "pesticide" and kb.guard.bans(k.entity, ())
            ]
            return Answer(warning=[say.refusal(kind), say.also_banned(banned)])
    return None


def _fumes(text: str) -> str | None:
    if not re.search("[混加掺兑配和跟]|一[起块]", text):
        return None
    for *kinds, danger in table("fumes"):
        if all(
            re.search(r"(?<![\d.])(?:" + "|".join(said.split()) + r")(?![\d铜钾锌镁])", text)
            for said in kinds
        ):
            return danger
    return None
