import pytest

PEST = "pest:蓝纹夜蛾"


def load(station, control, crop="番茄"):
    station.load(f"名称,类别,作物,防治\n蓝纹夜蛾,虫害,{crop},{control}\n")


def test_chemical_advice_reaches_farmers_only_as_allowed_ingredients(station):
    chemical = "喷50%甲胺磷1000倍液，或40%乐斯本1500倍液，或20%康宽3000倍液，或吠哺丹。隔7天1次。"
    load(station, f"(1)农业防治。清除田边杂草。(2)药剂防治。{chemical}")
    assert station.texts(PEST, "防治") == ["农业防治：清除田边杂草。"]
    assert station.pending() == [f"药剂防治：{chemical}"]
    reply = station.ask("番茄蓝纹夜蛾怎么防治")
    assert reply.recommended == ["氯虫苯甲酰胺"]
    assert "清除田边杂草" in reply.text
    assert "倍" not in reply.text


@pytest.mark.parametrize(
    "advice",
    [
        "每亩撒吠哺丹2公斤。",
        "可用神农一号。",
        "发生初期打虫见怕。",
        "用3911闷种。",
        "每株浇DT溶液。",
        "发生初期喷虫见怕。",
        "1605效果最好。",
        "速扑磷有特效。",
    ],
)
def test_unknown_products_and_misprints_wait_for_staff(station, advice):
    load(station, f"秋后深翻。{advice}")
    assert station.texts(PEST, "防治") == ["秋后深翻。"]
    assert station.pending() == [advice]
    assert station.links(PEST, "用药") == []


def test_the_harmless_clause_of_a_chemical_sentence_is_kept(station):
    load(station, "及时摘除卵块，孵化期喷康宽。")
    assert station.texts(PEST, "防治") == ["及时摘除卵块。"]


def test_ordinary_advice_is_live(station):
    advice = "选用抗病品种，增施磷、钾肥。保护天敌，用黑光灯诱杀成虫。"
    load(station, advice)
    assert (station.texts(PEST, "防治"), station.pending()) == ([advice], [])


@pytest.mark.parametrize(
    ("crop", "control", "linked"),
    [
        ("水稻", "喷毒死蜱、康宽或辛硫磷。", ["氯虫苯甲酰胺", "辛硫磷"]),
        ("水稻、桑树", "喷康宽或辛硫磷。", ["辛硫磷"]),
        ("黄瓜", "喷辛硫磷。", []),
        ("水稻", "不宜用辛硫磷。", []),
        ("水稻", "喷甲基辛硫磷。", []),
        ("水稻", "喷代森锰锌。", []),
    ],
)
def test_links_are_legal_safe_whole_and_of_the_right_kind(station, crop, control, linked):
    load(station, control, crop)
    assert station.links(PEST, "用药") == linked


def test_an_imported_pesticide_is_not_recognised_but_is_guarded(station):
    station.load("名称,类别,用法\n虫见怕,农药,每亩50毫升。\n强力甲胺磷,农药,\n")
    load(station, "喷虫见怕。")
    assert station.links(PEST, "用药") == []
    assert station.texts("pesticide:虫见怕", "用法") == []
    assert station.links("pesticide:强力甲胺磷", "成分") == ["甲胺磷"]


def test_advice_hidden_in_another_column_waits_too(station):
    station.load("名称,症状\n番茄蓝环病,叶上有蓝环。可喷病见怕500倍液。\n")
    assert station.texts("disease:番茄蓝环病", "症状") == ["叶上有蓝环。"]
