"""The Gradio page, and the few of Gradio's routes that it needs."""

import re
from pathlib import Path

import gradio as gr
from fastapi import Depends, FastAPI, HTTPException, Request
from starlette.routing import Match, Mount
from starlette.types import Scope

from app.chat.handlers import MALFORMED, handlers
from app.web.desk import Desk
from app.web.templating import APP, environment
from qa.query import MAX_QUESTION

_STATIC = Path(__file__).parent / "static"
_NEEDED = re.compile(
    r"/(|config|theme\.css|manifest\.json|favicon\.ico|assets/.+|static/.+|gradio_api/(info|component_server/?))"
)
_SEND = "question => { document.dispatchEvent(new CustomEvent('ask', { detail: question })); return ''; }"


class _OnlyWhatIsNeeded(Mount):
    """Gradio's uploads, file reader, proxy, queue and the rest stay out of reach."""

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        if not _NEEDED.fullmatch(scope["path"]):
            return Match.NONE, {}
        match, child = super().matches(scope)
        return match, {**child, "query_string": b""}


def _page(desk: Desk) -> gr.Blocks:
    """No event goes through Gradio's queue or its sessions, which live in one worker."""
    # Gradio looks up its own version online, and sends usage, unless analytics are off.
    with gr.Blocks(title="农问", analytics_enabled=False, fill_width=True) as page:
        gr.HTML(
            html_template=environment.get_template("chat.html").render(),
            js_on_load=(_STATIC / "chat.js").read_text(encoding="utf-8"),
            server_functions=handlers(desk),
            apply_default_css=False,
            elem_id="chat",
        )
        box = gr.Textbox(
            label="你的问题",
            show_label=False,
            placeholder="什么作物，哪里不对劲？",
            max_lines=4,
            max_length=MAX_QUESTION,
            submit_btn="发送",
            container=False,
            html_attributes=gr.InputHTMLAttributes(enterkeyhint="send", lang="zh-CN"),
            elem_id="question",
        )
        box.submit(None, box, box, js=_SEND)
    page.state_session_capacity = 1  # Gradio would keep a copy of the page's state for each visit
    return page


def mount_chat(app: FastAPI, desk: Desk) -> None:
    page = _page(desk)

    async def known_component(request: Request) -> None:
        """Gradio fails with a 500 on a call to any other."""
        if request.method == "POST":
            is_json = request.headers.get("content-type") == "application/json" and await request.body()
            call = await request.json() if is_json else None
            if not (isinstance(call, dict) and call.get("component_id") in list(page.blocks)):
                raise HTTPException(422, MALFORMED)

    gr.mount_gradio_app(
        app,
        page,
        "/",
        theme=gr.themes.Base(font=["system-ui"], font_mono=["monospace"]),
        css_paths=[APP / "web/static/frame.css", _STATIC / "chat.css"],
        favicon_path=str(APP / "web/static/icon.svg"),
        footer_links=[],
        max_file_size=0,
        show_error=False,
        run_history=False,
        enable_monitoring=False,
        ssr_mode=False,
        mcp_server=False,
        pwa=False,
        app_kwargs={"dependencies": [Depends(known_component)]},
    )
    mounted = app.router.routes.pop()
    assert isinstance(mounted, Mount)
    app.router.routes.append(_OnlyWhatIsNeeded("/", mounted.app))
