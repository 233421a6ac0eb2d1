import json

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.errors import UserError


@pytest.fixture
def soil(tmp_path):
    def run(*arguments, given=None):
        environment = {"NONGWEN_HOME": str(tmp_path / "home")}
        return CliRunner().invoke(cli, ["soil", *arguments], given, environment, catch_exceptions=False)

    return run


def test_lines_in_and_out(soil, tmp_path):
    lines = [json.dumps({"text": text}) for text in ("莘县土壤有机质1.1%～1.6%，pH 81。", "今天有雨。")]
    result = soil("extract", "--jsonl", given="\n".join(lines))
    (found,), nothing = map(json.loads, result.stdout.splitlines())
    assert [found[key] for key in ("place", "indicator", "value", "high", "unit")] == [
        "山东省聊城市莘县",
        "有机质",
        11,
        16,
        "g/kg",
    ]
    assert nothing == [] and "pH 81" in result.stderr
    assert not (tmp_path / "home").exists()


def test_a_bad_line_is_named(soil):
    with pytest.raises(UserError, match="第 1 行"):
        soil("extract", "--jsonl", given="[]")


def test_a_file_is_extracted_reviewed_and_undone(soil, tmp_path):
    (path := tmp_path / "报告.txt").write_bytes(
        "耕层土壤的化验结果如下：有机质为14g/kg，pH 81。".encode("gb18030")
    )
    assert "新增 2 个" in soil("extract", str(path), "--place", "莘县").stdout
    assert "已通过 1 个（第 2 号改动）" in soil("approve", "--all").stdout
    assert "共 1 个待审核" in soil("pending").stdout
    soil("undo", "2")
    assert "共 2 个待审核" in soil("pending").stdout
