"""Whether a question describes something wrong, or only happens to hold such words."""

import re
from enum import Enum, auto

from kg_store.fields import PROBLEMS
from qa.diagnosis import lore
from qa.diagnosis.description import is_lay_word, told
from qa.diagnosis.findings import ACTION, COLOUR, FINE, INSECT, PART, PATTERN, SEEN, SIGN, WEATHER, Word
from qa.intents import common, cultivation
from qa.knowledge import Knowledge
from qa.query import Query

PICTURE = re.compile(r"[照图相]片|图[上中里]|[看如发见上]图|拍的|拍了|视频")
SUSPECTS = re.compile(
    r"是不是|是否|会不会是|像不像|[是像][^,。?]{1,8}?(?:[吗么吧]|还是)|D[吗么吧]|怀疑|有人说|都说是"
)
RELATED = re.compile(r"有没?有?关|(?:造成|引起|导致|闹|弄|害|影响)的[吗么不吧]|的(?:事|原因|缘故)[吗么不吧]")
WHY = re.compile(
    r"原因|为[啥什何]|肿么了|[咋怎]么?(?:个?回事|个事|了|啦|搞的|的了|弄的|整的|会|老|总|就|都|全|还|这么|那么|一直|不|没|是)"
    r"|[啥什]么?(?:情况|状况|毛?病|问题|虫|东西|害|玩意)|引起|造成|导致|缺[啥什]|咋的|是[啥什]么?[呀啊呢]?\W*$|哪[种个]病|何故|何因"
    r"|[咋怎]么?(?![么样]*[个办整弄搞治防救种栽处解补])[^,。]{1,10}了[呢啊呀]?(?:\W|$)"
)
_WHAT_NOW = re.compile(
    r"[咋怎啷]么?样?个?(?:办|整|弄|搞|[治冶]|防治|救|处理|解决|补救|控|缓解)|如何(?:是好|治|防治|处理|解决|补救)"
    r"|[啥什]么?好?(?:农?药|法|办法|招)|[冲追施补][点些]?[啥什]|[打喷用灌][点些]?[啥什]|救|要紧|正常[吗不么]|有事|碍事|对策|支[个支]?招"
)
_FORESTALLS = re.compile(
    r"预防|防止|避免|以免|免得|以防|才能?不|才不会|[能会]不会(?!是)|会[^,。]{1,6}[吗么]|想让[^,。]{0,6}[不别]|不容易|不易|[抗耐]|[谨严巧慎早须可]防"
    r"|[咋怎]么?样?防(?!治)|如何防(?!治)|[要需应]防|减少|降低|提高|促进|怕|担心"
)
_OTHER_MATTER = re.compile(
    r"[啥什]么?时[候间]|何时|几月|(?<!没)多久|多长时间|多少|多[深大宽远]|几[天次遍度年]\W*$|品种|哪[个种些里](?![病虫])|标准|区别|好处|作用"
    r"|如何|怎样|怎么|咋|[能可要该用需行好][^,。]{0,9}[吗么]|(.)不\1|可[以否]|技术|方法|要点|技巧|措施|管理|注意|栽培|种植"
)
_AFTERWARDS = re.compile(r"[打喷用施撒追冲上浇灌蘸点拌][了完过的]|[PF].{0,3}后|隔壁|邻")
_CHANGED = re.compile(r"[发变泛返转成带偏很太全都有些点]$")
_SETTLED = re.compile(r"[了的啦]|色?[叶苗化边尖心头根秧]|不拉|乎乎|兮兮")
_WHAT_HAPPENED = re.compile(
    r"原因|为[啥什何]|回事|[咋怎]么?[了啦]|[啥什]么?毛病|是[啥什]么?[病虫]|[咋怎啷]么?个?[办整]"
)
_CARE = re.compile(r"病虫|[病虫]害|害虫|[防治杀除]|药|[种栽播]")
_ASKS = (_OTHER_MATTER, _FORESTALLS)
_HAPPENED = re.compile(r"[了有发起]|,|[老总]是?")
_LATER = re.compile(r"下一?茬|种[啥什]|沤肥|堆肥|还田|[喂饲]|留种|还能种|[收摘剪打]掉|要不要[摘剪掐]")
_RIPE = re.compile(r"[能该可以好要才再就][收挖摘割采刨起]|成熟|熟了[吗没么]")
_ROUTINE = re.compile(r"[期后前时]|肥|药|浇|剪|采")
_EXCESSIVE = re.compile(r"[老总净太]|厉害|严重|多|[都全就]|一直|不停|[咋怎]么?[办整治]")
_FARM = re.compile(r"[菜虫棚田]|地里|庄稼|种的|肥|农药")
_PRODUCT = re.compile(r"^[^像跟]*[PF]")
_WHICH_DISEASE = re.compile(r"[啥什]么?毛?病")
_WEEDS_AIL = re.compile(r"[W草][^,。C苗叶]{0,6}[死黄枯蔫]")
_WEEDS = re.compile(r"W|(?<![除药稻])草(?![莓药剂木帘苫])")
POINTING = re.compile(
    r"这个?样子?|这种(?:情况|现象|病|虫|症状)|成这|这个?[是叫得]+了?[啥什]|这[啥什]么?[病虫]|这是?[咋怎]么?[了回]|[帮给]\w{0,2}看"
)
_AILING = re.compile(
    r"不对劲|不太?正常|有(?:点|些)?毛病|[生得有]病了|病了|出(?:了|点)*(?:问题|毛病)|不行了|不太好|[咋怎]么?[了啦]|[咋怎]么?回事|是[啥什]么?毛?[病虫]"
)
_IN_GENERAL = re.compile(r"[会常易爱]得|常见|哪些|容易|一般|主要")


