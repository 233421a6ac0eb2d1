"""What staff do to the graph. Each method is one changeset, which can be undone.

A method that changes something takes `seen`, the `stamp` of what the person had on the screen.
"""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import replace

from kg_store import log, tables
from kg_store.drafts import Checker, Draft, Lookup
from kg_store.errors import Conflict, Refused
from kg_store.fields import ALIAS, FIELDS, TYPE_LABELS, Shape
from kg_store.log import Change
from kg_store.records import Entity, Record, Statement, entity_id, statement_id
from kg_store.store import Store


def stamp(*records: Record) -> str:
    return statement_id(*sorted(map(repr, records)))


def read_entity(store: Store, id: str) -> tuple[Entity, list[Statement]]:
    """An entity and every statement from or to it, pending ones too, as the database has them now."""
    row = tables.statements.c
    with store.database.reading() as connection:
        found = log.read_records(connection, Entity, tables.entities.c.id == id)
        statements = log.read_records(connection, Statement, (row.subject == id) | (row.object == id))
    if not found:
        raise Conflict("没有这个条目，它可能已被删除或合并。")
    return found[0], statements


def read_statement(store: Store, id: str) -> Statement:
    with store.database.reading() as connection:
        found = log.read_records(connection, Statement, tables.statements.c.id == id)
    if not found:
        raise Conflict("没有这条内容，它可能已被别人删除。")
    return found[0]


class Editor:
    def __init__(self, store: Store, author: str, lookup: Lookup) -> None:
        self.store, self.author = store, author
        self.checker = Checker(store.graph, lookup)

    def add_entity(self, type: str, name: str, drafts: Iterable[Draft] = ()) -> Entity:
        if type not in FIELDS:
            raise Refused("请选一个类别。")
        entity = Entity(entity_id(type, name), type, name, "staff")
        self.checker.check_name(replace(entity, id=""), name)
        if entity.id in self.store.graph.entities:  # the id of one that has been renamed since
            entity = replace(entity, id=f"{entity.id}:{secrets.token_hex(2)}")
        statements = dict.fromkeys(self.checker.statement(entity, draft) for draft in drafts)
        records: list[Record] = [entity, *(replace(s, position=at) for at, s in enumerate(statements))]
        self._write(f"新建{TYPE_LABELS[type]}“{name}”", [Change(None, record) for record in records])
        return entity

    def rename(self, id: str, seen: str, name: str) -> None:
        """The old name becomes an alias, since farmers will go on using it."""
        entity, statements = read_entity(self.store, id)
        expect(seen, entity)
        self.checker.check_name(entity, name)
        if name != entity.name:
            promoted = [Change(s, None) for s in statements if (s.predicate, s.text) == (ALIAS, name)]
            renamed = Change(entity, replace(entity, name=name, provenance="staff", source=""))
            self._write(f"“{entity.name}”改名为“{name}”", [renamed, _alias(id, entity.name), *promoted])

    def delete_entity(self, id: str, seen: str) -> None:
        entity, statements = read_entity(self.store, id)
        expect(seen, entity, *statements)
        self._write(f"删除“{entity.name}”", [Change(entity, None), *(Change(s, None) for s in statements)])

    def merge(self, id: str, seen: str, into: str) -> Entity:
        """Move all that is said of an entity to the one named `into`, which gets its name as an alias."""
        entity, statements = read_entity(self.store, id)
        expect(seen, entity, *statements)
        target, theirs = read_entity(self.store, self.checker.find(into, frozenset({entity.type})).id)
        if target.id == id:
            raise Refused("不能并入它自己。")

        def slot(s: Statement) -> tuple[str | None, ...]:
            """Two statements with one slot say the same thing, and the target's stays."""
            spec = FIELDS[self.store.graph.entities[s.subject].type].get(s.predicate)
            one_value = spec and spec.shape in (Shape.WORD, Shape.NUMBERS, Shape.NOTED_LINKS)
            return s.subject, s.predicate, s.object, s.qualifier, "" if one_value else s.text

        taken = {slot(s) for s in theirs if not s.pending}
        changes = [Change(entity, None), _alias(target.id, entity.name)]
        for old in statements:
            new = replace(old, subject=target.id) if old.subject == id else replace(old, object=target.id)
            changes.append(Change(old, None if new.subject == new.object or slot(new) in taken else new))
        self._write(f"“{entity.name}”并入“{target.name}”", changes)
        return target

    def add_fact(self, id: str, draft: Draft) -> None:
        entity, statements = read_entity(self.store, id)
        new = self.checker.statement(entity, draft)
        same_field = [
            s for s in statements if (s.subject, s.predicate) == (id, new.predicate) and not s.pending
        ]
        if any((s.object, s.qualifier, s.text) == (new.object, new.qualifier, new.text) for s in same_field):
            raise Refused("已经有这一条了。")
        if same_field and FIELDS[entity.type][new.predicate].shape is Shape.WORD:
            raise Refused(f"“{new.predicate}”只能有一条，请修改现有的那条。")
        position = max((s.position + 1 for s in same_field), default=0)
        new = replace(new, id=secrets.token_hex(10), position=position)
        self._write(f"给“{entity.name}”添加{new.predicate}", [Change(None, new)])

    def edit_fact(self, id: str, seen: str, draft: Draft) -> None:
        """The statement keeps its id, so a new release of the starter knowledge leaves it alone."""
        old, entity = self._fact(id, seen)
        new = self.checker.statement(entity, replace(draft, predicate=old.predicate))
        new = replace(new, id=old.id, position=old.position)
        self._write(f"修改“{entity.name}”的{old.predicate}", [Change(old, new)])

    def mark_checked(self, id: str, seen: str) -> None:
        old, entity = self._fact(id, seen)
        new = replace(old, provenance="staff", pending=False)
        self._write(f"核对“{entity.name}”的{old.predicate}", [Change(old, new)])

    def delete_fact(self, id: str, seen: str) -> None:
        old, entity = self._fact(id, seen)
        self._write(f"删除“{entity.name}”的{old.predicate}", [Change(old, None)])

    def settle(self, seen: dict[str, str], accept: bool) -> None:
        """Let pending statements (id to stamp) reach farmers, or drop them."""
        pending = [self._fact(id, its_stamp)[0] for id, its_stamp in seen.items()]
        changes = [Change(s, replace(s, pending=False) if accept else None) for s in pending]
        self._write(f"{'通过' if accept else '驳回'} {len(changes)} 条待审内容", changes)

    def _fact(self, id: str, seen: str) -> tuple[Statement, Entity]:
        statement = read_statement(self.store, id)
        expect(seen, statement)
        return statement, self.store.graph.entities[statement.subject]

    def _write(self, summary: str, changes: Sequence[Change]) -> None:
        self.store.write(self.author, summary, changes)


def expect(seen: str, *records: Record) -> None:
    if seen != stamp(*records):
        raise Conflict("你打开页面以后，别人改过这条内容，你的改动没有保存。请看过最新内容再改。")


def _alias(id: str, name: str) -> Change:
    return Change(None, Statement(secrets.token_hex(10), id, ALIAS, text=name, provenance="staff"))
