"""Small classifiers of text pairs on ONNX Runtime, exported once from their torch weights."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from robot_eval.core.errors import InputError
from robot_eval.core.hashes import hash_of
from robot_eval.engines.sessions import open_session
from robot_eval.engines.store import Store

# Raise this with any change to the export, so that older ones are built again.
EXPORT_VERSION = 1
_GRAPH = "model.onnx"
_MAX_TOKENS = 256


class CrossEncoder:
    def __init__(self, name: str, store: Store, *, threads: int | None = None) -> None:
        folder = export_cross_encoder(name, store)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        self._session = open_session(folder / _GRAPH, threads=threads)
        self._inputs = [given.name for given in self._session.get_inputs()]
        names = json.loads((folder / "config.json").read_text())["id2label"]
        self.labels: list[str] = [names[str(index)] for index in range(len(names))]

    def logits(self, first: str, second: str) -> NDArray[np.float32]:
        """One pair at a time: int8 scales are set per call, so a batch would couple its pairs."""
        pair = self._tokenizer.encode(first, second)
        feed = {"input_ids": pair.ids, "token_type_ids": pair.type_ids}
        arrays = {name: np.array([feed[name]], dtype=np.int64) for name in self._inputs}
        return np.asarray(self._session.run(None, arrays)[0][0])


def export_cross_encoder(name: str, store: Store) -> Path:
    def build(folder: Path) -> None:
        source = store.model(name)
        # Torch never gives back the memory that importing it takes.
        child = subprocess.run(
            [sys.executable, "-m", __name__, str(source.absolute()), str(folder.absolute())],
            cwd=Path(__file__).parents[2],
            capture_output=True,
            text=True,
        )
        if child.returncode:
            cause = child.stderr.strip().rpartition("\n")[2] or f"exit status {child.returncode}"
            raise InputError(
                f"Cannot export '{name}' ({cause}). Install torch, transformers and onnx, "
                "or copy a cache from 'robot-eval prepare'."
            )

    return store.export(f"{Path(name).name}-{hash_of(name, EXPORT_VERSION)[:8]}", build)


def _export(source: Path, folder: Path) -> None:
    draft = folder / "fp32.onnx"
    _trace(source, draft)
    _fold_constants(draft)
    _quantise(draft, folder / _GRAPH)
    draft.unlink()
    for name in ("config.json", "tokenizer.json"):
        shutil.copyfile(source / name, folder / name)


def _trace(source: Path, graph: Path) -> None:
    import inspect

    import torch
    from transformers import AutoModelForSequenceClassification

    model = AutoModelForSequenceClassification.from_pretrained(source, attn_implementation="eager")

    class ScaledByToken(torch.nn.Module):  # type: ignore[misc]
        """A few tokens have huge activations, which would use up the int8 range of all."""

        def __init__(self, dense: torch.nn.Linear) -> None:
            super().__init__()
            self.dense = dense

        def forward(self, states: torch.Tensor) -> torch.Tensor:
            scale = states.abs().amax(-1, keepdim=True)
            return (states / scale) @ self.dense.weight.T * scale + self.dense.bias

    for layer in model.base_model.encoder.layer:
        layer.output.dense = ScaledByToken(layer.output.dense)

    class Logits(torch.nn.Module):  # type: ignore[misc]
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, ids: torch.Tensor, types: torch.Tensor) -> torch.Tensor:
            return self.model(input_ids=ids, token_type_ids=types).logits

    inputs = ["input_ids", "token_type_ids"]
    ids = torch.arange(5, 21)[None]
    # Torch 2.5 added a second exporter, which needs more packages and is the default from 2.9.
    legacy = (
        {"dynamo": False} if "dynamo" in inspect.signature(torch.onnx.export).parameters else {}
    )
    torch.onnx.export(
        Logits().float().eval(),
        (ids, ids * 0),
        str(graph),
        input_names=inputs,
        output_names=["logits"],
        dynamic_axes={name: {1: "tokens"} for name in inputs},
        opset_version=17,
        **legacy,
    )


def _fold_constants(graph: Path) -> None:
    """DeBERTa projects its 512 positions in every layer, which would outweigh a short text."""
    import onnxruntime

    folded = graph.with_suffix(".folded")
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(folded)
    onnxruntime.InferenceSession(str(graph), options, ["CPUExecutionProvider"])
    folded.replace(graph)


def _quantise(graph: Path, quantised: Path) -> None:
    from onnxruntime.quantization import quantize_dynamic

    # Seven-bit weights cannot overflow on processors without VNNI.
    quantize_dynamic(graph, quantised, ["MatMul", "Gather"], per_channel=True, reduce_range=True)


if __name__ == "__main__":
    _export(Path(sys.argv[1]), Path(sys.argv[2]))
