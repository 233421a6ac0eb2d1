"""The extension station that runs this copy."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from kg_store.database import Database, write_setting

_KEY = "station"


@dataclass(frozen=True, slots=True)
class Station:
    """`county` is the default place for sowing times. `phone` is given when we can't answer."""

    name: str = ""
    county: str = ""
    phone: str = ""

    @classmethod
    def from_settings(cls, settings: Mapping[str, Any]) -> "Station":
        return cls(**settings.get(_KEY, {}))

    def save(self, database: Database) -> None:
        with database.writing() as connection:
            write_setting(connection, _KEY, asdict(self))
