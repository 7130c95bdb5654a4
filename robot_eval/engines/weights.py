"""A checkpoint's tensors, one at a time, with a LoRA adapter merged in."""

import math
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from robot_eval.engines.lora import ADAPTER_WEIGHTS, TENSOR_PREFIX, adapter_config, tensor_shapes
from robot_eval.engines.shape import Shape, model_config
from robot_eval.engines.store import WEIGHTS


class Weights:
    def __init__(self, model: Path, adapter: Path | None) -> None:
        import ml_dtypes  # noqa: F401 - gives numpy the bfloat16 that checkpoints are stored in

        files = [*model.glob(WEIGHTS), *([adapter / ADAPTER_WEIGHTS] if adapter else [])]
        self._files = {name: path for path in files for name in tensor_shapes(path)}
        self.head = "lm_head" if "lm_head.weight" in self else "model.embed_tokens"
        self._lora_scale = 0.0
        self._factors = _factors(model_config(model))
        if adapter:
            config = adapter_config(adapter)
            rank = math.sqrt(config["r"]) if config.get("use_rslora") else config["r"]
            self._lora_scale = config["lora_alpha"] / rank

    def __contains__(self, name: str) -> bool:
        return name in self._files

    def tensor(self, name: str) -> NDArray[np.float32]:
        return self._scaled(self._stored(name), name.split(".")[-2])

    def _scaled(self, values: NDArray[np.float32], module: str) -> NDArray[np.float32]:
        return values * np.float32(self._factors[module]) if module in self._factors else values

    def _stored(self, name: str) -> NDArray[np.float32]:
        # Opening the file anew each time lets go of the pages that were read.
        with safe_open(self._files[name], "numpy") as file:
            return np.asarray(file.get_tensor(name), dtype=np.float32)

    def matrix(self, module: str) -> NDArray[np.float32]:
        """A linear layer's weight, as outputs by inputs."""
        weight = self._stored(f"{module}.weight")
        down, up = (f"{TENSOR_PREFIX}{module}.lora_{half}.weight" for half in "AB")
        if down in self:
            weight += self._lora_scale * self.tensor(up) @ self.tensor(down)
        # The embeddings' factor is for looking a token up, and not for the head that shares them.
        name = module.rpartition(".")[2]
        return weight if name == "embed_tokens" else self._scaled(weight, name)


def _factors(config: dict[str, Any]) -> dict[str, float]:
    """Granite is Llama with four multipliers, which fold into the weights of these modules."""
    if config.get("model_type") != "granite":
        return {}
    return {
        "embed_tokens": config["embedding_multiplier"],
        "q_proj": config["attention_multiplier"] * math.sqrt(Shape.of(config).head_size),
        "o_proj": config["residual_multiplier"],
        "down_proj": config["residual_multiplier"],
        "norm": 1 / config["logits_scaling"],
    }
