"""Soil by place: its values, their change, places side by side, and a county's highest and lowest."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from kg_store.soil.figures import Figure, areas_with_figures, figures, towns_with_figures
from ner.gazetteer import Division, gazetteer, stem
from ner.soil.indicators import indicators
from qa.data import table
from qa.knowledge import Knowledge
from qa.places import Place
from qa.reply import Answer
from qa.soil.entries import credit, tips, topic
from qa.soil.grades import grade
from qa.soil.question import Question, indicators_in
from qa.wording import Wording

say = Wording(__file__)
K = TypeVar("K")

RANKING = re.compile(r"最[高低好差多少缺肥瘦酸碱]|排[名行序个]|[哪各每][个些]?(?:乡|镇|街道)")
CHANGE = re.compile(
    r"变化|[涨降升]了|[提增减下上][高加少降升]了|趋势|以前|过去|年代|[年往][前相]?比|这些年|历年"
)
_LOWEST = re.compile(r"最[低差少缺瘦酸]|[较偏]低|缺")
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_MAX_PLACES = 4
_MAX_YEARS = 4
_MAX_PLOTS = 2


def which_place(question: Question, place: Place) -> Answer:
    labels = [gazetteer().label(division) for division in place.divisions[:5]]
    text = question.text if place.name in question.text else place.name + question.text
    return Answer(
        [say.which(place, [division.path for division in place.divisions[:5]])],
        "clarify",
        suggestions=[text.replace(place.name, label, 1) for label in labels],
        question=text,
    )


def answer(question: Question, kb: Knowledge, places: Sequence[Place]) -> Answer:
    if shared := next((place for place in places if len(place.divisions) > 1), None):
        return which_place(question, shared)
    wanted = question.indicators or (() if "土" in question.text else indicators_in(question.earlier))
    divisions = _narrowest([place.division for place in places if place.division], question, kb)
    if len(divisions) > 1:
        found = _side_by_side(question, kb, divisions[:_MAX_PLACES], wanted)
    else:
        found = _one_place(question, kb, divisions[0], wanted) if divisions else None
    whole = "".join(place.name for place in places if place not in question.places) + question.text
    carried = whole if question.indicators else whole + "、".join(wanted)
    return replace(found or _no_data(kb, places[-1], wanted), question=carried)


def _narrowest(divisions: list[Division], question: Question, kb: Knowledge) -> list[Division]:
    """With townships that only the station's data knows; without a county that only locates one."""
    if len(divisions) == 1 and not divisions[0].town and (divisions[0].county or divisions[0].city):
        towns = towns_with_figures(kb.store.database, divisions[0])
        divisions = [divisions[0]._replace(town=town) for town in towns if town in question.text] or divisions
    inner = [d for d in divisions if not any(other != d and other.within(d) for other in divisions)]
    return divisions if "比" in question.text and not question.says(CHANGE) else inner


def _grouped(found: Iterable[Figure], key: Callable[[Figure], K]) -> dict[K, list[Figure]]:
    groups: dict[K, list[Figure]] = {}
    for figure in found:
        groups.setdefault(key(figure), []).append(figure)
    return groups


def _latest(found: Iterable[Figure]) -> list[Figure]:
    """One figure for each indicator, in the usual order."""
    groups = _grouped(found, lambda figure: figure.indicator)
    return [groups[name][0] for name in indicators() if name in groups]


def _means(found: Iterable[Figure], place: Division) -> list[Figure]:
    return [figure for figure in found if figure.scope == "mean" and figure.place == place]


def _chosen(question: Question, found: list[Figure], wanted: Sequence[str]) -> tuple[list[Figure], list[str]]:
    """The figures of the indicators and years asked for, and a line if there are none of those years."""
    found = [figure for figure in found if figure.indicator in wanted or not wanted]
    years = {int(year) for year in _YEAR.findall(question.text)}
    if not years or (len(years) == 1 and question.says(CHANGE)):
        return found, []
    dated = [figure for figure in found if figure.year in years]
    missing = sorted(years - {figure.year for figure in dated})
    return (found, [say.no_year(missing)]) if missing and found else (dated, [])


