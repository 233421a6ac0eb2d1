"""Swagger UI for the API, from files on this machine."""

from fastapi import FastAPI, Request, Response
from fastapi.staticfiles import StaticFiles

from app.web.templating import render


def add_api_docs(app: FastAPI) -> None:
    @app.get("/docs", include_in_schema=False)
    async def api_docs(request: Request) -> Response:
        return render(request, "api_docs.html")

    app.mount("/static/swagger", StaticFiles(packages=[("swagger_ui", "static")]))
