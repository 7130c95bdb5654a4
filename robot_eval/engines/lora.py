"""What kind of LoRA an adapter is, told from its files without importing torch."""

import re
from pathlib import Path
from typing import Any

from safetensors import safe_open

from robot_eval.core.errors import InputError
from robot_eval.core.files import read_json
from robot_eval.engines.store import WEIGHTS

ADAPTER_CONFIG = "adapter_config.json"
ADAPTER_WEIGHTS = "adapter_model.safetensors"
TENSOR_PREFIX = "base_model.model."

# These list what is known to be harmless, so that a method added to peft is never taken for LoRA.
_PLAIN_INITIALISATIONS = (True, False, "gaussian", "eva", "orthogonal")
_NARROWING_SETTINGS = frozenset({"exclude_modules", "layers_pattern", "layers_to_transform"})
_PLAIN_SETTINGS = _NARROWING_SETTINGS | {
    *("auto_mapping", "base_model_name_or_path", "inference_mode", "peft_version", "revision"),
    *("bias", "init_lora_weights", "peft_type", "task_type"),
    *("lora_alpha", "r", "target_modules", "use_rslora"),
    *("eva_config", "lora_dropout", "megatron_core", "qalora_group_size"),
}
_SELF_CONTAINED_SETTINGS = _PLAIN_SETTINGS | {"alpha_pattern", "rank_pattern", "use_dora"}
_PROJECTION = re.compile(r"(model\.layers\.\d+\.\w+\.(\w+_proj))\.weight")
_EMBEDDINGS = re.compile(r"\.(embed_tokens|embed_in|wte)(\.base_layer)?\.weight$")
_LORA_TENSOR = re.compile(
    r"base_model\.model\.model\.layers\.\d+\.\w+\.\w+_proj\.lora_[AB]\.weight"
)


def adapter_config(adapter: Path) -> dict[str, Any]:
    config = read_json(adapter / ADAPTER_CONFIG)
    if not isinstance(config, dict):
        raise InputError(f"{adapter / ADAPTER_CONFIG} holds no settings. Copy it again.")
    return config


def settings_in_use(config: dict[str, Any]) -> set[str]:
    # Not by truth: `layers_to_transform: 0` names a layer.
    return {
        name
        for name, value in config.items()
        if value is not False and value not in (None, "", [], {})
    }


def tensor_shapes(path: Path) -> dict[str, tuple[int, ...]]:
    with safe_open(path, "numpy") as file:
        names = file.keys()
        return {name: tuple(file.get_slice(name).get_shape()) for name in names}


def saved_vocabulary(adapter: Path) -> int | None:
    """The rows of the embeddings that it holds whole, as peft saves them after adding tokens."""
    weights = adapter / ADAPTER_WEIGHTS
    shapes = tensor_shapes(weights) if weights.is_file() else {}
    return next((shape[0] for name, shape in shapes.items() if _EMBEDDINGS.search(name)), None)


def leaves_base_alone(adapter: Path) -> bool:
    """Whether the model is its old self with the adapter turned off, so that arms can share it."""
    names = tensor_shapes(adapter / ADAPTER_WEIGHTS)
    is_lora = _is_lora(adapter_config(adapter), _SELF_CONTAINED_SETTINGS)
    return is_lora and all(".lora_" in name for name in names)


def is_plain_lora(adapter: Path) -> bool:
    """Whether it only adds B times A, at one scale, to projections of the decoder's layers."""
    config, names = adapter_config(adapter), tensor_shapes(adapter / ADAPTER_WEIGHTS)
    return (
        _is_lora(config, _PLAIN_SETTINGS)
        and all(isinstance(config.get(name), int | float) for name in ("r", "lora_alpha"))
        and all(map(_LORA_TENSOR.fullmatch, names))
    )


def is_whole_plain_lora(adapter: Path, model: Path) -> bool:
    """Whether it holds an A and a B of the right shape for each projection that it names."""
    config = adapter_config(adapter)
    targets = config.get("target_modules")
    is_narrowed = settings_in_use(config) & _NARROWING_SETTINGS
    if not is_plain_lora(adapter) or not isinstance(targets, list) or is_narrowed:
        return False
    expected, found = {}, set()
    for path in model.glob(WEIGHTS):
        for name, shape in tensor_shapes(path).items():
            if (projection := _PROJECTION.fullmatch(name)) and projection[2] in targets:
                expected[f"{TENSOR_PREFIX}{projection[1]}.lora_A.weight"] = (config["r"], shape[1])
                expected[f"{TENSOR_PREFIX}{projection[1]}.lora_B.weight"] = (shape[0], config["r"])
                found.add(projection[2])
    is_targeted = bool(found) and found == set(targets)
    return is_targeted and tensor_shapes(adapter / ADAPTER_WEIGHTS) == expected


def _is_lora(config: dict[str, Any], allowed: frozenset[str]) -> bool:
    return (
        config.get("peft_type") == "LORA"
        and config.get("task_type") in (None, "CAUSAL_LM")
        and config.get("bias", "none") == "none"
        and config.get("init_lora_weights", True) in _PLAIN_INITIALISATIONS
        and settings_in_use(config) <= allowed
    )
