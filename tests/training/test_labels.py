"""Augmentation, weak labels, denoising and generated text."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from training import augment, weak
from training.errors import TrainingError
from training.generate import Grammar
from training.sentence import Sentence

between = st.lists(st.sampled_from(["防治", "效果", "的", "，", "在田里看了看"]), max_size=12).map("".join)
name = st.tuples(st.sampled_from(["草鱼", "蟹", "防治所"]), st.sampled_from(["crop", "aquatic_product"]))
sentences = st.lists(st.one_of(between.map(lambda text: (text, None)), name), max_size=8).map(Sentence.join)
randoms = st.integers().map(Random)


def surroundings(sentence):
    return [sentence.text[max(0, a - augment.GUARD) : b + augment.GUARD] for a, b, _ in sentence.spans]


@pytest.mark.parametrize("change", [augment.spd, augment.spi])
@given(sentences, randoms)
def test_deleting_and_inserting_spare_names_and_four_characters_around_them(change, sentence, random):
    changed = change(sentence, random)
    assert changed.names() == sentence.names()
    assert surroundings(changed) == surroundings(sentence)


@given(sentences, randoms)
def test_ddr_replaces_the_rare_type_alone(sentence, random):
    changed = augment.ddr(sentence, lambda _: "大黄鱼", {"aquatic_product"}, random)
    assert changed.names() == [(n if kind == "crop" else "大黄鱼", kind) for n, kind in sentence.names()]


@given(sentences, randoms)
def test_a_spliced_name_starts_as_another_and_ends_as_itself(sentence, random):
    changed = augment.splice(sentence, {"crop": ["甲乙丙"], "aquatic_product": ["甲乙"]}, 1, random)
    for (new, kind), (old, old_kind) in zip(changed.names(), sentence.names(), strict=True):
        assert (kind, new[-1]) == (old_kind, old[-1])
        assert new.startswith("甲") or len(old) == 1


def test_each_augmentation_changes_text_at_its_rate():
    sentence = Sentence("防治的效果" * 200)
    assert 20 < 1000 - len(augment.spd(sentence, Random(0)).text) < 60
    assert len(augment.spi(sentence, Random(0)).text) == 1000 + 50 * 2
    assert "成效" in augment.ddr(sentence, str, (), Random(0)).text


def test_weak_labels_take_the_longest_name():
    lexicon = weak.lexicon_of({"crop": ["玉米", "葱"], "pest": ["玉米螟"]})
    text = "玉米螟吃玉米不吃葱"
    assert Sentence(text, weak.match(text, lexicon)).markup() == "[玉米螟|pest]吃[玉米|crop]不吃葱"


def test_denoising_takes_the_majority_type_and_fills_gaps():
    lines = ["[蚜虫|pest]多", "有[蚜虫|pest]", "[蚜虫|crop]少", "蚜虫和[蚜虫灵|pesticide]"]
    cleaned = [s.markup() for s in weak.denoise([Sentence.from_markup(line) for line in lines])]
    assert cleaned[2:] == ["[蚜虫|pest]少", "[蚜虫|pest]和[蚜虫灵|pesticide]"]


def test_generated_text_covers_every_type_and_uses_the_graphs_names():
    grammar = Grammar(names={"crop": ["星星菜"]})
    for rule in ("chat", "prose"):
        found = {pair for sentence in grammar.sentences(1500, Random(0), rule) for pair in sentence.names()}
        assert {kind for _, kind in found} == set(grammar.types)
        assert ("星星菜", "crop") in found


@pytest.mark.parametrize(
    ("rules", "message"), [("chat: '{tool}'", "does not define: tool"), ("- a", "expected rules")]
)
def test_a_bad_grammar_is_refused(tmp_path, rules, message):
    (tmp_path / "more.yaml").write_text(rules)
    with pytest.raises(TrainingError, match=message):
        Grammar([tmp_path / "more.yaml"])
