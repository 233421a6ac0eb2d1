import pytest

from kg_store.calendar import parse_season, parse_window


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("4", "4月"),
        ("4-6", "4～6月"),
        ("4中-4下", "4月中下旬"),
        ("4下", "4月下旬"),
        ("11下-2上", "11月下旬～2月上旬"),
    ],
)
def test_a_window_reads_as_chinese(written, shown):
    assert str(parse_window(written)) == shown


def test_a_window_may_run_over_the_new_year():
    winter = parse_window("12-1")
    assert [third for third in range(36) if third in winter] == [0, 1, 2, 33, 34, 35]


@pytest.mark.parametrize("line", ["春茬", "春茬 播13", "春茬 播4 收6到7"])
def test_a_bad_line_is_refused(line):
    with pytest.raises(ValueError, match="看不懂"):
        parse_season(line)
