import re
from html import unescape

import pytest
from fastapi.testclient import TestClient
from hypothesis import given
from hypothesis import strategies as st

from app.config import Config
from app.pages.charts import stretches
from app.server import create_app
from kg_store.calendar import YEAR, Window
from kg_store.fields import TYPE_LABELS

PEST = "pest:火星虫"


@pytest.fixture(scope="module")
def site(new_home, add):
    with TestClient(create_app(Config(home=new_home()))) as client:
        add(
            client.app.state.assistant.kb.store,
            PEST,
            "pesticide:40%甲胺磷乳油",
            "pesticide:将禁灵",
            "topic:孤岛",
            (PEST, "作物", {"object": "crop:韭菜", "text": "5"}),
            (
                PEST,
                "防治",
                {"text": "及时清园。可用甲胺磷喷雾。也可用乐斯本灌根。或喷40%甲胺磷乳油。可用伤韭灵。"},
            ),
            (PEST, "要点", {"qualifier": "用克百威", "text": "撒在根边。"}),
            (PEST, "条件", {"text": "这条还没审核。", "pending": True}),
            (PEST, "用药", {"object": "pesticide:啶虫脒", "pending": True}),
            *(
                (PEST, "用药", {"object": f"pesticide:{name}"})
                for name in ("甲胺磷", "毒死蜱", "农地乐", "40%甲胺磷乳油", "噻虫胺")
            ),
            ("pesticide:甲胺磷", "用法", {"text": "兑水后灌根。"}),
            ("pesticide:毒死蜱", "登记", {"object": "crop:韭菜", "text": "对象：韭蛆；用量：200毫升/亩"}),
            ("pesticide:将禁灵", "禁用", {"qualifier": "2999-01-01", "text": "某公告"}),
            "pesticide:伤韭灵",
            "disease:两头病",
            ("pesticide:伤韭灵", "敏感作物", {"object": "crop_group:葱蒜类"}),
            (PEST, "用药", {"object": "pesticide:伤韭灵"}),
            ("disease:两头病", "作物", {"object": "crop:韭菜"}),
            ("disease:两头病", "作物", {"object": "crop:水稻"}),
            ("disease:两头病", "用药", {"object": "pesticide:伤韭灵"}),
        )
        yield client


@pytest.fixture
def read(site):
    def read(path, status=200, **query):
        response = site.get(path, params=query)
        assert response.status_code == status
        return unescape(re.sub(r"<[^>]*>|\s+", "", response.text))

    return read


@pytest.mark.parametrize(
    ("path", "query"),
    [
        ("/entity", {"id": PEST}),
        ("/entity/handout", {"id": PEST}),
        ("/entities/compare", {"a": PEST, "b": "两头病"}),
    ],
)
def test_advice_holds_nothing_forbidden_or_pending(read, path, query):
    text = read(path, **query)
    assert "及时清园。" in text and "噻虫胺" in text and "导入自测试资料" in text
    unsafe = ("甲胺磷", "毒死蜱", "乐斯本", "农地乐", "克百威", "撒在根边", "还没审核", "啶虫脒")
    assert [word for word in unsafe if word in text] == []


def test_a_remedy_that_injures_the_host_is_dropped_and_one_that_injures_some_hosts_says_so(read):
    assert "伤韭灵" not in read("/entity", id=PEST)
    assert "伤韭灵（葱蒜类上别用）" in read("/entity/handout", id="disease:两头病")


def test_a_forbidden_pesticide_has_its_status_and_no_uses(read):
    banned, restricted = read("/entity", id="pesticide:甲胺磷"), read("/entity", id="pesticide:毒死蜱")
    assert "全面禁止使用" in banned and "火星虫" not in banned and "灌根" not in banned
    assert "禁止用于蔬菜" in restricted and "火星虫" not in restricted and "200毫升" not in restricted
    assert "全面禁止使用" in read("/entity/handout", id="pesticide:40%甲胺磷乳油")
    assert "0条" in read("/entities/list", to="pesticide:甲胺磷", by="用药")
    assert "0条" in read("/entities/list", to="crop:韭菜", by="登记")
    assert "共1步" not in read("/entities/path", a=PEST, b="甲胺磷")


