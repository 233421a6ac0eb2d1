"""`nongwen serve`."""

import typer

from app.config import Config

commands = typer.Typer()


@commands.command()
def serve(host: str = "127.0.0.1", port: int = 7860, workers: int = 1) -> None:
    """启动网页和 HTTP 接口。"""
    import uvicorn

    from app.server import create_app

    uvicorn.run(create_app(Config()), host=host, port=port)
