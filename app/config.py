"""Settings, each declared once. They come from environment variables that start with NONGWEN_."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="NONGWEN_", env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=lambda: user_data_path("nongwen"), description="The data folder.")
    database_url: str | None = Field(None, description="A PostgreSQL URL. Default: SQLite in the data folder.")
