"""Headers that tell a browser to load nothing from elsewhere, and to keep our pages out of others' frames."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = (
    b"default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; "
    b"base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)
_ALWAYS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"same-origin")]
_PAGES = [*_ALWAYS, (b"content-security-policy", _POLICY)]
# Gradio starts from inline scripts, and compiles the page's own handlers from strings.
_CHAT = [
    *_ALWAYS,
    (b"content-security-policy", _POLICY + b"; script-src 'self' 'unsafe-inline' 'unsafe-eval'"),
]


class SecurityHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        added = _CHAT if scope.get("path") == "/" else _PAGES

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *added]
            await send(message)

        await self._app(scope, receive, send_with_headers)
