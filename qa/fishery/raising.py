"""How to raise a species: the fields that the question cues, and the passages that it matches."""

import re

from kg_store.records import Statement
from qa.data import table
from qa.fishery.scene import ALL_ANIMALS, Scene
from qa.intents import common
from qa.knowledge import Knowledge
from qa.reply import Answer
from qa.wording import Wording

say = Wording(__file__)

CUES = {
    "温度": re.compile(r"[水气]温|温度|[多少几]度|[耐怕][寒热冻冷]|冻死"),
    "放养": re.compile(
        r"密度|放养|[放投下].{0,2}[苗种]|[放养]多少|多少[尾条只]|(?:时候|几月份?).?[放下]|[混套]养|搭配|一起养"
    ),
    "投喂": re.compile(r"喂|饲料|[饵投]料|饵|吃[啥什多]|蛋白"),
    "水质": re.compile(r"水[质深位色]|[啥什]么?样?的?水|多深|调水|盐度|透明度"),
    "繁殖": re.compile(r"繁[殖育]|产[卵籽]|[下甩抱][籽卵蛋]|孵化|催产|育苗|性成熟"),
    "捕捞": re.compile(r"捕|拉网|出塘|起C"),
}
_HOW = re.compile(
    r"[咋怎]么?样?[养管]|如何[养管]|养殖|养法|好养|[想能]养|技术|管理|注意|^\W*C\W*$|介绍|是[啥什]"
)
_OVERVIEW = ("温度", "放养", "投喂", "水质")


def answer(scene: Scene, kb: Knowledge) -> Answer | None:
    """With no animal named, what holds for all of them."""
    query = scene.query
    animal = scene.animal or ALL_ANIMALS
    if animal not in kb.graph.entities:
        return None
    asked = common.cued(query, CUES)
    notes = tips(scene, kb, animal)
    facts = [*notes, *kb.facts(animal, *asked)]
    if not facts and scene.animal and query.says(_HOW):
        facts = [*kb.graph.own(animal, "简介"), *kb.facts(animal, *_OVERVIEW), *kb.graph.own(animal, "要点")]
    if not facts and scene.outright:
        facts = [
            hit.fact for hit in common.search(kb, animal, query.masked) if hit.score >= common.GOOD_MATCH
        ][:2]
    members = [
        kb.name(id) for id in kb.graph.members(animal) if len(kb.graph.members(id)) == 1 and id != animal
    ]
    if not facts:
        needs_species = members and (asked or query.says(_HOW))
        return Answer([say.which_species()], "clarify", suggestions=members[:6]) if needs_species else None
    name = kb.name(animal)
    return Answer(
        common.titled(name, common.lines(kb, animal, facts)),
        closing=[say.name_the_species()] if members and not notes else [],
        facts=facts,
        focus=[animal],
        suggestions=[say.ask(field, name) for field in ("放养", "投喂", "病") if field not in asked],
    )


def tips(scene: Scene, kb: Knowledge, animal: str) -> list[Statement]:
    """The 要点 whose heading the question names, the animal's own and its groups'."""
    headings = kb.derived(_heading_cues)
    held = {
        tip.qualifier: tip
        for holder in reversed(kb.graph.lineage(animal))
        for tip in kb.graph.own(holder, "要点")
    }
    text = scene.query.text
    found = [tip for heading, tip in reversed(held.items()) if headings[heading].search(text)]
    return found[:2]


def _heading_cues(kb: Knowledge) -> dict[str, re.Pattern[str]]:
    """A heading is named by either of its two-character halves, or by the words listed for it."""
    said = table("fishery")["headings"]
    animals = kb.graph.of_type("aquatic_product")
    cues = {}
    for heading in {tip.qualifier for id in animals for tip in kb.graph.own(id, "要点")}:
        halves = [heading[:2], heading[2:]] if len(heading) == 4 else []
        listed = said[heading].split() if heading in said else halves
        cues[heading] = re.compile("|".join(map(re.escape, (heading or "\0", *listed))))
    return cues
