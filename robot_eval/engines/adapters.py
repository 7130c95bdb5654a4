"""Finding the adapter for a model, and refusing one that cannot be applied as it was trained."""

from pathlib import Path

import numpy as np
from safetensors import safe_open

from robot_eval.core.arm_settings import SHIPPED, SharedSettings
from robot_eval.core.errors import InputError
from robot_eval.core.files import read_json
from robot_eval.core.settings import REFERENCE
from robot_eval.engines.chat import check_chat_format
from robot_eval.engines.lora import (
    ADAPTER_CONFIG,
    ADAPTER_WEIGHTS,
    adapter_config,
    is_whole_plain_lora,
)
from robot_eval.engines.store import check_weights, hash_of_model

PROVENANCE = "provenance.json"
SHIPPED_ADAPTER = REFERENCE / "adapter"


def adapter_for(settings: SharedSettings, model: Path) -> Path | None:
    """The arm's adapter, if it belongs to the model and every tensor of it loads."""
    if settings.adapter is None:
        return None
    adapter = SHIPPED_ADAPTER if settings.adapter == SHIPPED else settings.adapter
    _check_base(adapter, settings, model)
    _check_values(adapter)
    check_chat_format(model, adapter)
    if not is_whole_plain_lora(adapter, model):
        # Only peft knows what its other methods need, and it takes seconds to import.
        from robot_eval.engines.peft_adapters import try_adapter

        try_adapter(adapter, model)
    return adapter


def _check_base(adapter: Path, settings: SharedSettings, model: Path) -> None:
    train = f"robot-eval train --model {settings.model} --out DIR"
    for name in (ADAPTER_CONFIG, ADAPTER_WEIGHTS):
        if not (adapter / name).is_file():
            raise InputError(f"No adapter: {adapter} lacks {name}. Make one with '{train}'.")
    check_weights(adapter)
    made_for = str(adapter_config(adapter).get("base_model_name_or_path"))
    other_name = ""
    if (adapter / PROVENANCE).is_file():
        fits = read_json(adapter / PROVENANCE).get("base_hash") == hash_of_model(model)
    else:
        # Adapters from other tools record only the base's name or folder.
        fits = _short_name(made_for) == _short_name(settings.model)
        other_name = (
            " If that is this model under another name, or a quantised copy of it, set "
            f"base_model_name_or_path in {ADAPTER_CONFIG} to {settings.model}."
        )
    if fits:
        return
    if settings.adapter == SHIPPED:
        raise InputError(
            f"There is no adapter for {settings.model}. Make one with '{train}' and set "
            "adapter to DIR, or set arms to base."
        )
    raise InputError(
        f"The adapter {adapter} was made for {made_for}, not for the weights of {settings.model}. "
        f"Use that model, or make an adapter with '{train}'.{other_name}"
    )


def _check_values(adapter: Path) -> None:
    import ml_dtypes  # noqa: F401 - gives numpy the bfloat16 that adapters may be stored in

    with safe_open(adapter / ADAPTER_WEIGHTS, "numpy") as file:
        for name in file.keys():  # noqa: SIM118 - the file is no mapping
            if not np.isfinite(file.get_tensor(name)).all():
                raise InputError(
                    f"The adapter {adapter} holds NaN or infinity in {name}: its training "
                    "diverged. Train it again with a lower learning rate."
                )


def _short_name(model: str) -> str:
    """The same for a hub name, a folder of that name, and the hub cache's snapshot of it."""
    return Path(model.partition("/snapshots/")[0].replace("--", "/")).name.lower()
