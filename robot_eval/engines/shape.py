"""A model's dimensions, read from its config without importing torch."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from robot_eval.core.files import read_json


@dataclass(frozen=True)
class Shape:
    layers: int
    width: int
    heads: int
    kv_heads: int
    head_size: int

    @classmethod
    def of(cls, config: dict[str, Any]) -> "Shape":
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
    return config


def context_length(model: Path, limit: int) -> int:
    """The model's own context, or the limit of the settings where that is less."""
    config = model_config(model)
    return int(
        min(limit, config.get("max_position_embeddings") or config.get("n_positions", limit))
    )
