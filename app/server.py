"""The web app: the API, the entity pages, Settings and the chat, around one `Assistant`."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from app import api
from app.chat.mount import mount_chat
from app.config import Config
from app.pages import routes as pages
from app.runtime import open_assistant
from app.settings import routes as settings
from app.web.api_docs import add_api_docs
from app.web.desk import Desk
from app.web.failures import explain_failures
from app.web.headers import SecurityHeaders
from app.web.limits import Limits
from app.web.logs import log
from app.web.metrics import CountResponses
from app.web.recorder import Recorder
from app.web.templating import APP
from app.web.warm import warm


def create_app(config: Config) -> FastAPI:
    """Handlers find `config`, `assistant` and `desk` on `request.app.state`."""
    assistant = open_assistant(config)
    desk = Desk(assistant, Recorder(assistant.kb.store.database, config.retention_days))

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with desk.recorder.running():
            log("ready", entities=len(assistant.kb.graph.entities))
            yield

    app = FastAPI(
        title="Nongwen", version=version("nongwen"), docs_url=None, redoc_url=None, lifespan=lifespan
    )
    app.state.config, app.state.assistant, app.state.desk = config, assistant, desk
    explain_failures(app)
    app.add_middleware(Limits, config=config)
    app.add_middleware(SecurityHeaders)
    app.add_middleware(CountResponses)
    app.include_router(api.router)
    app.include_router(pages.router, include_in_schema=False)
    app.include_router(settings.router, include_in_schema=False)
    add_api_docs(app)
    for folder in APP.glob("*/static"):
        app.mount(f"/static/{folder.parent.name}", StaticFiles(directory=folder))
    mount_chat(app, desk)
    return app


def from_environment() -> FastAPI:
    """What each worker of `nongwen serve` runs."""
    app = create_app(Config())
    warm(app.state.assistant)
    gc.freeze()  # Gradio's modules too would make every full collection slow
    return app
