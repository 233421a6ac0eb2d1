"""The web app: the API, the entity pages, Settings and the chat, around one `Assistant`."""

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from app.config import Config
from app.pages import routes as pages
from app.runtime import open_assistant
from app.settings import routes as settings
from app.web.failures import explain_failures
from app.web.headers import SecurityHeaders
from app.web.templating import APP


def create_app(config: Config) -> FastAPI:
    """Handlers find `config` and `assistant` on `request.app.state`."""
    app = FastAPI(title="Nongwen", docs_url=None, redoc_url=None)
    app.state.config = config
    app.state.assistant = open_assistant(config)
    explain_failures(app)
    app.add_middleware(SecurityHeaders)
    app.include_router(pages.router)
    app.include_router(settings.router)
    for folder in APP.glob("*/static"):
        app.mount(f"/static/{folder.parent.name}", StaticFiles(directory=folder))
    return app
