"""One request to Settings: who sent it, whether they may, and what their form holds.

Handlers declare no body of their own, so nothing is read from a caller before the login has been checked.
"""

import hashlib
import hmac
import re
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Annotated, Any, Literal
from urllib.parse import quote, unquote, urlencode

from fastapi import Depends, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, RedirectResponse
from sqlalchemy import Connection
from starlette.datastructures import FormData, UploadFile

from app.web import render
from kg_store.accounts import Account, Role
from kg_store.database import Database
from kg_store.editing import Editor
from kg_store.errors import Refused
from kg_store.importers.files import MAX_BYTES, File
from kg_store.logins import LIFETIME, logged_in
from kg_store.starter.load import STARTER
from kg_store.store import Store
from ner.normalise import normalise
from qa.assistant import Assistant
from qa.knowledge import Knowledge

LOGIN_COOKIE = "nongwen_login"
PAGE_SIZE = 30
_NOTICE_COOKIE = "nongwen_notice"
_MOST_ANONYMOUS_BYTES = 10_000
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text).strip()


def address(path: str, **query: Any) -> str:
    return f"/settings{path}" + (f"?{urlencode(query)}" if query else "")


def csrf_token(cookie: str) -> str:
    """Only a page that was served to this browser can know it."""
    return hashlib.sha256(f"csrf {cookie}".encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Visit:
    """`token` is the login cookie. Before the login it is random, and ties the form to the browser."""

    request: Request
    token: str
    account: Account | None
    form: FormData

    @property
    def assistant(self) -> Assistant:
        return self.request.app.state.assistant

    @property
    def kb(self) -> Knowledge:
        return self.assistant.kb

    @property
    def store(self) -> Store:
        return self.kb.store

    @property
    def database(self) -> Database:
        return self.store.database

    @property
    def author(self) -> str:
        assert self.account
        return self.account.name

    @property
    def editor(self) -> Editor:
        return Editor(self.store, self.author, self.named)

    def named(self, name: str) -> tuple[str, ...]:
        return self.kb.names.exact.get(normalise(name))

    def reading(self) -> AbstractContextManager[Connection]:
        return self.database.reading()

    def writing(self) -> AbstractContextManager[Connection]:
        return self.database.writing()

    def fields(self, name: str) -> list[str]:
        """From the form or, for a GET, the address."""
        source = self.form if self.request.method == "POST" else self.request.query_params
        return [_printable(value) for value in source.getlist(name) if isinstance(value, str)]

    def field(self, name: str) -> str:
        return next(iter(self.fields(name)), "")

    def secret(self, name: str) -> str:
        """A password, exactly as typed."""
        return str(self.form.get(name, ""))

    def number(self, name: str, default: str = "") -> int:
        if not re.fullmatch("[0-9]{1,9}", value := self.field(name) or default):
            raise Refused("编号不对。请刷新页面再试。")
        return int(value)

    @property
    def skipped(self) -> int:
        """How many rows lie before this page of a list."""
        return self.number("skip", "0")

    def upload(self) -> File:
        file = self.form.get("file")
        if not isinstance(file, UploadFile) or not file.filename:
            raise Refused("请先选一个文件。")
        return File(_printable(file.filename)[-200:], file.file.read(MAX_BYTES + 1))

    def page(self, template: str, /, **values: Any) -> Response:
        notice = unquote(self.request.cookies.get(_NOTICE_COOKIE, ""))
        shared = {
            "account": self.account,
            "csrf": csrf_token(self.token),
            "notice": notice,
            "address": address,
            "starter": STARTER,
        }
        response = render(
            self.request, f"settings/{template}.html", shared, visit=self, size=PAGE_SIZE, **values
        )
        response.headers["Cache-Control"] = "no-store"
        if notice:
            response.delete_cookie(_NOTICE_COOKIE)
        if self.token != self.request.cookies.get(LOGIN_COOKIE):
            self.set_cookie(response, LOGIN_COOKIE, self.token)
        return response

    def done(self, notice: str, path: str, /, **query: Any) -> Response:
        """Go to another page, which shows the notice. settings.js asks for JSON and goes there itself."""
        target = address(path, **query)
        by_script = self.request.headers.get("accept") == "application/json"
        response = JSONResponse({"location": target}) if by_script else RedirectResponse(target, 303)
        if notice:
            self.set_cookie(response, _NOTICE_COOKIE, quote(notice[:300]))
        return response

    def set_cookie(self, response: Response, name: str, value: str) -> None:
        secure = self.request.url.scheme == "https"
        response.set_cookie(
            name, value, int(LIFETIME.total_seconds()), httponly=True, secure=secure, samesite="lax"
        )


def _admit(request: Request, token: str, needed: Role | Literal["anyone"]) -> Account | None:
    store = request.app.state.assistant.kb.store
    account = logged_in(store.database, token)
    if account:
        store.catch_up()  # staff see each other's edits at once, whichever replica they reach
    if needed == "anyone":
        return account
    if account is None and request.method == "GET" and not request.url.path.startswith("/api/"):
        raise HTTPException(303, "请先登录。", {"Location": address("/login")})
    if account is None:
        raise HTTPException(401, "还没有登录，或者登录已过期。请另开一页登录，再刷新这一页。")
    if needed == "admin" and not account.is_admin:
        raise HTTPException(403, "只有管理员能做这件事。")
    return account


def _visit_by(needed: Role | Literal["anyone"]) -> Callable[[Request], AsyncIterator[Visit]]:
    async def visit(request: Request) -> AsyncIterator[Visit]:
        token = request.cookies.get(LOGIN_COOKIE) or secrets.token_urlsafe(32)
        account = await run_in_threadpool(_admit, request, token, needed)
        size = int(request.headers.get("content-length", _MOST_ANONYMOUS_BYTES))
        if request.method == "POST" and account is None and size >= _MOST_ANONYMOUS_BYTES:
            raise HTTPException(413, "内容太长了。")
        if request.method != "POST":
            yield Visit(request, token, account, FormData())
            return
        async with request.form(max_files=1) as form:
            genuine = hmac.compare_digest(
                str(form.get("csrf")).encode(errors="replace"), csrf_token(token).encode()
            )
            foreign = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
            if foreign or not genuine:
                raise HTTPException(403, "这个页面已经过期，或者请求来自别的网站。请刷新页面再试。")
            yield Visit(request, token, account, form)

    return visit


Anyone = Annotated[Visit, Depends(_visit_by("anyone"))]
Staff = Annotated[Visit, Depends(_visit_by("staff"))]
Admin = Annotated[Visit, Depends(_visit_by("admin"))]
