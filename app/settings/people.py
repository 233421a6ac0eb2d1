"""Admins manage the accounts."""

from fastapi import APIRouter, Response

from app.settings.visit import Admin, Visit
from kg_store import accounts
from kg_store.accounts import MIN_PASSWORD, ROLE_LABELS, Account, Role

router = APIRouter(prefix="/accounts")


def _role(visit: Visit) -> Role:
    return "admin" if visit.field("role") == "admin" else "staff"


@router.get("")
def accounts_page(visit: Admin) -> Response:
    people = accounts.all_accounts(visit.database)
    return visit.page("accounts", people=people, roles=ROLE_LABELS, shortest=MIN_PASSWORD)


@router.post("/add")
def add(visit: Admin) -> Response:
    accounts.add_account(visit.database, Account(visit.field("name"), _role(visit)), visit.secret("password"))
    return visit.done("账号建好了。", "/accounts")


@router.post("/role")
def change_role(visit: Admin) -> Response:
    accounts.set_role(visit.database, visit.field("name"), _role(visit))
    return visit.done("角色已修改。", "" if visit.field("name") == visit.author else "/accounts")


@router.post("/password")
def reset_password(visit: Admin) -> Response:
    accounts.set_password(visit.database, visit.field("name"), visit.secret("password"))
    return visit.done("密码已重设，这个账号要重新登录。", "/accounts")


@router.post("/remove")
def remove(visit: Admin) -> Response:
    accounts.set_role(visit.database, visit.field("name"), None)
    return visit.done("账号已删除。", "/accounts")
