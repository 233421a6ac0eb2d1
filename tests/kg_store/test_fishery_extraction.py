from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg_store import log, tables
from kg_store.fields import LIMIT
from kg_store.fishery.extraction import extract
from kg_store.fishery.figures import figures
from kg_store.fishery.limits import Limit, parse_limits
from kg_store.fishery.mentions import Finder
from kg_store.fishery.numbers import find_numbers
from kg_store.fishery.proposals import propose
from kg_store.log import Change
from kg_store.records import Statement
from ner.mention import Mention
from ner.normalise import normalise
from ner.student import Student
from qa.assistant import Assistant

# An invented standard.
TEXT = """DB99/T 12—2026
代替 DB99/T 12—2015
黄颡鱼池塘养殖技术规范
本文件适用于黄颡鱼的池塘养殖，可套养白鲢。水源应符合ＧＢ 11607的规定。
溶解氧不得低于5.5 mg/L，pH 7.0～8.4，水温22℃～28℃，亚硝酸盐宜在0.08毫克每升以下。
3 镉/(μg/L) ≤4
饲料中氨基酸不低于20%，不用硫酸铜。
"""
quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)
decimals = st.decimals(0, 9999, places=3)


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("gb11607—89", "GB 11607-1989"),
        ("ＳＣ／Ｔ９１０１－２００７", "SC/T 9101-2007"),
        ("按sct 7201.2 – 2006做", "SC/T 7201.2-2006"),
        ("DB4408/T 50-2024", "DB4408/T 50-2024"),
        ("db22t3310", "DB22/T 3310"),
        ("国标11607", "GB 11607"),
        ("ny 5051 2001", "NY 5051-2001"),
    ],
)
def test_a_number_is_read_however_it_is_written(typed, number):
    assert [str(found) for _, _, found in find_numbers(normalise(typed))] == [number]


@pytest.mark.parametrize("text", ["rgb 255", "国标50毫克", "sony 5071", "20%sc 30毫升", "10%sc 1500倍"])
def test_other_figures_are_no_numbers(text):
    assert find_numbers(text) == []


@quick
@given(
    decimals, decimals, st.sampled_from(["", "mg/L", "个/L"]), st.sampled_from(["", "海水"]), st.booleans()
)
def test_limits_survive_being_written(one, other, unit, condition, strict):
    low, high = sorted((one, other))
    limits = [
        Limit(low, high, unit, condition),
        Limit(None, high, unit, condition, strict),
        Limit(low, None, unit, condition, strict),
    ]
    assert parse_limits("；".join(map(str, limits))) == limits
    assert [limit.side(high) for limit in limits[:2]] == [0, int(strict)]


@pytest.mark.parametrize("text", ["", "5", "9～6", "≤很少"])
def test_a_bad_limit_is_refused(text):
    with pytest.raises(ValueError, match="限值应写成"):
        parse_limits(text)


@quick
@given(st.integers(1, 9999))
def test_units_agree(micrograms):
    written = (f"{micrograms}微克每升", f"{micrograms} μg·l-1", f"{Decimal(micrograms) / 1000}ppm")
    assert {next(figures(text)).value * 1000 for text in written} == {micrograms}


def test_times_are_not_limits():
    found = figures("每天24h中,16h以上要大于5,其余时间不得低于3", "mg/L")
    assert [str(figure.limit) for figure in found] == [">5 mg/L（16h以上）", "≥3 mg/L（其余）"]


def test_the_student_may_extend_a_species(store):
    text = "大眼鳜和草鱼"
    tagged = [Mention("大眼鳜", "aquatic_product", 0, "model", 0.95)]
    hits = Finder(store.graph).find(text, tagged)
    assert [(text[hit.start : hit.end], hit.entity) for hit in hits] == [
        ("大眼鳜", None),
        ("草鱼", "aquatic_product:草鱼"),
    ]


def test_a_standard_is_extracted(store):
    found = extract(TEXT, store.graph, Student())
    assert (str(found.number), found.title) == ("DB99/T 12-2026", "黄颡鱼池塘养殖技术规范")
    assert [str(number) for number in found.cited] == ["DB99/T 12-2015", "GB 11607"]
    assert {"aquatic_product:黄颡鱼", "aquatic_product:鲢鱼"} <= {name.entity for name in found.products}
    assert {r.indicator.text: str(r.limits[0]) for r in found.requirements if r.indicator.entity} == {
        "溶解氧": "≥5.5 mg/L",
        "pH": "7.0～8.4",
        "水温": "22～28 ℃",
        "亚硝酸盐": "≤0.08 mg/L",
        "镉": "≤0.004 mg/L",
    }


def test_a_cited_number_is_not_the_documents_own(store):
    assert extract("用水应符合GB 11607。", store.graph, Student()).number is None


def test_extracted_limits_answer_only_once_approved(store):
    found, assistant = extract(TEXT, store.graph, Student()), Assistant(store, Student())
    question = "按db99/t12，溶解氧5.2合格吗"
    count = propose(store, "测试", "规范.txt", found.number, found)
    assert assistant.ask(question).status == "unknown"
    assert propose(store, "测试", "规范.txt", found.number, found) == 0

    with store.database.reading() as connection:
        waiting = log.read_records(connection, Statement, tables.statements.c.pending)
    assert len(waiting) == count
    assert "规范.txt：“镉/(μg/L) ≤4”" in {s.source for s in waiting if s.predicate == LIMIT}
    store.write("测试", "通过", [Change(s, replace(s, pending=False)) for s in waiting])
    assert "太低，不合格。限值是≥5.5 mg/L" in assistant.ask(question).text
    assert "DB99/T 12-2026" in assistant.ask("黄骨鱼有什么标准").text


def test_a_limit_that_is_already_held_is_not_proposed(store):
    found = extract("GB 11607-89\n渔业水质标准\n汞 ≤0.0005\n铅 ≤0.5", store.graph, Student())
    assert propose(store, "测试", "水质.txt", found.number, found) == 1
