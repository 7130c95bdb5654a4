"""Which models and adapters the export reproduces exactly. The others run on torch."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from robot_eval.engines.lora import is_plain_lora
from robot_eval.engines.shape import Shape, model_config

_FAMILIES = ("llama", "mistral", "qwen2", "qwen3", "granite")


def rope_parameters(config: dict[str, Any]) -> dict[str, Any]:
    """The rotary embedding's settings, which transformers 4 and 5 save under different keys."""
    given = config.get("rope_parameters") or config.get("rope_scaling") or {}
    theta = config.get("rope_theta", 10_000.0)
    return {"rope_theta": theta, "rope_type": given.get("type", "default"), **given}


def why_unsupported(model: Path, adapters: Iterable[Path | None], context: int) -> str | None:
    config = model_config(model)
    if config.get("model_type") not in _FAMILIES:
        return f"it exports {', '.join(_FAMILIES)} models, not {config.get('model_type')}"
    window = config.get("use_sliding_window", True) and config.get("sliding_window")
    obstacles = {
        "weights that are already quantised": "quantization_config" in config,
        "this activation": config.get("hidden_act") != "silu",
        "this rotary scaling": rope_parameters(config)["rope_type"] not in ("default", "llama3"),
        "a sliding window shorter than the context": window and window < context,
        "this head size": Shape.of(config).head_size % 16,
        "an adapter other than plain LoRA": not all(is_plain_lora(a) for a in adapters if a),
    }
    return next((f"it cannot export {what}" for what, met in obstacles.items() if met), None)
