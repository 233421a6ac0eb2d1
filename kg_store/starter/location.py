"""Where the starter files are, and whether they changed. Cheap to import: every start asks."""

import hashlib
from pathlib import Path

DATA = Path(__file__).parent / "data"
SOURCES = "sources.yaml"


def data_files(folder: Path) -> list[Path]:
    return sorted(folder.rglob("*.yaml"))


def fingerprint(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in data_files(folder):
        digest.update(path.read_bytes())
    return digest.hexdigest()
