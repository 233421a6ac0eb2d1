import pytest

from training.config import CorpusConfig
from training.corpora import read_corpus
from training.errors import TrainingError
from training.mapping import map_corpus
from training.sentence import Sentence, Span

WANTED = Sentence("水稻有 蚜", (Span(0, 2, "CRO"), Span(4, 5, "PET")))
FORMS = {
    "bio.txt": "水 B-CRO\n稻 I-CRO\n有 O\n  O\n蚜 B-PET\n",
    "bmes.txt": "水\tB-CRO\r\n稻\tE-CRO\r\n有\tO\r\n \tO\r\n蚜\tS-PET\r\n\r\n",
    "spans.jsonl": '{"text": "水稻有 蚜", "spans": [[4, 5, "PET"], [0, 2, "CRO"]]}\n',
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030", "utf-16"])
@pytest.mark.parametrize("name", FORMS)
def test_every_format_and_encoding_reads_alike(tmp_path, name, encoding):
    (tmp_path / name).write_bytes(FORMS[name].encode(encoding))
    assert read_corpus(tmp_path / name) == [WANTED]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "水 O\n水稻 B-CRO\n", r"a.txt:2: expected a character"),
        ("a.txt", "\n", "no sentences"),
        ("a.jsonl", '\n{"text": "水"}', r"a.jsonl:2: expected"),
        ("a.jsonl", '{"text": "水", "spans": [[0, 2, "crop"]]}', r"a.jsonl:1: span 0-2 is empty or outside"),
        ("a.jsonl", '{"text": "水稻", "spans": [[0, 2, "a"], [1, 2, "b"]]}', "overlaps"),
        ("a.markup", "好\n[水稻|crop的病", r"a.markup:2: a broken mark"),
    ],
)
def test_a_fault_names_its_file_and_line(tmp_path, name, content, message):
    (tmp_path / name).write_text(content, "utf-8")
    with pytest.raises(TrainingError, match=message):
        read_corpus(tmp_path / name)


def test_a_name_that_starts_without_b_is_kept_with_a_warning(tmp_path, caplog):
    (tmp_path / "a.txt").write_text("有 O\n水 I-CRO\n稻 I-CRO\n", "utf-8")
    assert read_corpus(tmp_path / "a.txt")[0].names() == [("水稻", "CRO")]
    assert "a.txt:2" in caplog.text


def test_types_are_mapped_and_the_rest_masked_where_they_could_occur():
    corpus = CorpusConfig(train="", types={"CRO": "crop"})
    weedy = Sentence("水稻田的稗草", (Span(0, 2, "CRO"),))
    plain, masked = map_corpus([WANTED, weedy], corpus, ["crop", "place", "weed"])
    assert plain.names() == [("水稻", "crop")]
    assert (plain.masked, masked.masked) == ({"place"}, {"place", "weed"})


def test_long_text_is_split_at_sentence_ends_and_loses_nothing():
    sentence = Sentence.from_markup("[番茄|crop]得了[早疫病|disease]。" * 100)
    pieces = sentence.fitted()
    assert len(pieces) == 2
    assert all(piece.text.endswith("。") for piece in pieces)
    assert "".join(piece.markup() for piece in pieces) == sentence.markup()


def test_a_cut_never_falls_inside_a_name():
    pieces = Sentence.from_markup("一二[甲,乙丙|crop]三").fitted(5)
    assert [piece.markup() for piece in pieces] == ["一二", "[甲,乙丙|crop]三"]
