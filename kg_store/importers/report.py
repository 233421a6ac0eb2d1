"""What an import would do, row by row."""

from dataclasses import dataclass, field
from typing import Literal

Outcome = Literal["新增", "更新", "未变", "跳过", "错误"]


class RowError(Exception):
    """The row is wrong. The import waits until it is put right, or is told to leave such rows out."""


class Skip(Exception):
    """The row is left out on purpose."""


@dataclass(slots=True)
class Line:
    """One row of a file. `row` is 0 for a remark on the whole file, and `entity` is where the row went.

    `added`, `changed` and `removed` count live statements, and `pending` those that wait for review.
    """

    file: str
    row: int
    name: str = ""
    outcome: Outcome = "未变"
    entity: str | None = None
    added: int = 0
    changed: int = 0
    removed: int = 0
    pending: int = 0
    notes: list[str] = field(default_factory=list)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def take(self, entity: str) -> None:
        """The row has a place, even if it had none before a later row made one."""
        self.entity = entity
        if self.outcome == "跳过":
            self.outcome, self.notes = "未变", []

    def leave_out(self, reason: RowError | Skip) -> None:
        self.outcome = "跳过" if isinstance(reason, Skip) else "错误"
        self.entity = None
        self.added = self.changed = self.removed = self.pending = 0
        self.notes = [str(reason)]

    def __str__(self) -> str:
        where = f"{self.file} 第 {self.row} 行 {self.name} [{self.outcome}]" if self.row else f"{self.file}："
        counts = {"加": self.added, "改": self.changed, "删": self.removed, "待审": self.pending}
        return " ".join(
            [where, *(f"{word} {count} 条" for word, count in counts.items() if count), *self.notes]
        )
