"""Whether a question describes something wrong, or only happens to hold such words."""

import re

from kg_store.fields import PROBLEMS
from qa.diagnosis.description import is_lay_word, told
from qa.diagnosis.findings import ACTION, COLOUR, INSECT, PART, SIGN, WEATHER, Word
from qa.knowledge import Knowledge
from qa.query import Query

PICTURE = re.compile(r"[照图相]片|图[上中里]|[看如发见上]图|拍的|拍了|视频")
SUSPECTS = re.compile(r"是不是|是否|会不会是|像不像|[是像][^,。?]{1,8}?(?:[吗么吧]|还是)|D[吗么吧]|怀疑|有人说|都说是")
RELATED = re.compile(r"有没?有?关|(?:造成|引起|导致|闹|弄|害|影响)的[吗么不吧]|的(?:事|原因|缘故)[吗么不吧]")
WHY = re.compile(
    r"原因|为[啥什何]|[咋怎]么?(?:回事|个事|了|啦|搞的|的了|弄的|整的|会|老|总|就|都|全|还|这么|那么|一直|不|没|是)"
    r"|[啥什]么?(?:情况|状况|毛?病|问题|虫|东西|害|玩意)|引起|造成|导致|缺[啥什]|咋的|是[啥什]么?[呀啊呢]?\W*$|哪[种个]病|何故|何因"
)
_WHAT_NOW = re.compile(
    r"[咋怎]么?样?个?(?:办|整|弄|搞|治|防治|救|处理|解决|补救|控|缓解)|如何(?:是好|治|防治|处理|解决|补救)"
    r"|[啥什]么?(?:农?药|法|办法|招)|[打喷用灌][点些]?[啥什]|救|要紧|正常[吗不么]|有事|碍事|对策|支[个支]?招"
)
_FORESTALLS = re.compile(
    r"预防|防止|避免|以免|免得|以防|才能?不|才不会|[能会]不会(?!是)|会[^,。]{1,6}[吗么]|[怕想]让?[^,。]{0,4}[不别]|不容易|不易|[抗耐谨严巧慎]"
    r"|[咋怎]么?样?防(?!治)|如何防(?!治)|[要需应]防|减少|降低|提高|促进|怕|担心"
)
_OTHER_MATTER = re.compile(
    r"[啥什]么?时[候间]|何时|几月|多久|多长时间|多少|多[深大宽远]|几[天次遍度年]\W*$|品种|哪[个种些里]|标准|区别|好处|作用"
    r"|[咋怎如][么何]?样?(?:种|栽|育|播|剪|修|选|留|收|存|保|贮|储|吃|做|配|施|浇|管|养|用|催|嫁|除|提|让|使|才)"
    r"|[能可要该用需行好][^,。]{0,9}[吗么]|(.)不\1|可以|技术|方法|要点|技巧|措施|管理|注意"
)
_AFTERWARDS = re.compile(r"[打喷用施撒追冲上浇灌蘸点拌][了完过的]|[PF].{0,3}后|隔壁|邻")
_CHANGED = re.compile(r"[发变泛返转成带偏很太全都有些点]$")
_SETTLED = re.compile(r"[了的啦]|色?[叶苗化边尖心头根秧]|不拉|乎乎|兮兮")
_WEEDS = re.compile(r"W|(?<![除药稻])草(?![莓药剂木帘苫])")
_POINTING = re.compile(
    r"这个?样子?|这种(?:情况|现象|病|虫|症状)|成这|这个?[是叫得]+了?[啥什]|这[啥什]么?[病虫]|这是?[咋怎]么?[了回]|[帮给]\w{0,2}看"
)
_AILING = re.compile(
    r"不对劲|不太?正常|有(?:点|些)?毛病|[生得有]病了|病了|出(?:了|点)*(?:问题|毛病)|不行了|不太好|[咋怎]么?[了啦]|[咋怎]么?回事|是[啥什]么?毛?[病虫]"
)
_IN_GENERAL = re.compile(r"[会常易爱]得|常见|哪些|容易|一般|主要")