class Reading(Enum):
    OTHER = auto()  # about something else
    MAYBE = auto()  # it could be a description, in words that the vocabulary lacks
    DESCRIPTION = auto()


def read(query: Query, kb: Knowledge, continuing: bool) -> Reading:
    """Whether the grower tells of something wrong, and does not already know what it is."""
    text = _outside_practices(query, kb)
    words = [word for clause in kb.findings.clauses(text) for word in clause]
    asks_cause = (
        query.says(WHY) or query.says(RELATED) or (query.says(SUSPECTS) and not query.says(_FORESTALLS))
    )
    signs = _signs(text, words, asks_cause, nameless_insects=not query.named("pest"))
    if signs:
        found = _is_complaint(query, kb, text, words, signs, asks_cause, continuing)
        return Reading.DESCRIPTION if found else Reading.OTHER
    known = any(link.entity and link.type in PROBLEMS and not is_lay_word(kb, link) for link in query.links)
    if known or query.says(_FORESTALLS) or query.says(_WEEDS):
        return Reading.OTHER
    setting = any(word.has(WEATHER, ACTION, PATTERN) for word in words)
    answers = continuing and (setting or any(word.denied or word.has(FINE) for word in words))
    if answers and not query.says(_OTHER_MATTER) and not query.says(_WHAT_NOW):
        return Reading.DESCRIPTION
    if setting and query.crop and query.says(_AILING):
        return Reading.DESCRIPTION
    subject = query.named(*PROBLEMS, "pesticide", "fertilizer", "practice", "topic")
    if not query.crop or subject or query.says(_IN_GENERAL):
        return Reading.OTHER
    return Reading.MAYBE if query.says(_WHAT_HAPPENED) or not _about_care(query) else Reading.OTHER


def _is_complaint(
    query: Query,
    kb: Knowledge,
    text: str,
    words: list[Word],
    signs: list[Word],
    asks_cause: bool,
    continuing: bool,
) -> bool:
    """The question holds signs. Are they what it is about?"""
    named = [link for link in query.links if link.entity and link.type in PROBLEMS]
    asks_else, asks_remedy = query.says(_OTHER_MATTER), query.says(_WHAT_NOW)
    if any(link.type != "disorder" and not is_lay_word(kb, link) for link in named):
        in_passing = len(signs) > 2 and not (asks_else or asks_remedy)
        return query.says(SUSPECTS) or query.says(_WHICH_DISEASE) or in_passing
    if named and not asks_cause and all(text[word.start : word.end] in _names(query) for word in signs):
        return _is_ambiguous(query, kb) and not _forestalls(text, signs) and not asks_else
    afterwards = query.says(_AFTERWARDS)
    if query.says(_WEEDS) and not (query.crop and (afterwards or asks_cause) and not query.says(_WEEDS_AIL)):
        return False
    if (
        query.says(_RIPE)
        and not query.says(WHY)
        and not any(word.has(SIGN) and not _withers(word) for word in signs)
    ):
        return False
    natural = all(lore.is_natural(name) for word in signs for facet, name in word.findings if facet in SEEN)
    if natural and query.says(_ROUTINE) and not (asks_cause or query.says(_EXCESSIVE)):
        return False
    has_part = any(word.has(PART) for word in words)
    if not (query.crop or continuing or has_part) and (not query.says(_FARM) or query.says(POINTING)):
        return False
    # 叶子上有斑，怎么防 has happened, whatever is then asked about it.
    first_ask = min((ask.start() for cue in _ASKS if (ask := cue.search(text))), default=len(text))
    done = has_part or text.startswith("了", signs[0].end)
    happened = done and not natural and signs[0].end <= first_ask and _HAPPENED.search(text, 0, first_ask)
    if happened and (query.crop or not query.says(_PRODUCT)) and not query.says(_LATER):
        return True
    if query.says(_PRODUCT) and not (afterwards or (asks_cause and query.crop) or continuing):
        return asks_remedy and bool(query.crop) and not asks_else
    if _forestalls(text, signs) and not (query.says(WHY) and "了" in text):
        return False
    if asks_cause or asks_remedy:
        return True
    if asks_else:
        return len(signs) > 2 and not query.says(_PRODUCT)
    return continuing or _is_plain(text, words, signs) or bool(query.crop and not _about_care(query))


