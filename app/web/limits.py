"""Limits on how often one address may ask, how large a request may be, and how deep its JSON may go."""

from fastapi import HTTPException, Request
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from pydantic_core import from_json
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.config import Config
from app.web import metrics
from app.web.failures import failure

MB = 2**20
_UPLOADS = ("/settings", "/api/admin/")
_UNCOUNTED = ("/static/", "/assets/", "/healthz")  # a first visit loads dozens of files
_THIS_MACHINE = ("127.0.0.1", "::1")


def _refusal(limit: str, status: int, message: str, headers: dict[str, str] | None = None) -> HTTPException:
    metrics.REFUSALS[limit].inc()
    return HTTPException(status, message, headers)


class Limits:
    """The address is the one that uvicorn gives: the visitor's, if a trusted proxy forwarded the request."""

    def __init__(self, app: ASGIApp, config: Config) -> None:
        self._app = app
        self._upload_mb = config.max_upload_mb
        self._rate = RateLimitItemPerMinute(config.rate_limit) if config.rate_limit else None
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            try:
                self._check_rate(scope)
                receive = await self._checked_body(Request(scope, receive))
            except HTTPException as error:
                response = failure(Request(scope), error.status_code, error.detail, error.headers)
                await response(scope, receive, send)
                return
            except ClientDisconnect:
                return
        await self._app(scope, receive, send)

    def _check_rate(self, scope: Scope) -> None:
        address = scope["client"][0] if scope.get("client") else ""
        counted = address not in _THIS_MACHINE and not scope["path"].startswith(_UNCOUNTED)
        if self._rate and counted and not self._limiter.hit(self._rate, address):
            raise _refusal("rate", 429, "问得太频繁了，请过一分钟再试。", {"Retry-After": "60"})

    async def _checked_body(self, request: Request) -> Receive:
        """An upload is measured as its handler reads it. Any other body is read and checked here."""
        if request.scope["path"].startswith(_UPLOADS):
            return _at_most(request, self._upload_mb)
        body = await Request(request.scope, _at_most(request, 1)).body()
        if body and "json" in request.headers.get("content-type", "json").lower():
            try:
                from_json(body, allow_inf_nan=False)
            except ValueError as error:
                raise _refusal("json", 400, "请求不是 UTF-8 编码的 JSON，或者嵌套超过了 200 层。") from error
        unread = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await request.receive()

        return replay


def _at_most(request: Request, megabytes: int) -> Receive:
    received = 0

    def check(size: int) -> None:
        if size > megabytes * MB:
            raise _refusal("size", 413, f"内容太大了，一次最多 {megabytes} MB。")

    async def receive() -> Message:
        nonlocal received
        message = await request.receive()
        received += len(message.get("body", b""))
        check(received)
        return message

    check(int(request.headers.get("content-length", 0)))
    return receive
