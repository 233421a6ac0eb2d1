"""The student that the database says is live."""

import logging
import tempfile
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from kg_store.database import Database
from kg_store.errors import StoreError
from kg_store.models import SHIPPED_VERSION, succession, unpack_version
from ner.mention import Mention
from ner.student import NETWORK, ModelError, Student

_RETRY_SECONDS = 30
_log = logging.getLogger(__name__)


def load_version(database: Database, version: int) -> Student:
    if version == SHIPPED_VERSION:
        return Student()
    with tempfile.TemporaryDirectory() as folder:
        unpack_version(database, version, Path(folder), only=NETWORK)
        return Student(Path(folder))


class LiveStudent(Student):
    """Stands in for whichever version `settings()` names, and switches when that changes.

    If that one can't be loaded, the last good one serves: `version` is the one in use, and `fault` says why.
    """

    def __init__(self, database: Database, settings: Callable[[], Mapping[str, Any]]) -> None:
        self._database, self._settings = database, settings
        self._switching = threading.Lock()
        self._order: list[int] = []
        self._tried = 0.0
        self.version: int | None = None
        self.fault = ""
        self.follow()

    def tag(self, texts: Sequence[str]) -> list[list[Mention]]:
        self.follow()
        return self._student.tag(texts)

    def follow(self) -> None:
        with self._switching:
            order = succession(self._settings())
            if order != self._order or (self.fault and time.monotonic() - self._tried > _RETRY_SECONDS):
                self._order, self._tried = order, time.monotonic()
                self._switch(order)

    def _switch(self, order: list[int]) -> None:
        faults = []
        for version in reversed(order):
            try:
                if version != self.version:
                    self._student = load_version(self._database, version)
            except (ModelError, StoreError, OSError) as error:
                if version == SHIPPED_VERSION and self.version is None:
                    raise
                faults.append(f"第 {version} 版模型不能用：{error}")
                continue
            self.version, self.types = version, self._student.types
            break
        if faults and not self.fault:
            _log.error("%s 暂用上一个完好的模型。", faults[0])
        self.fault = faults[0] if faults else ""
