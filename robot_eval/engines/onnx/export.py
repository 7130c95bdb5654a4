"""What an export for ONNX Runtime consists of: its files, and the names in its graph."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from robot_eval.core.arm_settings import Device, Precision
from robot_eval.engines.shape import Shape

GRAPH = "model.onnx"
WEIGHTS_FILE = "weights.bin"
EMBEDDINGS = "embeddings.npy"
# The most tokens of one reply that a pass decodes. Reading the weights takes most of its time.
DECODED_TOKENS = 4


@dataclass(frozen=True)
class Target:
    device: Device
    precision: Precision
    context: int

    @property
    def dtype(self) -> type[np.floating[Any]]:
        """Of activations and the KV cache: attention has fp16 kernels on CUDA, fp32 on a CPU."""
        return np.float16 if self.device == "cuda" or self.precision == "fp16" else np.float32

    @property
    def rounds_activations(self) -> bool:
        """Rounding to int8 turns a difference in the last digit into another reply."""
        return self.dtype == np.float32 and self.precision != "fp32"

    @property
    def attention_turns(self) -> int:
        """How many tokens of a row can attend one after the other within a pass."""
        return DECODED_TOKENS if self.rounds_activations else 1


def cache_names(shape: Shape) -> list[str]:
    return [f"{part}_{layer}" for layer in range(shape.layers) for part in ("keys", "values")]


def updated(name: str, turn: int = 0) -> str:
    """The output that is a part of the cache after a turn of attention."""
    return f"new_{turn}_{name}"
