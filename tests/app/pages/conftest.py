import pytest

from kg_store.log import Change
from kg_store.records import Entity, Statement, statement_id


@pytest.fixture(scope="session")
def add():
    """`add(store, "pest:名称", ("pest:名称", "防治", {"text": "…"}))` imports entities and statements."""

    def record(item):
        if isinstance(item, str):
            return Entity(item, *item.split(":", 1), "imported", "测试资料")
        subject, predicate, values = item
        values = {"provenance": "imported", "source": "测试资料", **values}
        return Statement(statement_id(subject, predicate, str(values)), subject, predicate, **values)

    def add(store, *items):
        return store.write("测试", "导入", [Change(None, record(item)) for item in items])

    return add
