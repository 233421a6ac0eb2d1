"""Settings, each declared once. They come from environment variables that start with NONGWEN_."""

from pathlib import Path
from typing import Any, Literal

from platformdirs import user_data_path
from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from app.errors import UserError


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="NONGWEN_", env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=lambda: user_data_path("nongwen"), description="The data folder.")
    database_url: str | None = Field(
        default=None, description="A PostgreSQL URL. Default: SQLite in the data folder."
    )
    rate_limit: int = Field(
        default=3000,
        ge=0,
        description="Requests a minute from one address to one worker; 0 for no limit. Loopback has none.",
    )
    trusted_proxies: str = Field(
        default="127.0.0.1,::1",
        description="Addresses or networks, with commas between, whose X-Forwarded-* headers are believed.",
    )
    max_upload_mb: int = Field(default=200, ge=1, description="The largest request to Settings, in MB.")
    retention_days: int = Field(
        default=180, ge=0, le=36500, description="Days that questions are kept for staff; 0 keeps none."
    )
    log_level: Literal["debug", "info", "warning", "error"] = Field(
        default="info", description="The least grave event that the server logs."
    )

    def __init__(self, **given: Any) -> None:
        try:
            super().__init__(**given)
        except ValidationError as error:
            fault = error.errors()[0]
            raise UserError(
                f"设置 NONGWEN_{str(fault['loc'][0]).upper()} 的值不对：{fault['msg']}"
            ) from error
