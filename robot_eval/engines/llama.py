"""The Llama family's forward pass in numpy, in fp32.

It holds one matrix at a time and needs no torch, so it fits beside an engine on the robot.
Engines are checked against it, and quantised weights are calibrated on it.
"""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from robot_eval.engines.lora import is_plain_lora
from robot_eval.engines.shape import Shape, model_config
from robot_eval.engines.weights import Weights

Floats = NDArray[np.float32]

_FAMILIES = ("llama", "mistral", "qwen2", "qwen3", "granite")


def why_unsupported(model: Path, adapters: Iterable[Path | None], context: int) -> str | None:
    """What this pass, and so the ONNX export, would not reproduce exactly."""
    config = model_config(model)
    if config.get("model_type") not in _FAMILIES:
        return f"it exports {', '.join(_FAMILIES)} models, not {config.get('model_type')}"
    window = config.get("use_sliding_window", True) and config.get("sliding_window")
    obstacles = {
        "weights that are already quantised": "quantization_config" in config,
        "this activation": config.get("hidden_act") != "silu",
        "this rotary scaling": _rope_parameters(config)["rope_type"] not in ("default", "llama3"),
        "a sliding window shorter than the context": window and window < context,
        "this head size": Shape.of(config).head_size % 16,
        "an adapter other than plain LoRA": not all(is_plain_lora(a) for a in adapters if a),
    }
    return next((f"it cannot export {what}" for what, met in obstacles.items() if met), None)


class LayerInputs(NamedTuple):
    """What each of a layer's products is given, as tokens by channels."""

    attention: Floats
    attended: Floats
    feed_forward: Floats
    gated: Floats


class ForwardPass:
    """Over several texts, whose tokens follow each other in every array."""

    def __init__(
        self, weights: Weights, config: dict[str, Any], texts: Sequence[Sequence[int]]
    ) -> None:
        self._weights = weights
        self._shape = Shape.of(config)
        self._epsilon = config["rms_norm_eps"]
        self._starts = np.cumsum([len(text) for text in texts])[:-1]
        positions = np.concatenate([np.arange(len(text)) for text in texts])
        angles = rotary_angles(config, positions.max() + 1)[positions, None]
        self._cos, self._sin = np.cos(angles).astype(np.float32), np.sin(angles).astype(np.float32)
        self._residual = weights.tensor("model.embed_tokens.weight")[np.concatenate(texts)]

    def layers(self) -> Iterator[LayerInputs]:
        for index in range(self._shape.layers):
            yield self._layer(f"model.layers.{index}")

    def head_inputs(self) -> Floats:
        """Once every layer has run."""
        return self._norm(self._residual, "model.norm")

    def logits(self) -> Floats:
        for _ in self.layers():
            pass
        return self._linear(self.head_inputs(), self._weights.head)

    def _layer(self, layer: str) -> LayerInputs:
        attention = self._norm(self._residual, f"{layer}.input_layernorm")
        attended = self._attend(attention, f"{layer}.self_attn")
        self._residual += self._linear(attended, f"{layer}.self_attn.o_proj")
        feed_forward = self._norm(self._residual, f"{layer}.post_attention_layernorm")
        gate, up = (self._linear(feed_forward, f"{layer}.mlp.{x}_proj") for x in ("gate", "up"))
        # SiLU, in a form that cannot overflow.
        gated = gate * (1 + np.tanh(gate / 2)) / 2 * up
        self._residual += self._linear(gated, f"{layer}.mlp.down_proj")
        return LayerInputs(attention, attended, feed_forward, gated)

    def _attend(self, normed: Floats, module: str) -> Floats:
        shape, parts = self._shape, []
        for part in "qkv":
            heads = self._linear(normed, f"{module}.{part}_proj")
            heads = heads.reshape(len(normed), -1, shape.head_size)
            if f"{module}.{part}_norm.weight" in self._weights:
                heads = self._norm(heads, f"{module}.{part}_norm")
            if part != "v":
                first, second = np.split(heads, 2, axis=-1)
                cos, sin = self._cos, self._sin
                heads = np.concatenate([first * cos - second * sin, second * cos + first * sin], -1)
            heads = heads.repeat(shape.heads // heads.shape[1], axis=1).transpose(1, 0, 2)
            parts.append(np.split(heads, self._starts, axis=1))
        attended = np.concatenate(list(map(_causal_attention, *parts)), axis=1)
        return attended.transpose(1, 0, 2).reshape(len(normed), -1)

    def _linear(self, inputs: Floats, module: str) -> Floats:
        product = inputs @ self._weights.matrix(module).T
        bias = f"{module}.bias"
        return product + self._weights.tensor(bias) if bias in self._weights else product

    def _norm(self, inputs: Floats, module: str) -> Floats:
        size = np.sqrt(np.mean(inputs**2, axis=-1, keepdims=True) + self._epsilon)
        return np.asarray(inputs / size * self._weights.tensor(f"{module}.weight"))


def _causal_attention(query: Floats, key: Floats, value: Floats) -> Floats:
    scores = query @ key.transpose(0, 2, 1) / query.shape[2] ** 0.5
    scores = np.where(np.tri(query.shape[1], dtype=bool), scores, np.float32(-np.inf))
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(odds @ value / odds.sum(axis=-1, keepdims=True))


def _rope_parameters(config: dict[str, Any]) -> dict[str, Any]:
    """The rotary embedding's settings, which transformers 4 and 5 save under different keys."""
    given = config.get("rope_parameters") or config.get("rope_scaling") or {}
    theta = config.get("rope_theta", 10_000.0)
    return {"rope_theta": theta, "rope_type": given.get("type", "default"), **given}


def rotary_angles(config: dict[str, Any], positions: int) -> NDArray[np.float64]:
    rope, head_size = _rope_parameters(config), Shape.of(config).head_size
    frequencies = float(rope["rope_theta"]) ** (-np.arange(0, head_size, 2) / head_size)
    if rope["rope_type"] == "llama3":
        # Slow rotations are stretched, fast ones kept, and those between are blended.
        turns = rope["original_max_position_embeddings"] * frequencies / (2 * np.pi)
        kept = np.interp(turns, [rope["low_freq_factor"], rope["high_freq_factor"]], [0, 1])
        frequencies *= kept + (1 - kept) / rope["factor"]
    return np.outer(np.arange(positions), frequencies)
