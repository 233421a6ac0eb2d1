"""`nongwen user`."""

from typing import Annotated, Literal

import typer

from app.config import Config

commands = typer.Typer()
user = typer.Typer(help="管理“设置”页的账号。", no_args_is_help=True)
commands.add_typer(user, name="user")

Name = Annotated[str, typer.Argument(help="用户名。")]


def _ask_password() -> str:
    return typer.prompt("密码", hide_input=True, confirmation_prompt="再输一遍")


@user.command()
def add(name: Name, admin: Annotated[bool, typer.Option("--admin", help="设为管理员。")] = False) -> None:
    """新建账号，会提示输入密码。"""
    from app.runtime import open_database
    from kg_store.accounts import ROLE_LABELS, Account, add_account

    account = Account(name, "admin" if admin else "staff")
    add_account(open_database(Config()), account, _ask_password())
    print(f"已新建{ROLE_LABELS[account.role]} {name}。")


@user.command()
def password(name: Name) -> None:
    """重设密码，并让这个账号在各处退出登录。"""
    from app.runtime import open_database
    from kg_store.accounts import set_password

    set_password(open_database(Config()), name, _ask_password())
    print(f"已重设 {name} 的密码。")


@user.command()
def role(
    name: Name, role: Annotated[Literal["staff", "admin"], typer.Argument(help="农技员或管理员。")]
) -> None:
    """改变账号的角色。"""
    from app.runtime import open_database
    from kg_store.accounts import ROLE_LABELS, set_role

    set_role(open_database(Config()), name, role)
    print(f"{name} 现在是{ROLE_LABELS[role]}。")


@user.command()
def remove(name: Name) -> None:
    """删除账号。它做过的改动和署名都保留。"""
    from app.runtime import open_database
    from kg_store.accounts import set_role

    set_role(open_database(Config()), name, None)
    print(f"已删除 {name}。")


@user.command("list")
def list_accounts() -> None:
    """列出所有账号。"""
    from app.runtime import open_database
    from kg_store.accounts import ROLE_LABELS, all_accounts

    for account in all_accounts(open_database(Config())):
        print(f"{account.name}\t{ROLE_LABELS[account.role]}")
