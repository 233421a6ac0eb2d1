"""Standard input and output as lines of UTF-8, whatever the console's own encoding."""

import io
import sys
from collections.abc import Iterator
from typing import Any

from pydantic_core import to_json

from app.errors import UserError


def input_lines() -> Iterator[str]:
    """Lines without their ends. Only a line feed ends one, so that output lines pair with input lines."""
    try:
        for line in io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", newline="\n"):
            yield line.rstrip("\r\n")
    except UnicodeDecodeError as error:
        raise UserError("输入不是 UTF-8 文本。请把文件另存为 UTF-8 再试。") from error


def print_json(*values: Any) -> None:
    sys.stdout.buffer.writelines(to_json(value) + b"\n" for value in values)
    sys.stdout.buffer.flush()
