"""A checkpoint's tensors, one at a time, with a LoRA adapter merged in."""

import math
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from robot_eval.core.errors import InputError
from robot_eval.engines.adapters import ADAPTER_WEIGHTS, adapter_config
from robot_eval.engines.store import WEIGHTS

_ADAPTER_PREFIX = "base_model.model."


class Weights:
    def __init__(self, model: Path, adapter: Path | None) -> None:
        import ml_dtypes  # noqa: F401 - gives numpy the bfloat16 that checkpoints are stored in

        files = [*model.glob(WEIGHTS), *([adapter / ADAPTER_WEIGHTS] if adapter else [])]
        self._files = {name: path for path in files for name in tensor_names(path)}
        self._lora_scale = 0.0
        if adapter:
            config = adapter_config(adapter)
            rank = math.sqrt(config["r"]) if config.get("use_rslora") else config["r"]
            self._lora_scale = config["lora_alpha"] / rank

    def __contains__(self, name: str) -> bool:
        return name in self._files

    def tensor(self, name: str) -> NDArray[np.float32]:
        # Opening the file anew each time lets go of the pages that were read.
        with safe_open(self._files[name], "numpy") as file:
            return np.asarray(file.get_tensor(name), dtype=np.float32)

    def matrix(self, module: str) -> NDArray[np.float32]:
        """A linear layer's weight, as outputs by inputs."""
        weight = self.tensor(f"{module}.weight")
        down, up = (f"{_ADAPTER_PREFIX}{module}.lora_{half}.weight" for half in "AB")
        if down in self:
            change = self._lora_scale * self.tensor(up) @ self.tensor(down)
            if change.shape != weight.shape:
                raise InputError(
                    f"The adapter {self._files[down].parent} does not fit the model's {module}. "
                    "Use the model that it was made for."
                )
            weight += change
        return weight


def tensor_names(path: Path) -> list[str]:
    with safe_open(path, "numpy") as file:
        return list(file.keys())
