"""The passages here are model-written, and their figures invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ner.mention import Mention
from ner.normalise import normalise
from ner.soil.extraction import extract
from ner.soil.indicators import mentions
from ner.soil.readings import readings
from ner.student import Student


@pytest.fixture(scope="module")
def student():
    return Student()


def read(text, tagged=()):
    return [(r.indicator.name, r.fault or r.value) for r in readings(normalise(text), tagged)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "有机质1.62%，速效磷 9 ppm，碱解氮七十五毫克每公斤",
            [("有机质", 16.2), ("有效磷", 9), ("碱解氮", 75)],
        ),
        ("SOM 21.5 g kg−1, TN 980 mg/kg, Olsen-P 7 μg/g", [("有机质", 21.5), ("全氮", 0.98), ("有效磷", 7)]),
        ("全氮、容重、坡度和速效钾分别为1.1g/kg、1.3g/cm3、5°、88mg/kg", [("全氮", 1.1), ("速效钾", 88)]),
        ("速效N、P、K依次为70、12和130 mg·kg-1", [("碱解氮", 70), ("有效磷", 12), ("速效钾", 130)]),
        (
            "pH和全钾分别是6.1、18g/kg，坡下分别是6.4、17g/kg",
            [("pH", 6.1), ("全钾", 18), ("pH", 6.4), ("全钾", 17)],
        ),
        ("两季的pH分别为5.1和5.3", [("pH", 5.1), ("pH", 5.3)]),
        ("pH(水土比2.5:1)为7.4，有效磷(P2O5) (11.5±0.4)mg/kg", [("pH", 7.4), ("有效磷", 11.5)]),
        ("有机质(%) 2.3", [("有机质", 23)]),
        ("含21%黏粒、44%粉粒", [("黏粒", 21), ("粉粒", 44)]),
        ("速效钾12mg/100g", [("速效钾", 120)]),
        ("有机质提高了2.4g/kg，全氮和全磷分别增加8%和5%，有机碳9g/kg，pH<5.5的占三成", []),
        (
            "pH 73，速效钾95g/kg，有效磷-3mg/kg",
            [("pH", "impossible"), ("速效钾", "impossible"), ("有效磷", "impossible")],
        ),
        ("有机质1.9，全氮1.2", [("有机质", "unit"), ("全氮", 1.2)]),
        ("全氮、全磷、全钾分别为1.2、19g/kg", [("全氮", "list"), ("全磷", "list")]),
    ],
)
def test_readings(text, expected):
    assert read(text) == expected


def test_a_range_keeps_both_ends():
    (reading,) = readings("有机质在1.2%~1.8%之间")
    assert (reading.value, reading.high) == (12, 18)


def test_a_value_that_only_the_student_finds_is_flagged():
    assert read("有机质为廿克每公斤", [Mention("廿克每公斤", "value", 4, "model")]) == [("有机质", "unread")]


def test_mentions_keep_the_typed_spelling():
    assert [(m.text, m.offset) for m in mentions("测了ＰＨ和速效磷")] == [("ＰＨ", 2), ("速效磷", 5)]


def test_a_trial_plot_has_its_site_year_and_depth(student):
    text = "试验于2019年在曲周县白寨镇开展，由中国农业大学管理。河北省雨热同季。"
    text += "0～20 cm土层pH 8.2。所用鸡粪含有机质310g/kg。"
    (found,) = extract(text, student)
    assert (found.site.name, found.site.division.town) == ("河北省邯郸市曲周县白寨镇", "白寨镇")
    assert (found.value, found.year, found.depth, found.scope) == (8.2, 2019, "0-20", "plot")
    assert found.sentence == "0～20 cm土层pH 8.2"


def test_a_survey_gives_each_place_its_means(student):
    text = "2021年普查共取得640个土样。寿光市耕地有机质平均为16.4g/kg，青州耕地有机质平均为18.1g/kg。"
    found = [(o.site.division.county, o.value, o.scope, o.samples, o.year) for o in extract(text, student)]
    assert found == [("寿光市", 16.4, "mean", 640, 2021), ("青州市", 18.1, "mean", 640, 2021)]


def test_a_change_gives_both_years(student):
    found = extract("1985—2020年莘县土壤有效磷由4.1mg/kg增至27.5mg/kg。", student)
    assert [(o.year, o.value) for o in found] == [(1985, 4.1), (2020, 27.5)]


@given(
    st.integers(70, 900).map(lambda n: n / 10),
    st.sampled_from([("g/kg", 1), (" g·kg-1", 1), ("%", 0.1), ("克每千克", 1), ("mg/kg", 1000), ("‰", 1)]),
    st.sampled_from(["", "为", "含量为 ", "：", "平均值是"]),
)
def test_every_spelling_gives_the_same_value(value, unit, lead):
    assert read(f"有机质{lead}{value * unit[1]:g}{unit[0]}，全钾20g/kg") == [("有机质", value), ("全钾", 20)]


@given(
    st.lists(
        st.sampled_from([*"0159.、，和~()% 十点", "pH", "有机质", "分别为", "g/kg", "速效氮", "磷"]),
        max_size=25,
    )
)
def test_an_unflagged_reading_is_always_possible(parts):
    for reading in readings(normalise("".join(parts))):
        assert reading.fault or reading.indicator.possible(reading.value)