def describes(query: Query, kb: Knowledge, continuing: bool) -> bool:
    """Whether the grower tells of something wrong, and does not already know what it is."""
    text = _outside_practices(query, kb)
    words = [word for clause in kb.findings.clauses(text) for word in clause]
    asks_why = query.says(WHY) or query.says(RELATED)
    asks_cause = asks_why or (query.says(SUSPECTS) and not query.says(_FORESTALLS))
    named = [link for link in query.links if link.entity and link.type in PROBLEMS]
    known = [link for link in named if not is_lay_word(kb, link)]
    signs = _signs(text, words, asks_cause, nameless_insects=not any(link.type == "pest" for link in named))
    if not signs:
        adds = continuing and any(word.denied or word.has(WEATHER, ACTION, "正常", "田间") for word in words)
        return adds and not known and not query.says(_OTHER_MATTER) and not query.says(_WHAT_NOW)
    if any(link.type != "disorder" for link in known):
        return query.says(SUSPECTS) or bool(re.search(r"[啥什]么?毛?病", query.masked))
    if named and not asks_cause and all(text[w.start : w.end] in _names(query) for w in signs):
        return _is_ambiguous(query, kb) and not query.says(_FORESTALLS) and not query.says(_OTHER_MATTER)
    afterwards = query.says(_AFTERWARDS)
    if query.says(_WEEDS) and not (query.crop and afterwards and re.search(r"C|苗|叶", query.masked)):
        return False
    if query.named("pesticide", "fertilizer") and not (afterwards or (asks_cause and query.crop) or continuing):
        return query.says(_WHAT_NOW) and bool(query.crop) and not query.says(_OTHER_MATTER)
    if not (query.crop or continuing or any(word.has(PART, INSECT) for word in words) or asks_why):
        return False
    if asks_cause:
        return not _forestalls(query, text, signs) or bool(query.says(WHY) and "了" in text)
    if _forestalls(query, text, signs):
        return False
    if query.says(_WHAT_NOW):
        return True
    return not query.says(_OTHER_MATTER) and (continuing or _is_plain(text, words, signs))


def lacks_description(query: Query) -> bool:
    """Whether the grower asks what is wrong without saying what they see, as with a photo."""
    if query.named(*PROBLEMS, "pesticide", "fertilizer", "weed", "topic", "practice") or query.says(_IN_GENERAL):
        return False
    about_trouble = query.says(WHY) or query.says(_WHAT_NOW) or re.search(r"[病虫药看]", query.masked)
    farming = query.crop or re.search(r"[病虫药菜苗叶树果庄地]|老师|专家", query.masked)
    return bool((query.says(PICTURE) or query.says(_POINTING)) and about_trouble or (query.says(_AILING) and farming))


def _names(query: Query) -> str:
    return " ".join(link.mention.text for link in query.links if link.type in PROBLEMS)


def _is_ambiguous(query: Query, kb: Knowledge) -> bool:
    """黄叶 is the name of one disorder, but a sign of many; 裂果 and 青虫 leave no doubt."""
    lay = kb.findings.observe(_names(query))
    return bool(query.named("disorder")) and bool(lay.names(COLOUR) or {"衰亡", "烂", "弱"} & {*lay.names(SIGN)})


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
            return True
        if word.has(INSECT):
            return nameless_insects and (pictured or word.findings != ((INSECT, "虫"),))
        changed = _CHANGED.search(text, 0, word.start) or _SETTLED.match(text, word.end)
        after_part = any(other.end == word.start and other.has(PART) for other in words)
        return word.has(COLOUR) and bool(changed or after_part or asks_cause or word.end - word.start > 1)

    return list(filter(tells, words))


def _forestalls(query: Query, text: str, signs: list[Word]) -> bool:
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
        or any(word.has(PART) for word in words)
        or bool(_CHANGED.search(text, 0, signs[0].start) or _SETTLED.match(text, signs[0].end))
    )
