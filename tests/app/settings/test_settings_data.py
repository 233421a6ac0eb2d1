"""Import, export and backup from the tab, and accounts at the command line."""

from typer.testing import CliRunner

from app.cli import cli
from kg_store.accounts import Account, all_accounts
from kg_store.database import Database, sqlite_url

TABLE = "病名,类别,作物,防治\n番茄蓝星斑病,病害,番茄,拔掉病株深埋。\n,病害,番茄,没有名称。\n"


def test_a_preview_writes_nothing_and_an_import_can_be_exported_and_undone(staff, farmer, station):
    form, before = {"files": {"file": ("表.csv", TABLE.encode())}, "headings": "病名=名称"}, station.seq
    preview = staff.do("/import/preview", **form)
    assert "新增 1" in preview and "没有填名称" in preview
    assert staff.post("/import", **form).status_code == 400
    assert station.seq == before
    staff.do("/import", skip_errors="on", **form)
    assert "拔掉病株深埋。" in farmer("番茄蓝星斑病怎么治")["text"]
    exported = staff.get("/export", format=".csv", local="on", type="").text
    assert "拔掉病株深埋。" in exported and "玉米螟" not in exported
    staff.do("/undo", id=staff.hidden("id", "/history"))
    assert farmer("番茄蓝星斑病怎么治")["status"] == "unknown"


def test_a_table_of_soil_tests_is_recognised(staff, farmer):
    form = {"files": {"file": ("测土.csv", "县,年份,有机质(g/kg)\n河北省南皮县,2024,17.3\n".encode())}}
    assert "共 1 个土样" in staff.do("/import/preview", **form)
    staff.do("/import", **form)
    assert "17.3" in farmer("南皮县的土壤有机质是多少")["text"]


def test_the_backup_that_an_admin_downloads_holds_the_accounts(client, admin, tmp_path):
    (tmp_path / "copy.db").write_bytes(admin.get("/backup").content)
    restored = all_accounts(Database(sqlite_url(tmp_path / "copy.db")))
    assert restored == [Account("小李", "staff"), Account("站长", "admin")]
    assert not list(client.app.state.config.home.glob("backup-*"))


def test_accounts_are_made_and_reset_at_the_command_line(client, person):
    def user(*words, typed=""):
        home = {"NONGWEN_HOME": str(client.app.state.config.home)}
        return CliRunner().invoke(cli, ["user", *words], f"{typed}\n{typed}\n", home)

    assert "密码要有" in str(user("add", "站长", "--admin", typed="short").exception)
    user("add", "站长", "--admin", typed="a forgotten password")
    user("add", "小李", typed=person.password)
    user("password", "站长", typed=person.password)
    person(client).log_in("站长")
    assert user("list").output.split() == ["小李", "农技员", "站长", "管理员"]
    user("role", "小李", "admin")
    user("remove", "站长")
    assert all_accounts(client.app.state.assistant.kb.store.database) == [Account("小李", "admin")]
