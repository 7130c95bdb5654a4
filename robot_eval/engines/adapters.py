"""Finding the adapter for a model, and refusing one that cannot be applied as it was trained."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from safetensors import safe_open

from robot_eval.core.arm_settings import SHIPPED, SharedSettings
from robot_eval.core.errors import InputError
from robot_eval.core.files import read_json
from robot_eval.core.settings import REFERENCE
from robot_eval.engines.adapter_base import base_note
from robot_eval.engines.adapter_layout import PICKLED_WEIGHTS, in_usual_layout
from robot_eval.engines.chat import check_chat_format
from robot_eval.engines.lora import (
    ADAPTER_CONFIG,
    ADAPTER_WEIGHTS,
    adapter_config,
    is_whole_plain_lora,
)
from robot_eval.engines.store import Store, check_weights, hash_of_model

PROVENANCE = "provenance.json"
SHIPPED_ADAPTER = REFERENCE / "adapter"


class FittedAdapter(NamedTuple):
    folder: Path
    # What the user should know of how it fits.
    note: str | None = None


def adapter_for(settings: SharedSettings, model: Path, store: Store) -> FittedAdapter | None:
    """The arm's adapter, if it belongs to the model and every tensor of it loads."""
    if settings.adapter is None:
        return None
    given = SHIPPED_ADAPTER if settings.adapter == SHIPPED else settings.adapter
    note = _check_base(given, settings, model)
    adapter = in_usual_layout(given, model, store)
    try:
        _check_values(adapter)
        check_chat_format(model, adapter)
        if not is_whole_plain_lora(adapter, model):
            # Only peft knows what its other methods need, and it takes seconds to import.
            from robot_eval.engines.peft_adapters import try_adapter

            try_adapter(adapter, model)
    except InputError as error:
        # The user knows nothing of a copy in the cache.
        raise InputError(str(error).replace(str(adapter), str(given))) from error
    return FittedAdapter(adapter, note)


def _check_base(adapter: Path, settings: SharedSettings, model: Path) -> str | None:
    train = f"robot-eval train --model {settings.model} --out DIR"
    for name, *others in ([ADAPTER_CONFIG], [ADAPTER_WEIGHTS, PICKLED_WEIGHTS]):
        if not any((adapter / one).is_file() for one in (name, *others)):
            raise InputError(f"No adapter: {adapter} lacks {name}. Make one with '{train}'.")
    check_weights(adapter)
    if not (adapter / PROVENANCE).is_file():
        # Adapters from other tools record only the base's name or folder.
        return base_note(adapter, settings.model)
    if read_json(adapter / PROVENANCE).get("base_hash") == hash_of_model(model):
        return None
    if settings.adapter == SHIPPED:
        raise InputError(
            f"There is no adapter for {settings.model}. Make one with '{train}' and set "
            "adapter to DIR, or set arms to base."
        )
    made_for = adapter_config(adapter).get("base_model_name_or_path")
    raise InputError(
        f"The adapter {adapter} was made for {made_for}, not for the weights of {settings.model}. "
        f"Use that model, or make an adapter with '{train}'."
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
