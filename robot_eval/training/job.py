"""From chat JSONL to an adapter folder with its provenance."""

import json
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

from robot_eval import __version__
from robot_eval.commands.site.site import load_site
from robot_eval.core.arm_settings import Precision
from robot_eval.core.errors import InputError
from robot_eval.core.files import read_json, write_atomically
from robot_eval.core.hashes import hash_of, hash_of_files
from robot_eval.core.settings import Settings
from robot_eval.engines.adapters import PROVENANCE, adapter_for
from robot_eval.engines.chat import ChatFormat
from robot_eval.engines.lora import ADAPTER_WEIGHTS, adapter_config
from robot_eval.engines.store import Store, hash_of_model
from robot_eval.engines.torch_models import fastest_precision, load_base, torch_device
from robot_eval.suite.exchanges import load_exchanges, training_files
from robot_eval.training.examples import encode, hold_out
from robot_eval.training.hyperparameters import Hyperparameters
from robot_eval.training.trainer import Step, Trainer


def cached_adapter(
    settings: Settings, hyperparameters: Hyperparameters, on_step: Callable[[Step], None]
) -> Path:
    """Trains, unless the cache has an adapter for these weights, data and hyperparameters."""
    store = Store(settings.cache)
    # By the exchanges that are read from the files, which leave out masked replies.
    inputs = (
        hash_of_files(filter(None, [settings.site])),
        repr(load_exchanges(settings.training_data)),
    )
    base = hash_of_model(store.model(settings.model))
    out = store.root / "adapters" / hash_of(__version__, base, inputs, hyperparameters.model_dump())
    if not (out / ADAPTER_WEIGHTS).exists():
        train_adapter(settings, hyperparameters, out, on_step)
    return out


def train_adapter(
    settings: Settings,
    hyperparameters: Hyperparameters,
    out: Path,
    on_step: Callable[[Step], None],
    start: Path | None = None,
) -> dict[str, Any]:
    """Trains, writes the adapter to `out`, and returns its provenance."""
    if (out / ADAPTER_WEIGHTS).exists() or out.is_file():
        raise InputError(f"{out} is taken. Choose another folder with --out.")
    exchanges = load_exchanges(settings.training_data)
    if not exchanges:
        raise InputError("There is no training data. Give a chat JSONL file with --data.")
    site = load_site(settings.site)
    store = Store(settings.cache)
    model = store.model(settings.model)
    if fitted := adapter_for(settings.model_copy(update={"adapter": start}), model, store):
        start = fitted.folder
        hyperparameters = hyperparameters.model_copy(update={"rank": adapter_config(start)["r"]})
    chat = ChatFormat(model)
    training, validation = (
        [encode(one, chat, site, context_tokens=settings.engine.context_tokens) for one in part]
        for part in hold_out(exchanges, hyperparameters.validation_share)
    )
    device = torch_device(settings.engine)
    # Training in fp16 would need loss scaling.
    precision: Precision = "bf16" if fastest_precision(device) == "bf16" else "fp32"
    base = load_base(model, settings.engine, device, precision)
    trainer = Trainer(
        base, training=training, validation=validation, hyperparameters=hyperparameters, start=start
    )

    provenance: dict[str, Any] = {
        "base_model": settings.model,
        "base_hash": hash_of_model(model),
        "data": {
            path.name: hash_of_files([path]) for path in training_files(settings.training_data)
        },
        "examples": {"training": len(training), "validation": len(validation)},
        "tokens": trainer.tokens,
        "hyperparameters": hyperparameters.model_dump(),
        "device": device,
        "precision": precision,
        "versions": {"robot_eval": __version__}
        | {name: version(name) for name in ("torch", "transformers", "peft")},
    }
    if start:
        earlier = read_json(start / PROVENANCE) if (start / PROVENANCE).is_file() else {}
        provenance["start"] = {"hash": hash_of_model(start), **earlier}
    out.mkdir(parents=True, exist_ok=True)
    # Only the same job finds this checkpoint again.
    checkpoint = out / f"checkpoint-{hash_of(provenance)}.pt"
    losses = {"before": trainer.validation_loss()}
    for step in trainer.steps(checkpoint):
        losses["after"] = step.validation_loss
        on_step(step)
    provenance["validation_loss"] = losses
    write_atomically(out / PROVENANCE, [json.dumps(provenance, indent=2)])
    trainer.save(out, base_name=settings.model)
    checkpoint.unlink(missing_ok=True)
    return provenance
