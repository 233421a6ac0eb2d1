"""Characters to ids, one id for each character, so that a model's positions are offsets."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

PAD, UNKNOWN, RESERVED = 0, 1, 2
_LAST = 0x10000  # everything past the Basic Multilingual Plane is unknown


class Alphabet:
    def __init__(self, characters: str) -> None:
        self.characters = characters
        self._ids = np.full(_LAST + 1, UNKNOWN, np.int64)
        self._ids[[ord(char) for char in characters]] = np.arange(len(characters)) + RESERVED
        self._ids[0] = PAD

    def __len__(self) -> int:
        return len(self.characters) + RESERVED

    def encode(self, texts: Sequence[str]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Ids [text, position] of normalised texts, padded at the end, and the texts' lengths."""
        lengths = [len(text) for text in texts]
        width = max(lengths)
        padded = "".join([text.replace("\0", " ").ljust(width, "\0") for text in texts])
        codes = np.frombuffer(padded.encode("utf-32-le"), np.uint32).reshape(len(texts), width)
        return self._ids.take(codes, mode="clip"), np.array(lengths, np.int64)
