"""Logging in and out, the first admin, and one's own password."""

from fastapi import APIRouter, HTTPException, Response

from app.settings.visit import LOGIN_COOKIE, Anyone, Staff, Visit
from kg_store import logins
from kg_store.accounts import MIN_PASSWORD, has_admin, set_password
from kg_store.errors import Refused

router = APIRouter()


def _log_in(visit: Visit, name: str, password: str) -> str:
    try:
        return logins.log_in(
            visit.database, name, password, visit.request.client.host if visit.request.client else ""
        )
    except logins.TooManyAttempts as error:
        raise HTTPException(429, str(error), {"Retry-After": str(60 * logins.ATTEMPT_MINUTES)}) from error


def _enter(visit: Visit, token: str, notice: str = "") -> Response:
    response = visit.done(notice, "")
    visit.set_cookie(response, LOGIN_COOKIE, token)
    return response


def _new_password(visit: Visit) -> str:
    if visit.secret("password") != visit.secret("again"):
        raise Refused("两次输入的密码不一样。")
    return visit.secret("password")


@router.get("/login")
def login_page(visit: Anyone) -> Response:
    if visit.account:
        return visit.done("", "")
    with visit.reading() as connection:
        ready = has_admin(connection)
    return visit.page("login", ready=ready)


@router.post("/login")
def log_in(visit: Anyone) -> Response:
    return _enter(visit, _log_in(visit, visit.field("name")[:100], visit.secret("password")))


@router.post("/logout")
def log_out(visit: Staff) -> Response:
    logins.log_out(visit.database, visit.token)
    return visit.done("已退出。", "/login")


@router.get("/setup")
def setup_page(visit: Anyone) -> Response:
    return visit.page("setup", shortest=MIN_PASSWORD)


@router.post("/setup")
def make_first_admin(visit: Anyone) -> Response:
    token = logins.make_first_admin(
        visit.database, visit.field("token"), visit.field("name"), _new_password(visit)
    )
    return _enter(visit, token, "管理员账号建好了。请先填上本站的名称、县区和电话。")


@router.get("/password")
def password_page(visit: Staff) -> Response:
    return visit.page("password", shortest=MIN_PASSWORD)


@router.post("/password")
def change_password(visit: Staff) -> Response:
    password = _new_password(visit)
    _log_in(visit, visit.author, visit.secret("old"))
    set_password(visit.database, visit.author, password)
    return _enter(visit, _log_in(visit, visit.author, password), "密码已修改，别处的登录都已退出。")
