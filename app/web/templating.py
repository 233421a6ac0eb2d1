"""Pages are Jinja templates, escaped by default.

A package of `app` keeps its templates in `templates/`, under names that no other package uses, and its
scripts and styles in `static/`, which a template links to with `static("pages/search.js")`. A page extends
`base.html`, sets `tab` and fills the blocks `title`, `head`, `content` and `scripts`. Browsers are told to
run no inline script.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote
from zlib import crc32

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader

APP = Path(__file__).parent.parent


@cache
def static(name: str) -> str:
    """The address of "package/file". It changes with the content, so browsers never keep a stale copy."""
    package, file = name.split("/", 1)
    return f"/static/{name}?v={crc32((APP / package / 'static' / file).read_bytes()):08x}"


def entity_url(id: str) -> str:
    return f"/entity?id={quote(id, safe='')}"


environment = Environment(
    loader=FileSystemLoader(sorted(APP.glob("*/templates"))),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
environment.globals.update(static=static, entity_url=entity_url)


def render(
    request: Request,
    template: str,
    context: Mapping[str, Any] | None = None,
    /,
    *,
    status_code: int = 200,
    **values: Any,
) -> HTMLResponse:
    """The template also sees `request` and `station`."""
    shared = {"request": request, "station": request.app.state.assistant.kb.station}
    page = environment.get_template(template).render({**shared, **(context or {}), **values})
    return HTMLResponse(page, status_code)
