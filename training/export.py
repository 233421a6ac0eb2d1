"""Write a student as one int8 ONNX file that holds all that `ner.student` needs."""

import copy
import json
import logging
import tempfile
import warnings
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from ner.student import METADATA_KEY, NETWORK
from training.model.heads import CrfHead, real_positions
from training.model.tagger import Tagger

_LEAST_WEIGHT = 1e-12


class _Weights(nn.Module):
    """Tag weights [position, row, tag] as `ner.decode` takes them, with one more position and the END tag."""

    def __init__(self, tagger: Tagger) -> None:
        super().__init__()
        self.tagger = tagger

    def forward(self, ids: Tensor, lengths: Tensor) -> Tensor:
        real = real_positions(ids, lengths).float()[..., None]
        weights = (self.tagger(ids, lengths)[0].softmax(2) + _LEAST_WEIGHT) * real
        weights = torch.cat([weights, 1 - real], 2).transpose(0, 1)
        closing = torch.cat([torch.zeros_like(weights[:1, :, 1:]), torch.ones_like(weights[:1, :, :1])], 2)
        return torch.cat([weights, closing])


def export(tagger: Tagger, folder: Path) -> None:
    tagger = copy.deepcopy(tagger).cpu()
    tagger.bf16 = False
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracer warns of batch sizes that the tests show to work
        full, small = Path(scratch, "full.onnx"), Path(scratch, "small.onnx")
        torch.onnx.export(
            _Weights(tagger).eval(),
            tagger.encode(["番茄早疫病"]),
            full,
            input_names=["ids", "lengths"],
            output_names=["weights"],
            dynamic_axes={
                "ids": {0: "row", 1: "position"},
                "lengths": {0: "row"},
                "weights": {0: "step", 1: "row"},
            },
            dynamo=False,  # the newer exporter unrolls an LSTM at the example's length
        )
        logging.disable(logging.WARNING)  # the quantiser advises on every call, through the root logger
        try:
            operators = ["Gather", "LSTM", "MatMul"]
            quantize_dynamic(
                full, small, operators, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8
            )
        finally:
            logging.disable(logging.NOTSET)
        network = onnx.load(small)
    about = {"types": tagger.types, "characters": tagger.alphabet.characters, **_chain(tagger)}
    onnx.helper.set_model_props(network, {METADATA_KEY: json.dumps(about, ensure_ascii=False)})
    onnx.save(network, folder / NETWORK)


def _chain(tagger: Tagger) -> dict[str, list[float]]:
    """A softmax is a chain in which every move scores the same."""
    head, tags = tagger.head, tagger.score.out_features
    scores = torch.zeros(tags), torch.zeros(tags, tags), torch.zeros(tags)
    if isinstance(head, CrfHead):
        scores = head.start_transitions, head.transitions, head.end_transitions
    return {part: of.tolist() for part, of in zip(("first", "moves", "last"), scores, strict=True)}
