"""The files that the program embeds."""

import json
from collections.abc import Iterable
from pathlib import Path

import onnx
import torch
from onnx.numpy_helper import to_array
from torch import nn

from training.vocabulary import ALPHABET, DIGIT_PIXELS, HEADS, SPOT_KINDS, TEXT_HEIGHT, TEXT_WIDTH, Head

FOLDER = Path(__file__).parent.parent / "vision/internal/network/weights"


def outputs_of(heads: Iterable[Head]) -> list[tuple[str, ...]]:
    return [(head.site, head.family, value) for head in heads for value in head.values] + [("shift", "x"), ("shift", "y")]


def load(name: str, network: nn.Module) -> None:
    """Goes on from the committed weights. The scene's new marks start afresh, as do outputs that were added at the end of a layer."""
    saved = {tensor.name: torch.tensor(to_array(tensor)) for tensor in onnx.load(FOLDER / f"{name}.onnx").graph.initializer}
    if name == "scene":
        before = outputs_of(Head(**head) for head in json.loads((FOLDER / "scene.json").read_text())["heads"])
        for key, unlikely in (("head.weight", 0), ("head.bias", -5)):
            rows = dict(zip(before, saved[key], strict=True))
            saved[key] = torch.stack([rows.get(output, torch.full_like(saved[key][0], unlikely)) for output in outputs_of(HEADS)])
    for key, value in network.state_dict().items():
        if key in saved and saved[key].shape[1:] == value.shape[1:] and len(saved[key]) <= len(value):
            value[: len(saved[key])] = saved[key]


def save(name: str, network: nn.Module, temperatures: dict[str, float]) -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    crop = {"text": (TEXT_HEIGHT, TEXT_WIDTH), "digit": (DIGIT_PIXELS, DIGIT_PIXELS)}.get(name)
    example = torch.zeros((1, 1, *crop) if crop else (1, 4, 64, 64))
    torch.onnx.export(
        network,
        (example,),
        FOLDER / f"{name}.onnx",
        input_names=["picture"],
        output_names=["cells", "spots"] if name == "scene" else ["output"],
        dynamic_axes={"picture": {0: "count"} if crop else {2: "height", 3: "width"}},
        opset_version=11,
        dynamo=False,
    )
    vocabulary: dict[str, dict[str, object]] = {
        "scene": {"heads": [head._asdict() for head in HEADS], "spots": SPOT_KINDS},
        "text": {"alphabet": ALPHABET},
    }
    (FOLDER / f"{name}.json").write_text(json.dumps({**vocabulary.get(name, {}), "temperatures": temperatures}) + "\n")
