"""An adapter that another tool saved, copied into the layout that peft gives this model's."""

import json
import re
import shutil
from collections.abc import Collection
from pathlib import Path
from typing import Any

from robot_eval.core.errors import InputError, first_line
from robot_eval.core.hashes import hash_of, hash_of_files
from robot_eval.engines.chat_files import chat_files
from robot_eval.engines.lora import (
    ADAPTER_CONFIG,
    ADAPTER_WEIGHTS,
    TENSOR_PREFIX,
    adapter_config,
    tensor_shapes,
)
from robot_eval.engines.store import WEIGHTS, Store

PICKLED_WEIGHTS = "adapter_model.bin"
_IN_A_LAYER = re.compile(r"(.*\.|)(layers\.\d+\..+)")
_OUTSIDE_THE_LAYERS = re.compile(r"(?:.*\.|)((lm_head|embed_tokens|norm)\..+)")
# A trainer's own state keeps the adapter's name in each key.
_ADAPTER_NAME = re.compile(r"(\.lora_[AB])\.\w+(\.weight)$")


def in_usual_layout(adapter: Path, model: Path, store: Store) -> Path:
    """The adapter itself, or a copy in the cache. The user's files are never changed."""
    weights = adapter / ADAPTER_WEIGHTS
    if not weights.is_file():
        weights = adapter / PICKLED_WEIGHTS
    elif all(old == new for old, new in _usual_names(tensor_shapes(weights), model).items()):
        return adapter

    def write(folder: Path) -> None:
        from safetensors.torch import save_file

        tensors = _tensors(weights)
        names = _usual_names(tensors, model)
        renamed = {names[name]: tensor.contiguous().clone() for name, tensor in tensors.items()}
        save_file(renamed, folder / ADAPTER_WEIGHTS)
        config = _with_usual_targets(adapter_config(adapter), names.values())
        (folder / ADAPTER_CONFIG).write_text(json.dumps(config))
        for file in chat_files(adapter):
            shutil.copyfile(file, folder / file.name)

    files = [weights, adapter / ADAPTER_CONFIG, *chat_files(adapter)]
    key = hash_of(hash_of_files(files), _has_usual_names(model))
    return store.export(f"adapter-{key}", write)


def _usual_names(names: Collection[str], model: Path) -> dict[str, str]:
    """Only where all layers have one prefix. A second is another part, such as a vision tower."""
    prefixes = {found[1] for name in names if (found := _IN_A_LAYER.fullmatch(name))}
    usual = {name: _usual_name(name) for name in names}
    is_plain = len(prefixes) == 1 and len(set(usual.values())) == len(usual)
    return usual if is_plain and _has_usual_names(model) else {name: name for name in names}


def _usual_name(name: str) -> str:
    name = _ADAPTER_NAME.sub(r"\1\2", name)
    if found := _IN_A_LAYER.fullmatch(name):
        return f"{TENSOR_PREFIX}model.{found[2]}"
    if found := _OUTSIDE_THE_LAYERS.fullmatch(name):
        return f"{TENSOR_PREFIX}{'' if found[2] == 'lm_head' else 'model.'}{found[1]}"
    return name


def _has_usual_names(model: Path) -> bool:
    names = (name for path in model.glob(WEIGHTS) for name in tensor_shapes(path))
    return {found[1] for name in names if (found := _IN_A_LAYER.fullmatch(name))} == {"model."}


def _with_usual_targets(config: dict[str, Any], names: Collection[str]) -> dict[str, Any]:
    """Targets that are paths or a pattern spell the other prefix, so the tensors name them."""
    targets = config.get("target_modules")
    if isinstance(targets, list) and not any("." in target for target in targets):
        return config
    held = {name.partition(".lora_")[0] for name in names if ".lora_" in name}
    modules = sorted(name.removeprefix(TENSOR_PREFIX) for name in held)
    return config | {"target_modules": modules} if modules else config


def _tensors(weights: Path) -> dict[str, Any]:
    import torch
    from safetensors.torch import load_file

    if weights.name == ADAPTER_WEIGHTS:
        return dict(load_file(weights))
    try:
        # With weights_only, a pickle can run no code.
        tensors = torch.load(weights, map_location="cpu", weights_only=True)
        return {str(name): tensor.detach() for name, tensor in tensors.items()}
    except Exception as error:  # torch raises many unrelated types.
        raise InputError(
            f"{weights} holds no plain tensors ({first_line(error)[:80]}). "
            "Save the adapter again, as safetensors."
        ) from error
