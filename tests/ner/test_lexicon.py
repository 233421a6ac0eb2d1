from hypothesis import given
from hypothesis import strategies as st

from ner.lexicon import Lexicon


def lexicon_of(*names):
    lexicon = Lexicon()
    for name in names:
        lexicon.add(name, name)
    return lexicon


def found(lexicon, text):
    return [text[start:end] for start, end, _ in lexicon.scan(text)]


def test_the_longest_name_wins():
    assert found(lexicon_of("萝卜", "樱桃", "樱桃萝卜"), "樱桃萝卜和樱桃") == ["樱桃萝卜", "樱桃"]


def test_a_latin_word_or_a_number_is_not_split():
    assert found(lexicon_of("Bt", "666"), "debt 16667 用bt") == ["bt"]


def test_a_removed_name_is_not_found():
    lexicon = lexicon_of("玉米", "玉米螟")
    lexicon.remove("玉米螟", "玉米螟")
    assert found(lexicon, "玉米螟") == ["玉米"]
    assert lexicon.starting_with("玉") == ["玉米"]


@given(st.lists(st.text("甲乙丙", min_size=1, max_size=4)), st.text("甲乙丙丁"))
def test_scan_is_forward_maximum_matching(names, text):
    expected, at = [], 0
    while at < len(text):
        longest = max((name for name in names if text.startswith(name, at)), key=len, default="")
        expected += [longest] if longest else []
        at += len(longest) or 1
    assert found(lexicon_of(*names), text) == expected
