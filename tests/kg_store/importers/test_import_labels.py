import pytest

from kg_store.labels import registered

HEADINGS = "产品名称,有效成分,剂型,作物,防治对象,用量,安全间隔期（天）\n"
LABELS = HEADINGS + (
    "稻卫士,20%氯虫苯甲酰胺,悬浮剂,水稻田,二化螟,10毫升/亩,7\n"
    "稻卫士,20%氯虫苯甲酰胺,悬浮剂,大豆,豆荚螟,6-12毫升/亩,14\n"
    "叶安宝,代森锰锌+三唑酮,可湿性粉剂,瓜类,白粉病,600倍液,5\n"
    "虫无踪,40%毒死蜱,乳油,水稻、番茄,二化螟,80毫升/亩,30\n"
)


@pytest.fixture
def labelled(station):
    station.load(LABELS)
    return station


def test_labels_are_looked_up_by_crop_and_ingredient(labelled):
    def doses(crop):
        found = registered(labelled.graph, f"crop:{crop}")
        return {labelled.graph.name(id): [label.dose for label in labels] for id, labels in found.items()}

    assert doses("水稻") == {"氯虫苯甲酰胺": ["10毫升/亩"], "毒死蜱": ["80毫升/亩"]}
    assert doses("黄瓜") == {"代森锰锌": ["600倍液"], "三唑酮": ["600倍液"]}
    assert doses("番茄") == doses("毛豆") == {}
    assert labelled.plan(LABELS).changes == []


@pytest.mark.parametrize(
    ("turns", "said", "unsaid"),
    [
        (["水稻上稻卫士用多少"], ["10毫升/亩", "7天", "20%悬浮剂"], "14天"),
        (["大豆打了氯虫苯甲酰胺几天能收"], ["稻卫士", "14天"], "7天"),
        (["水稻二化螟打药用量多少"], ["10毫升/亩", "80毫升/亩"], "6-12"),
        (["黄瓜用叶安宝一桶水兑多少"], ["600倍液", "25毫升"], "亩地打几桶"),
        (["黄瓜用叶安宝，60斤水兑多少"], ["50毫升"], "25毫升"),
        (["水稻用稻卫士一桶水兑多少"], ["一亩地打几桶水"], "每桶加5"),
        (["水稻用稻卫士一桶水兑多少", "一亩打两桶"], ["每桶加5毫升"], "打几桶水"),
        (["水稻用稻卫士一桶水兑多少", "大豆呢"], ["6-12毫升/亩"], "10毫升"),
        (["番茄上稻卫士用多少"], ["不能替你估"], "10毫升"),
        (["水稻上5%氯虫苯甲酰胺用多少"], ["不能替你估"], "10毫升"),
        (["番茄上虫无踪用多少"], ["禁"], "80毫升"),
    ],
)
def test_replies_give_that_labels_figures_and_no_others(labelled, turns, said, unsaid):
    text = labelled.ask(*turns).text
    assert all(words in text for words in said), text
    assert unsaid not in text


def test_a_bare_figure_takes_its_headings_unit_and_a_footer_is_no_error(station):
    table = "产品,成分,作物,用量（克/亩）,间隔期\n稻卫士,康宽,水稻,１０．５,7.0\n合计,,,10.5,\n制表：植保站\n"
    assert [line.outcome for line in station.load(table).lines] == ["新增", "跳过", "跳过"]
    (label,) = registered(station.graph, "crop:水稻")["pesticide:氯虫苯甲酰胺"]
    assert (label.dose, label.interval) == ("10.5克/亩", "7天")


def test_a_new_dose_replaces_the_old(labelled):
    labelled.load(LABELS.replace("10毫升", "12毫升"))
    (label,) = registered(labelled.graph, "crop:水稻")["pesticide:氯虫苯甲酰胺"]
    assert label.dose == "12毫升/亩"


def test_a_known_trade_name_makes_no_second_entity(station):
    planned = station.load(HEADINGS + "康宽,氯虫苯甲酰胺,悬浮剂,水稻,二化螟,10毫升/亩,7\n")
    assert planned.lines[0].entity == "pesticide:氯虫苯甲酰胺"
    assert "【康宽】" in station.ask("水稻上康宽用多少").text


def test_the_label_of_an_unknown_ingredient_waits(station):
    station.load(HEADINGS + "地下净,吠哺丹,颗粒剂,水稻,二化螟,2千克/亩,60\n")
    assert registered(station.graph, "crop:水稻") == {}
    assert station.pending() == ["剂型：颗粒剂；对象：二化螟；用量：2千克/亩；安全间隔期：60天"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("稻卫士,氯虫苯甲酰胺,,水稻,,10,7", "没有单位"),
        ("稻卫士,氯虫苯甲酰胺,,水稻,,10克/亩,2027-07-14", "日期"),
        ("稻卫士,氯虫苯甲酰胺,,火星稻,,10克/亩,7", "火星稻"),
        ("康宽,新成分甲,,水稻,,10克/亩,7", "和这一行不一样"),
        ("强力甲胺磷,辛硫磷,,水稻,,10克/亩,7", "禁限用"),
    ],
)
def test_a_wrong_label_is_an_error_and_leaves_nothing(station, row, cause):
    planned = station.plan(HEADINGS + row)
    assert cause in str(planned.errors[0])
    assert planned.changes == []
