"""Make the replay set: our own chat and prose, as a teacher labels it."""

from pathlib import Path
from random import Random

from training.evaluate import predictor
from training.generate import Grammar
from training.graph_names import starter_names, starter_prose
from training.sentence import Sentence

_HEADER = "# Generated text and starter knowledge, labelled by the teacher with `nongwen train replay`."


def write_replay(teacher: Path, out: Path, count: int, seed: int = 1) -> None:
    """Half is generated and half is the starter knowledge's prose."""
    random, prose = Random(seed), starter_prose()
    generated = Grammar(names=starter_names()).sentences(count // 2, random)
    texts = [sentence.text for sentence in generated] + random.sample(prose, min(len(prose), count // 2))
    texts = [text for text in dict.fromkeys(texts) if not set(text) & set("[|]#\n")]
    lines = [
        Sentence(text, tuple(spans)).markup()
        for text, spans in zip(texts, predictor(teacher)(texts), strict=True)
    ]
    out.write_text("\n".join([_HEADER, *lines, ""]), "utf-8")
