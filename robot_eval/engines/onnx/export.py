"""A model's export for ONNX Runtime: its files, and its place in the cache."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from robot_eval.core.arm_settings import Device, Precision
from robot_eval.core.hashes import hash_of
from robot_eval.engines.shape import Shape
from robot_eval.engines.store import Store, hash_of_model

GRAPH = "model.onnx"
WEIGHTS_FILE = "weights.bin"
EMBEDDINGS = "embeddings.npy"
# Part of the cache key, by the type of the activations: raise it whenever that graph changes.
_REVISIONS = {"float32": 1, "float16": 2}


@dataclass(frozen=True)
class Target:
    device: Device
    precision: Precision
    context: int

    @property
    def dtype(self) -> type[np.floating[Any]]:
        """Of activations and the KV cache: attention has fp16 kernels on CUDA, fp32 on a CPU."""
        return np.float16 if self.device == "cuda" or self.precision == "fp16" else np.float32


def exported(model: Path, adapter: Path | None, target: Target, store: Store) -> Path:
    """The folder of the export, which is made on first use."""

    def write(folder: Path) -> None:
        # The onnx package takes a second to import, and a run needs only the runtime.
        from robot_eval.engines.onnx.graph import write_graph

        write_graph(model, adapter, target, folder)

    contents = [hash_of_model(folder) for folder in (model, adapter) if folder]
    dtype = target.dtype.__name__
    key = hash_of(_REVISIONS[dtype], contents, target.precision, dtype, target.context)
    return store.export(f"decoder-{key}", write)


def cache_names(shape: Shape) -> list[str]:
    return [f"{part}_{layer}" for layer in range(shape.layers) for part in ("keys", "values")]
