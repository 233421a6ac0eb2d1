"""The guard, applied to pages. Every statement that a page shows comes through `Screen.shown`.

A page does not know what its reader grows, so it takes the guard's strictest reading: a pesticide that is
banned on any crop is advised on none.
"""

from collections.abc import Iterable
from dataclasses import replace

from kg_store.bans import ingredients, injuries
from kg_store.fields import (
    BAN,
    GROWN,
    HERBICIDE,
    HOST,
    INGREDIENT,
    IS_A,
    LABEL,
    NAME_FIELDS,
    REMEDY,
    SPELLING,
)
from kg_store.records import Statement
from qa.guard import SENTENCE
from qa.knowledge import Knowledge
from qa.query import Site

_ADVISING = (REMEDY, HERBICIDE, "替代")
_NAMING = (*NAME_FIELDS, SPELLING, BAN)  # these name a forbidden pesticide without advising it
# All that is told of a forbidden pesticide. The rest says how to use it, often without naming it.
_OF_FORBIDDEN = (*_NAMING, IS_A, INGREDIENT, "种类", "分组", "特性", "高毒", "敏感作物", "替代")


class Screen:
    """For one request: it remembers what it has worked out."""

    def __init__(self, kb: Knowledge) -> None:
        self._kb, self._graph = kb, kb.graph
        self._bans: dict[str, list[Statement]] = {}

    def bans(self, id: str) -> list[Statement]:
        """The bans in force on a pesticide, its ingredients, and whatever its name says that it holds."""
        if id not in self._bans:
            self._bans[id] = self._kb.guard.bans(id, ()) if self._kb.type(id) == "pesticide" else []
        return self._bans[id]

    def coming_bans(self, id: str) -> list[Statement]:
        every = (ban for part in ingredients(self._graph, id) for ban in self._graph.own(part, BAN))
        return [ban for ban in every if ban not in self.bans(id)]

    def forbidden_members(self, id: str) -> list[str]:
        """A class such as 有机磷类 is not banned itself, though much of it is."""
        return [member for member in self._graph.members(id) if self.bans(member)]

    def crops(self, id: str) -> list[str]:
        """What advice about an entity would be used on."""
        if self._kb.type(id) in GROWN:
            return [id]
        return [host.object for host in self._graph.own(id, HOST) if host.object]

    def injured(self, remedy: str, id: str) -> list[str]:
        """The crops that a remedy injures, among those that advice about the entity `id` could reach."""
        crops = self.crops(id)
        holders = (remedy, *self._graph.links(remedy, INGREDIENT))
        sensitive = dict.fromkeys(
            crop for holder in holders for crop in self._graph.links(holder, "敏感作物")
        )
        return [
            crop
            for crop in sensitive
            if not crops
            or any(crop in self._graph.lineage(c) or c in self._graph.lineage(crop) for c in crops)
        ]

    def allows(self, statement: Statement, id: str | None = None) -> bool:
        """Whether a statement may be shown at all, as said of `id`, which may have inherited it."""
        id = id or statement.subject
        if statement.predicate not in _OF_FORBIDDEN and self.bans(id):
            return False
        if not (statement.object and statement.predicate in _ADVISING):
            return True
        remedy, crops = statement.object, self.crops(id)
        injures_all = bool(crops) and all(injuries(self._graph, remedy, crop) for crop in crops)
        return not (self.bans(remedy) or injures_all)

    def shown(self, statements: Iterable[Statement], id: str | None = None) -> list[Statement]:
        """Those that are allowed, without their unsafe sentences."""
        screened = (self._screened(s, id or s.subject) for s in statements if self.allows(s, id))
        return [statement for statement in screened if statement]

    def _screened(self, statement: Statement, id: str) -> Statement | None:
        if statement.predicate in _NAMING:
            return statement
        text = self._safe(statement.text, id)
        whole = text == statement.text or (bool(text or statement.object) and statement.predicate != LABEL)
        if not whole or self._safe(statement.qualifier, id) != statement.qualifier:
            return None
        return replace(statement, text=text)

    def _safe(self, text: str, id: str) -> str:
        guard = self._kb.guard
        if text and guard.pesticides_in(text):
            text = "".join(
                s for s in SENTENCE.findall(text) if not any(map(self.bans, guard.pesticides_in(s)))
            )
            for crop in self.crops(id):
                text = guard.screen(text, Site((crop,)))[0]
        return text
