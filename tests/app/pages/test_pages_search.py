import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.pages.search import Search, pinyin
from qa.knowledge import Knowledge


@pytest.fixture(scope="module")
def search(assistant):
    return Search(assistant.kb)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("番茄", "番茄"),
        ("西紅柿", "番茄"),
        ("fanqie", "番茄"),
        ("Xi Hong Shi", "番茄"),
        ("fqzyb", "番茄早疫病"),
        ("番茄 早疫", "番茄早疫病"),
        ("番茄zaoyi", "番茄早疫病"),
        ("renshen", "人参"),
        ("lüdou", "绿豆"),
        ("稻温病", "稻瘟病"),
        ("solanum lycopersicum", "番茄"),
    ],
)
def test_the_best_match(search, typed, name):
    assert search.find(typed, 5)[0].entity.name == name


def test_a_word_overrides_its_characters_reading():
    assert (pinyin("长豇豆"), pinyin("徒长")) == ("changjiangdou", "tuzhang")


@given(data=st.data())
def test_a_part_of_a_name_finds_what_a_plain_scan_finds(assistant, search, data):
    names = [name for name in assistant.kb.names.exact if len(name) > 3 and all(c > "\u3400" for c in name)]
    part = names[data.draw(st.integers(0, len(names) - 1))][data.draw(st.integers(0, 1)) :][:3]
    scanned = {id for n in assistant.kb.names.exact if part in n for id in assistant.kb.names.exact.get(n)}
    found = {hit.entity.id for hit in search.find(part, 1000)}
    assert found == scanned or (len(found) > 50 and found < scanned)


@given(st.text(max_size=30))
def test_any_text_gives_at_most_the_limit_and_no_entity_twice(search, typed):
    ids = [hit.entity.id for hit in search.find(typed, 7)]
    assert len(set(ids)) == len(ids) <= 7


def test_the_search_follows_additions_and_undo(store, add):
    search = Search(Knowledge(store))
    assert search.find("huoxingchong", 5) == []
    changeset = add(store, "pest:火星虫", ("pest:火星虫", "别名", {"text": "天外\n来客"}))
    for typed in ("huoxingchong", "twlk", "星虫"):
        assert "pest:火星虫" in [hit.entity.id for hit in search.find(typed, 50)]
    store.undo("测试", changeset)
    assert search.find("huoxingchong", 5) == search.find("twlk", 5) == []
