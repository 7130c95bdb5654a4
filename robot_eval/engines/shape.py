"""A model's dimensions, read from its config."""

import math
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from robot_eval.core.files import read_json
from robot_eval.engines.lora import tensor_shapes
from robot_eval.engines.store import WEIGHTS

# An allowance for the CUDA context and its libraries, which no allocator counts.
CUDA_CONTEXT_BYTES = 400_000_000
# What GPT-2 and its kin call them.
_OLD_NAMES = {
    "hidden_size": "n_embd",
    "num_attention_heads": "n_head",
    "num_hidden_layers": "n_layer",
}


@dataclass(frozen=True)
class Shape:
    layers: int
    width: int
    heads: int
    kv_heads: int
    head_size: int

    @classmethod
    def of(cls, config: dict[str, Any]) -> "Shape":
        config = config.get("text_config") or config
        config = {name: config.get(old) for name, old in _OLD_NAMES.items()} | config
        width, heads = config["hidden_size"], config["num_attention_heads"]
        return cls(
            layers=config["num_hidden_layers"],
            width=width,
            heads=heads,
            kv_heads=config.get("num_key_value_heads") or heads,
            head_size=config.get("head_dim") or width // heads,
        )

    @property
    def cached_values_per_token(self) -> int:
        return 2 * self.layers * self.kv_heads * self.head_size


def model_config(model: Path) -> dict[str, Any]:
    config: dict[str, Any] = read_json(model / "config.json")
    if config.get("text_config"):
        # A nested config leaves out what equals its defaults, which only transformers knows.
        from transformers import AutoConfig

        with suppress(ValueError):  # Loading the model says that its architecture is unknown.
            config["text_config"] = AutoConfig.from_pretrained(model).get_text_config().to_dict()
    return config


def parameter_count(model: Path) -> int:
    # Mistral ships each tensor a second time, under other names, for its own runtime.
    files = (file for file in model.glob(WEIGHTS) if not file.name.startswith("consolidated"))
    shapes = (shape for file in files for shape in tensor_shapes(file).values())
    return sum(map(math.prod, shapes))


def vocabulary_size(config: dict[str, Any]) -> int:
    return int((config.get("text_config") or config)["vocab_size"])


def workspace_bytes(config: dict[str, Any]) -> int:
    """An allowance for a pass on a GPU: activations, and the largest matrix unpacked to fp16."""
    return 128_000_000 + 2 * vocabulary_size(config) * Shape.of(config).width


def context_length(model: Path, limit: int) -> int:
    """The model's own context, or the limit of the settings where that is less."""
    config = model_config(model)
    return int(
        min(limit, config.get("max_position_embeddings") or config.get("n_positions", limit))
    )
