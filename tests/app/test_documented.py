import re
from dataclasses import fields

import pytest
from typer.main import get_command

from app.cli import cli
from app.config import Config
from qa.reply import Reply


@pytest.fixture
def missing_from(pytestconfig):
    def missing_from(page, names):
        text = (pytestconfig.rootpath / "docs" / page).read_text(encoding="utf-8")
        return [name for name in names if not re.search(rf"{re.escape(name)}(?![\w-])", text)]

    return missing_from


def commands(command, words):
    members = getattr(command, "commands", {})
    if not members:
        yield words
    for name, member in members.items():
        if not member.hidden:
            yield from commands(member, f"{words} {name}")


def test_every_command_is_documented(missing_from):
    names = list(commands(get_command(cli), "nongwen"))
    assert {"nongwen serve", "nongwen soil extract"} <= set(names)
    assert missing_from("commands.md", names) == []


def test_every_setting_is_documented(missing_from):
    assert missing_from("commands.md", [f"NONGWEN_{name.upper()}" for name in Config.model_fields]) == []


def test_every_endpoint_and_field_of_a_reply_is_documented(missing_from, client):
    assert missing_from("api.md", client.get("/openapi.json").json()["paths"]) == []
    assert missing_from("api.md", [f"`{field.name}`" for field in fields(Reply)]) == []
