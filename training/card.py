"""A model's card: what it tags, and the data, settings, versions and scores behind it."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from training.config import Config
from training.errors import TrainingError

CARD = "card.json"


class Card(BaseModel):
    types: list[str]
    config: Config
    data: dict[str, str] = {}
    scores: dict[str, float] = {}
    versions: dict[str, str] = {}
    bert: dict[str, Any] | None = None
    characters: str

    @classmethod
    def read(cls, folder: Path) -> "Card":
        try:
            return cls.model_validate_json((folder / CARD).read_bytes())
        except (OSError, ValidationError) as error:
            raise TrainingError(f"{folder} is not a model folder: {CARD} is missing or damaged.") from error

    def write(self, folder: Path) -> None:
        (folder / CARD).write_text(self.model_dump_json(indent=1) + "\n", "utf-8")
