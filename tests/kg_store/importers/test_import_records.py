import json
from dataclasses import replace

import pytest

from kg_store.errors import Conflict, Refused
from kg_store.importers.plan import apply, last_import
from kg_store.log import Change

TABLE = """名称,类别,作物,别名,症状,发生规律,防治,来源
番茄蓝环病,病害,西红柿,番茄蓝圈病,叶上有蓝色圆环。,连阴雨后多见。,及时摘除病叶。,县植保站
"""
NEW, OLD = "disease:番茄蓝环病", "disease:番茄早疫病"


def test_a_plain_table_is_answered_from(station):
    planned = station.load(TABLE)
    assert [(line.row, line.outcome, line.entity) for line in planned.lines] == [(2, "新增", NEW)]
    assert station.links(NEW, "作物") == ["番茄"]
    assert station.texts(NEW, "条件") == ["连阴雨后多见。"]
    reply = station.ask("番茄蓝圈病怎么防治")
    assert "及时摘除病叶" in reply.text
    assert [source.label for source in reply.sources] == ["导入自县植保站"]


def test_a_plan_changes_nothing_a_repeat_adds_nothing_and_undo_restores(station):
    before = station.records()
    assert station.plan(TABLE).changes
    assert station.records() == before
    station.load(TABLE)
    assert station.plan(TABLE).changes == []
    station.store.undo("测试", last_import(station.store))
    assert station.records() == before
    assert last_import(station.store) is None
    assert station.load(TABLE).lines[0].outcome == "新增"


def test_one_bad_row_stops_all_unless_it_is_to_be_skipped(station):
    before = station.records()
    planned = station.plan(TABLE + ",病害,番茄,,发黄\n番茄紫点病,,,,,,摘叶,本站,多出来的\n")
    assert [line.row for line in planned.errors] == [3, 4]
    with pytest.raises(Refused, match="2 行有错"):
        apply(station.store, planned, "测试")
    assert station.records() == before
    apply(station.store, planned, "测试", skip_errors=True)
    assert station.graph.entities.keys() - {record.id for record in before} == {NEW}


def test_a_stale_plan_is_refused(station):
    planned = station.plan(TABLE)
    station.load(TABLE)
    with pytest.raises(Conflict):
        apply(station.store, planned, "测试")


def test_a_corrected_table_replaces_its_own_text(station):
    station.load(TABLE)
    station.load(TABLE.replace("蓝色圆环", "蓝紫色圆环"))
    assert station.texts(NEW, "症状") == ["叶上有蓝紫色圆环。"]


def test_what_staff_corrected_or_deleted_stays_so(station):
    station.load(TABLE)
    (signs,), (control,) = station.graph.own(NEW, "症状"), station.graph.own(NEW, "防治")
    corrected = replace(signs, text="叶背有蓝环。", provenance="staff")
    station.store.write("小王", "修改", [Change(signs, corrected), Change(control, None)])
    assert station.plan(TABLE).changes == []


@pytest.mark.parametrize(
    ("name", "crop", "entity"),
    [
        ("番茄轮纹病", "", OLD),
        ("西红柿早疫病", "", OLD),
        ("早疫病", "番茄", OLD),
        ("黄瓜白粉病", "", "disease:瓜类白粉病"),
        ("水稻二化螟", "", "pest:二化螟"),
        ("白粉病", "大豆", "disease:大豆白粉病"),
        ("早疫病", "黄瓜", "disease:黄瓜早疫病"),
        ("番茄落叶", "", "disease:番茄落叶症"),
    ],
)
def test_a_row_finds_its_entity_and_shadows_none(station, name, crop, entity):
    table = f"名称,作物,发生规律\n{name},{crop},雨后发生。\n"
    assert station.load(table).lines[0].entity == entity
    assert station.plan(table).changes == []


def test_built_in_text_stays_first_unless_the_table_is_the_stations_own(new_station):
    table = "名称,症状,防治\n番茄早疫病,叶上起斑。,本县要在五月前清园。\n"
    for own in (False, True):
        station = new_station()
        station.load(table, own=own)
        assert ("五月前清园" in station.ask("番茄早疫病怎么防治").text) is own
        assert ("叶上起斑。" in station.texts(OLD, "症状")) is own


