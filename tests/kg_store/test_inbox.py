from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import select, update

from kg_store import inbox
from kg_store.database import Database
from kg_store.inbox import Asked, found_names, questions, scrub
from ner.mention import Mention


@pytest.fixture
def connection(database_url):
    database = Database(database_url)
    with database.writing() as connection:
        yield connection
    database.close()


def found(text, name, type, entity=None, confidence=0.9):
    return Mention(name, type, text.index(name), "both" if entity else "model", confidence).public(entity)


@pytest.mark.parametrize(
    "number",
    [
        "13800138000",
        "138 0013 8000",
        "138-0013-8000",
        "+86 138 0013 8000",
        "１３８００１３８０００",
        "0371-65551234",
        "(010)6555 1234",
        "65551234",
        "11010519491231002X",
        "110105 19491231 002x",
        "110105491231002",
    ],
)
def test_phone_and_id_numbers_become_stars(number):
    assert scrub(f"联系{number}谢谢") == f"联系{'*' * len(number)}谢谢"


@pytest.mark.parametrize(
    "text",
    [
        "15-15-15复合肥",
        "稀释3000倍，666.7平方米",
        "GB 11607-1989",
        "2027-04-10播种",
        "16000IU的Bt",
        "含量0.0016%",
    ],
)
def test_farm_figures_stay(text):
    assert scrub(text) == text


@given(st.text(), st.from_regex(r"1[3-9][0-9]{9}", fullmatch=True), st.text())
def test_no_mobile_number_survives_and_offsets_hold(before, number, after):
    text = before + number + after
    assert number not in scrub(text)
    assert len(scrub(text)) == len(text)


def test_only_unknown_names_wait_for_staff(connection):
    text = "番茄叶子得了星斑病，星斑病咋治，电话13800138000"
    mentions = [
        found(text, "番茄", "crop", "crop:番茄"),
        found(text, "叶子", "part"),
        found(text, "星斑病", "disease", confidence=0.6),
        found(text, "星斑病", "disease", confidence=0.6),
        found(text, "13800138000", "cultivar", confidence=0.2),
    ]
    inbox.add(connection, [Asked(text, "unknown", "unknown_name", "crop:番茄", mentions)])
    row = connection.execute(select(questions)).one()
    assert "138" not in row.text + str(row.mentions)
    assert (row.crop, row.confidence, row.handled, row.helpful) == ("crop:番茄", 0.6, False, None)
    assert connection.execute(select(found_names.c.name, found_names.c.type)).all() == [("星斑病", "disease")]


def test_a_visitor_gets_only_their_own_answered_questions(connection):
    asked = [Asked(text, "unknown", "scope", visitor=visitor) for text, visitor in ("甲a", "乙a", "丙b")]
    inbox.add(connection, asked)
    connection.execute(update(questions).where(questions.c.text != "乙").values(answer="答"))
    assert [row.text for row in inbox.answered_for(connection, "a")] == ["甲"]


def test_old_questions_go_with_their_names(connection):
    now = datetime.now(UTC)
    old = Asked(
        "星斑病", "unknown", "x", mentions=[found("星斑病", "星斑病", "disease")], at=now - timedelta(9)
    )
    inbox.add(connection, [old, Asked("新\0的", "unknown", "x")])
    inbox.forget_before(connection, now - timedelta(8))
    assert connection.scalars(select(questions.c.text)).all() == ["新 的"]
    assert connection.execute(select(found_names)).all() == []
