import json

import docx
import pytest

from app.cli import main


@pytest.fixture(autouse=True)
def home(new_home, monkeypatch):
    monkeypatch.setenv("NONGWEN_HOME", str(new_home()))


def run(*arguments):
    with pytest.raises(SystemExit) as exit:
        main(["fishery", "extract", *map(str, arguments)])
    return exit.value.code


def test_a_word_table_is_read(tmp_path, capfd):
    document = docx.Document()
    document.add_paragraph("SC/T 9999-2026")
    document.add_paragraph("泥鳅养殖用水")
    rows = [("项目", "限值(mg/L)"), ("铅", "≤0.04"), ("溶解氧", "≥4")]
    for row, texts in zip(document.add_table(3, 2).rows, rows, strict=True):
        row.cells[0].text, row.cells[1].text = texts
    document.save(path := tmp_path / "用水.docx")

    assert run(path, "--dry-run") == 0
    found = json.loads(capfd.readouterr().out)
    assert (found["standard"], found["title"]) == ("SC/T 9999-2026", "泥鳅养殖用水")
    assert [each["limits"] for each in found["limits"]] == [["≤0.04 mg/L"], ["≥4 mg/L"]]
    assert run(path) == 0
    assert "新增 4 条待审内容" in capfd.readouterr().out


def test_a_text_with_no_number_needs_one(tmp_path, capfd):
    (path := tmp_path / "节选.txt").write_text("池水的溶解氧不低于5毫克每升。", "gb18030")
    assert "--standard" in run(path)
    assert "不是标准号" in run(path, "--standard", "甲")
    assert run(path, "--standard", "db99t7-2026") == 0
    assert "DB99/T 7-2026：找到 1 项限值" in capfd.readouterr().out
