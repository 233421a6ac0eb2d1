"""Logging in. Logins and attempts are rows, so they hold on every replica. Tokens are stored hashed."""

import hashlib
import secrets
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, delete, func, insert, select

from kg_store.accounts import (
    Account,
    accounts,
    has_admin,
    hash_password,
    insert_account,
    is_password,
    login_attempts,
    logins,
)
from kg_store.database import Database
from kg_store.errors import Refused

LIFETIME = timedelta(hours=12)
ATTEMPT_MINUTES = 15
# Failures allowed in that time. The first is the tightest, so a stranger can't easily lock staff out.
FOR_NAME_AT_ADDRESS, FOR_ADDRESS, FOR_NAME = 5, 30, 50
_WRONG = "用户名或密码不对。"


class TooManyAttempts(Refused):
    """The password was not looked at."""


def log_in(database: Database, name: str, password: str, address: str) -> str:
    """The new login's token. An attempt is counted before it is checked, so parallel guesses gain nothing."""
    attempt = login_attempts.c
    this_name, this_address = attempt.name == name, attempt.address == address
    limits = (
        (this_name & this_address, FOR_NAME_AT_ADDRESS),
        (this_address, FOR_ADDRESS),
        (this_name, FOR_NAME),
    )
    stored_hash = select(accounts.c.password_hash).where(accounts.c.name == name)
    with database.writing() as connection:
        now = datetime.now(UTC)
        connection.execute(
            delete(login_attempts).where(attempt.at < now - timedelta(minutes=ATTEMPT_MINUTES))
        )
        if any(
            connection.execute(select(func.count()).where(of)).scalar_one() >= most for of, most in limits
        ):
            raise TooManyAttempts(f"试错的次数太多了。请过 {ATTEMPT_MINUTES} 分钟再试，或请管理员重设密码。")
        connection.execute(insert(login_attempts).values(name=name, address=address, at=now))
        stored = connection.scalar(stored_hash)
    if not is_password(password, stored):
        raise Refused(_WRONG)
    with database.writing() as connection:
        if connection.scalar(stored_hash) != stored:  # it was reset meanwhile
            raise Refused(_WRONG)
        connection.execute(delete(login_attempts).where(this_name, this_address))
        return _issue(connection, name)


def logged_in(database: Database, token: str) -> Account | None:
    query = select(accounts.c.name, accounts.c.role).join_from(logins, accounts)
    with database.reading() as connection:
        row = connection.execute(query.where(*_valid(token))).first()
    return Account(*row) if row else None


def log_out(database: Database, token: str) -> None:
    with database.writing() as connection:
        connection.execute(delete(logins).where(*_valid(token)))


def first_admin_token(database: Database) -> str | None:
    """A token with which to make the first admin, or None if there is one."""
    with database.reading() as connection:
        if has_admin(connection):
            return None
    with database.writing() as connection:
        return _issue(connection, None)


def make_first_admin(database: Database, token: str, name: str, password: str) -> str:
    """Spend the token on an admin account, and return the token of its first login."""
    with database.reading() as connection:
        _check_first_admin_token(connection, token)
    password_hash = hash_password(password)
    with database.writing() as connection:
        _check_first_admin_token(connection, token)
        insert_account(connection, Account(name, "admin"), password_hash)
        return _issue(connection, name)


def _check_first_admin_token(connection: Connection, token: str) -> None:
    unspent = select(logins.c.token_hash).where(*_valid(token), logins.c.account.is_(None))
    if has_admin(connection) or not connection.scalar(unspent):
        raise Refused("这个链接已经用过或过期了。请重启服务取得新链接，或在命令行运行 nongwen user add。")


def _issue(connection: Connection, account: str | None) -> str:
    token, now = secrets.token_urlsafe(32), datetime.now(UTC)
    connection.execute(delete(logins).where(logins.c.expires < now))
    connection.execute(
        insert(logins).values(token_hash=_hash(token), account=account, expires=now + LIFETIME)
    )
    return token


def _valid(token: str) -> tuple:
    return logins.c.token_hash == _hash(token), logins.c.expires > datetime.now(UTC)


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