def test_no_name_is_given_twice_and_everyday_words_name_nothing(station):
    table = "名称,类别,作物,别名\n番茄蓝环病,病害,番茄,番茄轮纹病、烂根、蓝眼疯、甲胺磷病\n"
    table += "怎么办,知识\n黄瓜,农药\n甲胺磷用法,农事\n"
    planned = station.load(table)
    assert [line.outcome for line in planned.lines] == ["新增", "跳过", "跳过", "跳过"]
    assert station.texts(NEW, "别名") == ["蓝眼疯"]
    assert station.pending() == ["烂根", "甲胺磷病"]


def test_other_headings_are_mapped(station):
    table = "叫法,表现,本地经验\n番茄蓝环病,叶上有蓝环。,坡地少见。\n"
    with pytest.raises(Refused, match="叫法、表现、本地经验"):
        station.plan(table)
    station.load(table, headings={"叫法": "名称", "表现": "症状", "本地经验": "要点/经验"})
    assert station.texts(NEW, "症状") == ["叶上有蓝环。"]
    assert [(tip.qualifier, tip.text) for tip in station.graph.own(NEW, "要点")] == [("经验", "坡地少见。")]
    with pytest.raises(Refused, match="没有“乱写”这一列"):
        station.plan(table, headings={"叫法": "乱写"})


RECORD = {
    "name": "番茄蓝环病",
    "hosts": ["番茄"],
    "damageSym": "[为害症状]叶上有蓝环。",
    "imgs": [{"url": "a"}],
}
TRIPLES = [["番茄蓝环病", "危害", "番茄"], ["番茄蓝环病", "症状", "叶上有蓝环"]]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", json.dumps([RECORD])),
        ("a.json", json.dumps({"total": 1, "data": [RECORD]})),
        ("a.jsonl", f"\n{json.dumps(RECORD)}\r\n"),
        (
            "a.json",
            json.dumps([{"name": "番茄", "diseases": [{"name": "番茄蓝环病", "症状": "叶上有蓝环"}]}]),
        ),
        ("a.json", json.dumps(TRIPLES)),
        ("a.csv", "head,relation,tail\n" + "\n".join(map(",".join, TRIPLES))),
        ("a.tsv", "\n".join(map("\t".join, TRIPLES))),
        ("a.csv", 'name,text\n番茄蓝环病,"番茄蓝环病\n  症状: 叶上有蓝环。  防治方法: 轮作。"'),
    ],
)
def test_records_triples_and_headed_text(station, name, content):
    station.load(content, name)
    assert station.texts(NEW, "症状") == ["叶上有蓝环。"]
    assert station.links(NEW, "作物") == ["番茄"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.jsonl", '{"name": "甲"}\n{"name": ', "第 2 行"),
        ("a.json", "[" * 30 + "]" * 30, "嵌套超过"),
        ("a.json", "[" * 100_000, "不是有效的 JSON"),
        ("a.json", "3", "没有记录"),
    ],
    ids=["broken", "deep", "endless", "scalar"],
)
def test_bad_json_is_refused(station, name, content, cause):
    with pytest.raises(Refused, match=cause):
        station.plan(content, name)


def test_encyclopedia_entries_are_typed_by_their_tags(station):
    planned = station.load(
        "title,openTypeList,detail\n"
        "皖优88,农业##水稻,早熟品种。\n"
        "薄荷锈病,植物病##农学,叶背起锈斑。\n"
        "七叶莲,植物##中药,一种藤本。\n"
        "《种稻经》,书籍##水稻,一本书。\n"
        "黄瓜花,植物,黄瓜的花。\n"
        "落叶,植物,叶子掉下来。\n"
    )
    entities = ["crop:皖优88", "disease:薄荷锈病", "topic:七叶莲", None, None, None]
    assert [line.entity for line in planned.lines] == entities
    assert station.links("crop:皖优88", "属于") == ["水稻"]


def test_prose_gives_hosts_and_the_class(station):
    station.load("名称,简介\n蓝纹夜蛾,属鳞翅目。为害水稻、西红柿、野黄瓜等。常在大豆收后出现。\n")
    assert station.links("pest:蓝纹夜蛾", "作物") == ["水稻", "番茄"]
    assert station.texts("pest:蓝纹夜蛾", "类型") == ["鳞翅目"]
