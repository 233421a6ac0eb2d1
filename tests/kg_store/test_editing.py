import random
from contextlib import suppress

import pytest

from kg_store import log
from kg_store.drafts import Draft
from kg_store.editing import Editor, read_entity, stamp
from kg_store.errors import Conflict, Refused
from kg_store.records import Entity, Statement
from qa.reading.names import Names


@pytest.fixture
def editor(store):
    return Editor(store, "小李", Names(store.graph).exact.get)


def seen(store, id):
    entity, statements = read_entity(store, id)
    return stamp(entity, *statements)


def everything(store):
    with store.database.reading() as connection:
        return {*log.read_records(connection, Entity), *log.read_records(connection, Statement)}


def test_a_merge_moves_facts_and_links_and_keeps_the_name(editor, store):
    graph = store.graph
    drafts = [
        Draft("作物", "1", target="玉米"),
        Draft("作物", target="茶"),
        Draft("要点", "点灯诱杀。", "灯光"),
    ]
    double = editor.add_entity("pest", "秆里钻王", drafts)
    editor.add_fact("pest:蚜虫", Draft("区别", "大小不同。", target="秆里钻王"))
    commonness = graph.commonness("pest:玉米螟", "crop:玉米")
    editor.merge(double.id, seen(store, double.id), "玉米螟")
    assert double.id not in graph.entities
    assert "秆里钻王" in graph.words("pest:玉米螟", "别名") and "点灯诱杀。" in graph.words(
        "pest:玉米螟", "要点"
    )
    assert "pest:玉米螟" in graph.links("pest:蚜虫", "区别")
    assert graph.commonness("pest:玉米螟", "crop:玉米") == commonness > 1


def test_a_renamed_entity_keeps_its_id_and_answers_to_both_names(editor, store):
    editor.rename("crop:番茄", stamp(store.graph.entities["crop:番茄"]), "西红柿")
    aliases = store.graph.words("crop:番茄", "别名")
    assert store.graph.name("crop:番茄") == "西红柿" and "番茄" in aliases and "西红柿" not in aliases


def test_checking_a_fact_changes_only_who_stands_behind_it(editor, store):
    fact = store.graph.own("pest:玉米螟", "防治")[0]
    editor.mark_checked(fact.id, stamp(fact))
    checked = store.graph.own("pest:玉米螟", "防治")[0]
    assert (checked.id, checked.text, checked.provenance) == (fact.id, fact.text, "staff")


def test_an_entity_is_not_deleted_over_a_fact_that_was_not_seen(editor, store):
    before = seen(store, "pest:玉米螟")
    editor.add_fact("pest:玉米螟", Draft("俗话", "秆子上有眼往外冒渣"))
    with pytest.raises(Conflict):
        editor.delete_entity("pest:玉米螟", before)


def test_what_is_invalid_or_would_weaken_a_ban_is_refused(editor, store):
    before = everything(store)
    for id, draft in [
        ("crop:番茄", Draft("播期", "春天种", "华北")),
        ("crop:番茄", Draft("播期", "露地 播3", "火星")),
        ("crop:番茄", Draft("别名", "黄瓜")),
        ("crop:番茄", Draft("别名", "西红柿")),
        ("crop:番茄", Draft("学名", "Another name")),
        ("crop:番茄", Draft("症状", "发黄")),
        ("crop:番茄", Draft("简介", " ")),
        ("crop_group:茄果类", Draft("属于", target="番茄")),
        ("pest:玉米螟", Draft("用药", target="没有的药")),
        ("fertilizer:尿素", Draft("养分", "nan", "K2O")),
        ("pesticide:吡虫啉", Draft("别名", "甲胺磷")),
        ("pesticide:吡虫啉", Draft("禁用", "通知", "明天")),
    ]:
        with pytest.raises(Refused):
            editor.add_fact(id, draft)
    with pytest.raises(Refused):
        editor.merge("pesticide:甲胺磷", seen(store, "pesticide:甲胺磷"), "吡虫啉")
    with pytest.raises(Refused):
        editor.delete_entity("pesticide:甲胺磷", seen(store, "pesticide:甲胺磷"))
    with pytest.raises(Refused):
        editor.add_entity("crop", "西红柿")
    assert everything(store) == before


def test_any_run_of_edits_undone_in_reverse_leaves_the_graph_as_it_was(editor, store):
    before, draw = everything(store), random.Random(1)
    for step in range(25):
        one, other = draw.sample(
            sorted(id for id in store.graph.entities if id.startswith("disease:番茄")), 2
        )
        fact = draw.choice([fact for facts in store.graph.about(one).values() for fact in facts])
        edits = [
            (editor.merge, one, seen(store, one), store.graph.name(other)),
            (editor.rename, one, stamp(store.graph.entities[one]), f"番茄第{step}病"),
            (editor.delete_fact, fact.id, stamp(fact)),
            (editor.mark_checked, fact.id, stamp(fact)),
            (editor.add_fact, one, Draft("区别", "不一样。", target=store.graph.name(other))),
            (editor.delete_entity, one, seen(store, one)),
        ]
        edit, *arguments = edits[step % len(edits)]
        with suppress(Refused):
            edit(*arguments)
    with store.database.reading() as connection:
        made = [changeset for changeset in log.read_changesets(connection) if changeset.author == "小李"]
    assert len(made) > 20 and everything(store) != before
    for changeset in made:
        store.undo("站长", changeset.id)
    assert everything(store) == before
