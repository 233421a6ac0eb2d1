from hypothesis import given
from hypothesis import strategies as st

from ner.normalise import normalise


def test_width_case_and_traditional_characters_fold():
    assert normalise("１０％ＷＰ　葉斑病，ＤＤＴ") == "10%wp 叶斑病,ddt"


def test_characters_that_nfkc_would_change_stay():
    assert normalise("25℃ 3㎏ 10²") == "25℃ 3㎏ 10²"


@given(st.text(st.characters(exclude_categories=())))
def test_no_character_moves(text):
    assert len(normalise(text)) == len(text)
    normalise(text).encode()