def _withers(word: Word) -> bool:
    return (SIGN, "枯") in word.findings or (SIGN, "倒") in word.findings


def _about_care(query: Query) -> bool:
    return query.says(_OTHER_MATTER) or query.says(_CARE) or bool(common.cued(query, cultivation.CUES))


def lacks_description(query: Query) -> bool:
    """Whether the grower asks what is wrong without saying what they see, as with a photo."""
    if query.named(*PROBLEMS, "pesticide", "fertilizer", "weed", "topic", "practice") or query.says(
        _IN_GENERAL
    ):
        return False
    if query.says(_WEEDS):
        return False
    about_trouble = query.says(WHY) or query.says(_WHAT_NOW) or re.search(r"[病虫药看]", query.masked)
    farming = query.crop or re.search(r"[病虫药菜苗叶树果庄地]|老师|专家", query.masked)
    return bool(
        (query.says(PICTURE) or query.says(POINTING)) and about_trouble or (query.says(_AILING) and farming)
    )


def _names(query: Query) -> str:
    return " ".join(link.mention.text for link in query.links if link.type in PROBLEMS)


def _is_ambiguous(query: Query, kb: Knowledge) -> bool:
    """黄叶 is the name of one disorder, but a sign of many; 裂果 and 青虫 leave no doubt."""
    lay = kb.findings.observe(_names(query))
    return not query.named("pest") and bool(
        lay.names(COLOUR) or {"衰亡", "烂", "弱", "不出苗", "不结"} & {*lay.names(SIGN)}
    )


def _outside_practices(query: Query, kb: Knowledge) -> str:
    text = told(query, kb)
    for link in query.links:
        if link.type in ("practice", "topic") and not kb.findings.lexicon.get(link.name):
            text = text.replace(link.name, " ")
    return text


def _signs(text: str, words: list[Word], asks_cause: bool, nameless_insects: bool) -> list[Word]:
    """The words that tell of something wrong: a sign, a colour that has changed, an insect that is described."""
    words = [word for word in words if not word.denied]
    insects = [word for word in words if word.has(INSECT)]
    pictured = len(insects) > 1 or any(word.has(PART, COLOUR) for word in words)

    def tells(word: Word) -> bool:
        if word.has(SIGN):
            return any(lore.is_complaint(name) for facet, name in word.findings if facet == SIGN)
        if word.has(INSECT):
            return nameless_insects and (pictured or word.findings != ((INSECT, "虫"),))
        changed = _CHANGED.search(text, 0, word.start) or _SETTLED.match(text, word.end)
        after_part = any(0 <= word.start - other.end <= 4 and other.has(PART) for other in words)
        alone = word.end - word.start > 1 and not text.endswith("色", 0, word.end) or "变色" in text
        return word.has(COLOUR) and bool(changed or after_part or asks_cause or alone)

    return list(filter(tells, words))


def _forestalls(text: str, signs: list[Word]) -> bool:
    """Whether the signs are yet to come: 怎么防止裂果, but not 果裂了，怎么防止."""
    cue = _FORESTALLS.search(text)
    guarded = text[signs[0].start - 1 : signs[0].start] == "防"
    happened = cue and signs[0].end <= cue.start() and re.search(r"[了,老总]", text[: cue.start()])
    return bool(guarded or (cue and not happened))


def _is_plain(text: str, words: list[Word], signs: list[Word]) -> bool:
    """With no question asked, one character such as 点 or 吃 is too little to go on."""
    return (
        len(signs) > 1
        or signs[0].end - signs[0].start > 1
        or any(word.has(PART) and word.end <= signs[0].start for word in words)
        or bool(_CHANGED.search(text, 0, signs[0].start) or _SETTLED.match(text, signs[0].end))
    )
