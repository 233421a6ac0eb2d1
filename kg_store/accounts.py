"""Staff accounts: names, roles and hashed passwords."""

import re
import threading
from dataclasses import dataclass
from typing import Literal

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import (
    Column,
    Connection,
    DateTime,
    ForeignKey,
    Integer,
    Table,
    Text,
    delete,
    insert,
    select,
    update,
)

from kg_store.database import Database
from kg_store.errors import Refused
from kg_store.tables import metadata

Role = Literal["staff", "admin"]
ROLE_LABELS = {"staff": "农技员", "admin": "管理员"}
MIN_PASSWORD, MAX_PASSWORD = 10, 200
_NAME = re.compile(r"[\w.@-]{1,40}")
_HASHER = PasswordHasher()
_HASHING = threading.Lock()  # a hash takes 64 MB, so a flood of logins must not run many at once

accounts = Table(
    "accounts",
    metadata,
    Column("name", Text, primary_key=True),
    Column("role", Text, nullable=False),
    Column("password_hash", Text, nullable=False),
)

# A row without an account is a link for making the first admin.
logins = Table(
    "logins",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("account", Text, ForeignKey("accounts.name")),
    Column("expires", DateTime(timezone=True), nullable=False),
)

login_attempts = Table(
    "login_attempts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("at", DateTime(timezone=True), nullable=False),
)


@dataclass(frozen=True, slots=True)
class Account:
    name: str
    role: Role

    @property
    def is_admin(self) -> bool:
        return self.role == "admin"


def hash_password(password: str) -> str:
    if not MIN_PASSWORD <= len(password) <= MAX_PASSWORD:
        raise Refused(f"密码要有 {MIN_PASSWORD} 到 {MAX_PASSWORD} 个字符。")
    with _HASHING:
        return _HASHER.hash(password)


def is_password(password: str, stored: str | None) -> bool:
    """Takes as long for an account that does not exist, so that the time gives no name away."""
    with _HASHING:
        if stored is None:
            _HASHER.hash(password)
            return False
        try:
            return _HASHER.verify(stored, password)
        except VerificationError:
            return False


def all_accounts(database: Database) -> list[Account]:
    with database.reading() as connection:
        rows = connection.execute(select(accounts.c.name, accounts.c.role).order_by(accounts.c.name))
        return [Account(*row) for row in rows]


def has_admin(connection: Connection) -> bool:
    return connection.scalar(select(accounts.c.name).where(accounts.c.role == "admin").limit(1)) is not None


def insert_account(connection: Connection, account: Account, password_hash: str) -> None:
    if not _NAME.fullmatch(account.name):
        raise Refused("用户名只能用汉字、字母、数字和 . _ - @，最多 40 个字。")
    if connection.scalar(select(accounts.c.name).where(accounts.c.name == account.name)):
        raise Refused(f"已经有叫“{account.name}”的账号了。")
    connection.execute(
        insert(accounts).values(name=account.name, role=account.role, password_hash=password_hash)
    )
    if account.is_admin:
        connection.execute(delete(logins).where(logins.c.account.is_(None)))


def add_account(database: Database, account: Account, password: str) -> None:
    password_hash = hash_password(password)
    with database.writing() as connection:
        insert_account(connection, account, password_hash)


def set_password(database: Database, name: str, password: str) -> None:
    """Also ends the account's logins, and lifts the limit on its attempts."""
    password_hash = hash_password(password)
    with database.writing() as connection:
        _role_of(connection, name)
        connection.execute(
            update(accounts).where(accounts.c.name == name).values(password_hash=password_hash)
        )
        connection.execute(delete(logins).where(logins.c.account == name))
        connection.execute(delete(login_attempts).where(login_attempts.c.name == name))


def set_role(database: Database, name: str, role: Role | None) -> None:
    """No role removes the account. The last admin stays."""
    with database.writing() as connection:
        was_admin = _role_of(connection, name) == "admin"
        if role:
            connection.execute(update(accounts).where(accounts.c.name == name).values(role=role))
        else:
            connection.execute(delete(logins).where(logins.c.account == name))
            connection.execute(delete(accounts).where(accounts.c.name == name))
        if was_admin and not has_admin(connection):
            raise Refused("这是最后一个管理员，请先另设一个管理员。")


def _role_of(connection: Connection, name: str) -> str:
    role = connection.scalar(select(accounts.c.role).where(accounts.c.name == name))
    if role is None:
        raise Refused(f"没有叫“{name}”的账号。")
    return role
