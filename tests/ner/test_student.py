import json
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ner.split import pieces
from ner.student import NETWORK, SHIPPED, ModelError, Student
from training.own_text import chat_dev_set


@pytest.fixture(scope="module")
def student():
    return Student()


@pytest.mark.parametrize("name", ["番茄病毒病", "番茄筋腐病", "番茄细菌性斑疹病"])
@pytest.mark.parametrize("frame", ["{}怎么防治？", "症状：{}主要危害叶片。", "近年来，{}在保护地逐年加重。"])
def test_the_papers_examples_are_one_disease_each(student, name, frame):
    first = student.tag([frame.format(name)])[0][0]
    assert (first.text, first.type, first.offset, first.origin) == (
        name,
        "disease",
        frame.index("{"),
        "model",
    )


def test_mentions_are_as_typed(student):
    found = student.tag(["😀 黃瓜能打２０％氯蟲苯甲酰胺懸浮劑嗎"])[0]
    assert [(m.text, m.offset) for m in found] == [("黃瓜", 2), ("２０％氯蟲苯甲酰胺懸浮劑", 6)]


def test_long_text_is_tagged_to_its_end(student):
    found = student.tag(["水稻得了稻瘟病。" * 2000])[0]
    assert [mention.offset for mention in found if mention.type == "disease"] == list(range(4, 16000, 8))


def test_a_batch_agrees_with_its_rows(student):
    texts = ["小麦赤霉病用什么药", "", "你好", "吡虫啉能治蚜虫吗，我家种了十亩棉花"]
    alone = [student.tag([text])[0] for text in texts]
    for together, single in zip(student.tag(texts), alone, strict=True):
        assert [(m.text, m.type) for m in together] == [(m.text, m.type) for m in single]
    assert alone[1] == alone[2] == student.tag([]) == []


def test_wrong_mentions_are_less_confident_than_right_ones(student):
    sentences, confidences = chat_dev_set(), {True: [], False: []}
    for sentence, found in zip(sentences, student.tag([s.text for s in sentences]), strict=True):
        for m in found:
            confidences[(m.offset, m.end, m.type) in sentence.spans].append(m.confidence)
    assert mean(confidences[False]) + 0.1 < mean(confidences[True])


@settings(deadline=None)
@given(
    st.lists(
        st.one_of(st.text(st.characters(), max_size=5), st.sampled_from(["番茄", "蚜虫", "\0", "\ud800"]))
    )
)
def test_any_text_gives_ordered_mentions_that_point_into_it(student, parts):
    text, reached = "".join(parts), 0
    for mention in student.tag([text])[0]:
        assert mention.offset >= reached and text[mention.offset : mention.end] == mention.text != ""
        assert 0 <= mention.confidence <= 1
        reached = mention.end


@given(st.text("字。,", max_size=60), st.integers(1, 20))
def test_pieces_cover_the_text_within_the_limit(text, limit):
    cut = [text[start:end] for start, end in pieces(text, limit)]
    assert "".join(cut) == text and all(0 < len(piece) <= limit for piece in cut)


@pytest.mark.parametrize(
    "content", [None, b"", b"not a model", (SHIPPED / NETWORK).read_bytes()[:9999]], ids=range(4)
)
def test_a_damaged_folder_is_a_clear_error(tmp_path, content):
    if content is not None:
        (tmp_path / NETWORK).write_bytes(content)
    with pytest.raises(ModelError, match="missing, damaged"):
        Student(tmp_path)


def test_the_shipped_file_is_small_and_matches_its_card(student):
    assert (SHIPPED / NETWORK).stat().st_size <= 4_000_000
    assert json.loads((SHIPPED / "card.json").read_bytes())["types"] == student.types
