"""The server's log: one JSON object a line on standard error, with nothing that a visitor typed."""

import logging
import traceback
from datetime import UTC, datetime
from typing import Any

from pydantic_core import to_json

logger = logging.getLogger("nongwen")


def log(event: str, level: int = logging.INFO, **fields: Any) -> None:
    logger.log(level, event, extra={"fields": fields})


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "pid": record.process,
            "event": record.getMessage().strip(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's message may quote the question, so its kind and its place must do.
            frames = traceback.extract_tb(error.__traceback__)
            line |= {"error": type(error).__name__, "stack": [f"{f.filename}:{f.lineno}" for f in frames]}
        return to_json(line).decode()


def log_config(level: str) -> dict[str, Any]:
    """For `logging.config.dictConfig`, which uvicorn calls in each worker."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": JsonLines}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {logger.name: {"level": level.upper()}},
    }