def _one_place(question: Question, kb: Knowledge, place: Division, wanted: Sequence[str]) -> Answer | None:
    database, name = kb.store.database, gazetteer().label(place)
    ranking = question.says(RANKING)
    found, lines = _chosen(question, figures(database, place.area if ranking else place), wanted)
    means = [] if ranking else _means(found, place)
    if means:
        several = question.says(CHANGE) or len(_YEAR.findall(question.text)) > 1
        shown = means if several else _latest(means)
        lines += _changes(name, means) if several else _values(name, shown)
        if missing := [each for each in wanted if each not in {figure.indicator for figure in means}]:
            lines.append(say.not_measured(missing))
        if (
            len(wanted) == 1
            and (latest := grade(wanted[0], means[0].value))
            and (latest.short or latest.ample)
        ):
            lines += [say.advice(tip) for tip in tips(kb, wanted[0], "偏低" if latest.short else "偏高")]
        return _reply(kb, lines, shown, place)
    if place.town and not ranking and not found:
        wider = _one_place(question, kb, place.area, wanted)
        return wider and replace(wider, body=[say.only_the_county(name), *wider.body])
    around, lines = _chosen(question, figures(database, place.area, with_towns=True), wanted)
    towns = [figure for figure in around if figure.scope == "mean" and figure.place.town]
    if towns and (ranking or not place.town):
        ranked = _ranked(towns)
        lines += [
            say.ranked(_with_grades(r), 3 if len(ranked) == 1 else 1, question.says(_LOWEST)) for r in ranked
        ]
        return _reply(
            kb, [say.towns_of(gazetteer().label(place.area)), *lines], [r[0] for r in ranked], place
        )
    plots = list(_grouped((f for f in found if f.scope == "plot"), lambda f: (f.site, f.year)).values())[
        :_MAX_PLOTS
    ]
    lines += [say.plot(_with_grades(_latest(plot))) for plot in plots]
    return _reply(kb, [say.only_plots(name), *lines], [plot[0] for plot in plots], place) if plots else None


def _with_grades(found: Sequence[Figure]) -> list[tuple[Figure, str]]:
    graded = ((figure, None if figure.high else grade(figure.indicator, figure.value)) for figure in found)
    return [(figure, found.label if found else "") for figure, found in graded]


def _values(name: str, latest: Sequence[Figure]) -> list[str]:
    return [
        say.values(name, _with_grades(group))
        for group in _grouped(latest, lambda f: (f.year, f.source)).values()
    ]


def _changes(name: str, means: Sequence[Figure]) -> list[str]:
    lines = []
    for latest in _latest(means):
        years = _grouped((f for f in means if f.indicator == latest.indicator and f.year), lambda f: f.year)
        series = [group[0] for group in reversed(years.values())] or [latest]
        lines.append(say.change(_with_grades([*series[:1], *series[1:][1 - _MAX_YEARS :]])))
    return [say.over_the_years(name), *lines]


def _ranked(towns: Sequence[Figure]) -> list[list[Figure]]:
    """For each indicator, the townships from high to low, in the latest year that has several."""
    found = []
    for latest in _latest(towns):
        years = _grouped((f for f in towns if f.indicator == latest.indicator), lambda f: f.year).values()
        by_town = _grouped(next((year for year in years if len(year) > 1), [latest]), lambda f: f.place)
        found.append(sorted((group[0] for group in by_town.values()), key=lambda f: -f.value))
    return found


def _side_by_side(
    question: Question, kb: Knowledge, places: Sequence[Division], wanted: Sequence[str]
) -> Answer | None:
    known = {
        p: _latest(_means(_chosen(question, figures(kb.store.database, p), wanted)[0], p)) for p in places
    }
    shown = [figure for found in known.values() for figure in found]
    if not shown:
        return next(filter(None, (_one_place(question, kb, place, wanted) for place in places)), None)
    groups = _grouped(shown, lambda figure: figure.indicator).values()
    lines = [say.compared(_with_grades(sorted(group, key=lambda f: -f.value))) for group in groups]
    for place in (place for place in places if not known[place]):
        around = _chosen(question, figures(kb.store.database, place, with_towns=True), wanted)[0]
        ranked = _ranked([figure for figure in around if figure.scope == "mean"])
        lines += [
            say.no_mean(gazetteer().label(place)),
            *(say.ranked(_with_grades(r), 1, False) for r in ranked),
        ]
        shown += [towns[0] for towns in ranked]
    return _reply(kb, lines, shown, places[0])


def _reply(kb: Knowledge, lines: list[str], shown: Sequence[Figure], place: Division) -> Answer:
    origins = {(figure.provenance, figure.source): figure.indicator for figure in shown}
    closing = say.origin([source for _, source in origins])
    facts = [
        fact
        for origin, name in origins.items()
        for fact in credit(kb, topic(name), "土壤数据", closing, *origin)
    ]
    suggestions = [say.ask_ranking(gazetteer().label(place.area)), say.ASK_SAMPLING]
    return Answer(lines, closing=[closing], facts=facts, suggestions=suggestions)


def _no_data(kb: Knowledge, place: Place, wanted: Sequence[str]) -> Answer:
    division = place.division
    usual = {name: text for names, text in table("soil")["regions"].items() for name in names.split()}
    key = stem(division.province) if division else place.name if place.name in usual else place.region
    lines = [say.no_data(place.name, wanted), say.usual(key, usual[key])]
    if division and wanted and figures(kb.store.database, division.area, with_towns=True):
        lines.insert(1, say.other_indicators())
    inside = areas_with_figures(kb.store.database, division, 3) if division and not division.county else []
    labels = [gazetteer().label(area) for area in inside]
    testing = tips(kb, "测土配方施肥", "去哪里测")
    return Answer(
        [*lines, say.nearby(labels), say.get_a_test(testing)],
        "unknown" if set(wanted) - {"pH"} else "answered",
        facts=testing,
        suggestions=[*map(say.ask_place, labels), say.ASK_SAMPLING],
    )