def test_the_status_of_a_legal_pesticide_a_class_and_a_coming_ban(read):
    assert re.search(
        "不在本站掌握的禁限用名单里.*见于防治方案.*灰霉病", read("/entity", id="pesticide:异菌脲")
    )
    assert "火星虫" in read("/entities/list", to="pesticide:噻虫胺", by="用药", page=99)
    assert "这一类里有禁限用的药" in read("/entity", id="pesticide:有机磷类")
    assert "即将禁限用2999-01-01起全面禁止" in read("/entity", id="pesticide:将禁灵")


def test_a_crop_has_its_calendar_problems_and_marked_inherited_facts(read):
    text = read("/entity", id="crop:番茄")
    assert "种植日历" in text and "番茄早疫病" in text and "茄果类通用" in text and "模型编写" in text


@given(st.integers(0, YEAR - 1), st.integers(0, YEAR - 1))
def test_a_calendars_bars_cover_just_the_window(first, last):
    window = Window(first, last)
    covered = [third for start, length in stretches(window) for third in range(start, start + length)]
    assert sorted(covered) == [third for third in range(YEAR) if third in window]


def test_every_type_has_a_list_a_page_and_a_handout(site, read):
    graph = site.app.state.assistant.kb.graph
    for type in TYPE_LABELS:
        ids = graph.of_type(type)
        assert f"{len(ids)}条" in read("/entities/list", type=type)
        fullest = max(ids, key=lambda id: len(graph.about(id)))
        for path in ("/entity", "/entity/handout"):
            assert graph.name(fullest).replace(" ", "") in read(path, id=fullest)


def test_browsing_by_crop_keeps_to_the_crop_and_the_type(read):
    text = read("/entities/list", crop="crop:韭菜", type="pest")
    assert "火星虫" in text and "两头病" not in text and "稻飞虱" not in text


def test_the_page_and_the_api_search_alike_and_a_sentence_gives_its_names(site, read):
    assert site.get("/api/entities?q=hxc").json()[0]["id"] == PEST
    assert read("/entities/results", q="hxc").startswith("火星虫")
    assert "番茄早疫病" in read("/entities", q="我家西红柿得了早疫病")


def test_a_path_reads_each_relation_in_its_direction(read):
    assert re.search("韭菜作物会发生.*火星虫虫害这是.*共1步", read("/entities/path", a="韭菜", b="火星虫"))
    assert re.search("火星虫虫害危害.*韭菜作物", read("/entities/path", a="火星虫", b="韭菜"))
    assert "没有把这两个连起来" in read("/entities/path", a="孤岛", b="韭菜")
    assert "同一个条目" in read("/entities/path", a="番茄", b="西红柿")


def test_comparing_gives_the_difference_and_never_guesses_a_name(read):
    assert "怎么区分" in read("/entities/compare", a="番茄晚疫病", b="番茄早疫病")
    text = read("/entities/compare", a="番茄晚疫病", b="番茄早")
    assert "是指哪一个" in text and "怎么区分" not in text


def test_a_places_soil(read):
    text = read("/place", name="南皮县")
    assert "有机质g/kg14中下2015年平均，273个样" in text and "19818.62低" in text and "寨子镇" in text
    assert "19817.87低" in read("/place", name="河北省沧州市南皮县寨子镇")
    assert "有好几个" in read("/place", name="朝阳区")
    assert re.search("还没有海南省的土壤数据.*南皮县", read("/place", name="海南省"))


def test_bad_addresses_are_explained(read):
    assert "没有这个条目" in read("/entity", 404, id="crop:没有的")
    assert "没有这个分类" in read("/entities/list", 404, crop=PEST)
    assert "不认得" in read("/place", 404, name="乌有之乡")
    assert "填得不对" in read("/entities", 422, q="长" * 101)


def test_a_text_that_is_too_long_comes_back_whole(site):
    response = site.post("/entities/tag", data={"text": "稻" * 20_001})
    assert response.status_code == 413 and "稻" * 20_001 in response.text
