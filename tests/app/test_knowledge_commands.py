import shutil

import pytest

from app.cli import main


@pytest.fixture
def run(starter_db, tmp_path, monkeypatch, capsys):
    """`run("import", ...)` gives what was printed, and the exit status or message."""
    monkeypatch.setenv("NONGWEN_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    shutil.copy(starter_db, tmp_path / "nongwen.db")

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(arguments)
        return capsys.readouterr().out, stop.value.code

    return run


def test_import_a_folder_then_export_and_undo(run, tmp_path):
    (tmp_path / "资料").mkdir()
    (tmp_path / "资料/病害.csv").write_text("叫法,症状\n番茄蓝环病,叶上有蓝环。\n", "gbk")
    (tmp_path / "资料/~$病害.xlsx").write_bytes(b"lock")
    importing = ("import", "资料", "--map", "叫法=名称", "--source", "县站")
    assert "资料/病害.csv 第 2 行 番茄蓝环病 [新增]" in run(*importing, "--dry-run")[0]
    assert "nongwen undo" in run(*importing)[0]
    assert "导入 资料/病害.csv" in run("history")[0]
    assert run("export", "本站.csv", "--local")[1] == 0
    assert "番茄蓝环病,病害,症状,,叶上有蓝环。,,0,,导入,县站" in (tmp_path / "本站.csv").read_text("utf-8")
    assert "已撤销" in run("undo")[0]
    assert run("undo")[1] == "没有可以撤销的导入。"


def test_a_soil_table_goes_to_the_soil_store(run, tmp_path):
    (tmp_path / "测土.csv").write_text("县,年份,pH,有机质\n肥西县,2024,6.2,21.5\n", "utf-8")
    assert "新增 1 个土样" in run("import", "测土.csv")[0]
    assert "已撤销" in run("undo")[0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("import", "没有.csv"), "读不了"),
        (("import", "没有.csv", "--map", "名称"), "--map 应写成"),
        (("export", "知识.doc"), ".xlsx"),
        (("export", "知识.csv", "--type", "石头"), "类别应是"),
    ],
)
def test_mistakes_get_a_plain_message(run, arguments, cause):
    assert cause in run(*arguments)[1]
