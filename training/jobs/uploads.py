"""Check a corpus when it is uploaded, and not hours into a job."""

import tempfile
from pathlib import Path

from kg_store import labelled
from kg_store.database import Database
from kg_store.errors import Refused
from kg_store.importers.files import File
from training.corpora import read_corpus
from training.errors import TrainingError
from training.jobs.inputs import as_jsonl

_MOST_TYPES = 60


def add_corpus(database: Database, file: File) -> tuple[int, list[str]]:
    """Store it, and return its number of sentences and its types."""
    ending = next((ending for ending in (".jsonl", ".markup") if file.name.lower().endswith(ending)), ".txt")
    try:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, f"corpus{ending}")
            path.write_bytes(file.data)
            sentences = read_corpus(path)
    except TrainingError as error:
        raise Refused(f"语料的格式不对，没有保存：\n{str(error).replace(str(path), file.name)}") from error
    except OSError as error:
        raise Refused(f"存不下这个文件（{error.strerror}）。请检查磁盘是否已满。") from error
    types = sorted({span.type for sentence in sentences for span in sentence.spans})
    if not 0 < len(types) <= _MOST_TYPES:
        raise Refused(f"语料里要有 1 到 {_MOST_TYPES} 种标注，这个文件有 {len(types)} 种。")
    with database.writing() as connection:
        characters = sum(len(sentence.text) for sentence in sentences)
        labelled.save_corpus(connection, file.name, as_jsonl(sentences), len(sentences), characters)
    return len(sentences), types
