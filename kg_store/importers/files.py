"""A user's file as bytes and as text, within the stated limits."""

from dataclasses import dataclass
from pathlib import Path

from charset_normalizer import from_bytes

from kg_store.errors import Refused

MEGABYTE = 2**20
MAX_BYTES = 50 * MEGABYTE
_ENCODINGS = ["utf_8", "gb18030", "utf_16"]


@dataclass(frozen=True, slots=True)
class File:
    """`name` is what messages call it. Raises `Refused` if it is over `MAX_BYTES`."""

    name: str
    data: bytes

    def __post_init__(self) -> None:
        if len(self.data) > MAX_BYTES:
            raise Refused(f"{self.name} 超过 {MAX_BYTES // MEGABYTE} MB。请拆成几个文件。")

    @classmethod
    def read(cls, path: Path, name: str = "") -> "File":
        try:
            with path.open("rb") as stream:
                return cls((name or path.name).encode(errors="replace").decode(), stream.read(MAX_BYTES + 1))
        except OSError as error:
            raise Refused(f"读不了 {path}（{error.strerror}）。") from error

    def text(self) -> str:
        match = from_bytes(self.data, cp_isolation=_ENCODINGS, threshold=10.0).best()
        if match is None or "\0" in str(match):
            raise Refused(f"{self.name} 不是文本或表格，或者编码不认识。请另存为 Excel 或 UTF-8 的 CSV。")
        return str(match)
