"""Finding the adapter for a model, and refusing one that was made for another."""

from pathlib import Path
from typing import Any

from robot_eval.core.arm_settings import SHIPPED, SharedSettings
from robot_eval.core.errors import InputError
from robot_eval.core.files import read_json
from robot_eval.core.settings import REFERENCE
from robot_eval.engines.store import check_weights, hash_of_model

ADAPTER_CONFIG = "adapter_config.json"
ADAPTER_WEIGHTS = "adapter_model.safetensors"
PROVENANCE = "provenance.json"
SHIPPED_ADAPTER = REFERENCE / "adapter"


def adapter_for(settings: SharedSettings, model: Path) -> Path | None:
    """The arm's adapter, if it belongs to the model."""
    if settings.adapter is None:
        return None
    adapter = SHIPPED_ADAPTER if settings.adapter == SHIPPED else settings.adapter
    train = f"robot-eval train --model {settings.model} --out DIR"
    for name in (ADAPTER_CONFIG, ADAPTER_WEIGHTS):
        if not (adapter / name).is_file():
            raise InputError(f"No adapter: {adapter} lacks {name}. Make one with '{train}'.")
    check_weights(adapter)
    made_for = str(adapter_config(adapter).get("base_model_name_or_path"))
    if (adapter / PROVENANCE).is_file():
        fits = read_json(adapter / PROVENANCE).get("base_hash") == hash_of_model(model)
    else:
        # Adapters from other tools record only the base's name or folder.
        fits = _short_name(made_for) == _short_name(settings.model)
    if fits:
        return adapter
    if settings.adapter == SHIPPED:
        raise InputError(
            f"There is no adapter for {settings.model}. Make one with '{train}' and set "
            "adapter to DIR, or set arms to base."
        )
    raise InputError(
        f"The adapter {adapter} was made for {made_for}, not for the weights of {settings.model}. "
        f"Use that model, or make an adapter with '{train}'."
    )


def adapter_config(adapter: Path) -> dict[str, Any]:
    config: dict[str, Any] = read_json(adapter / ADAPTER_CONFIG)
    return config


def _short_name(model: str) -> str:
    """The same for a hub name, a folder of that name, and the hub cache's snapshot of it."""
    return Path(model.partition("/snapshots/")[0].replace("--", "/")).name.lower()
