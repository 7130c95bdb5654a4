"""An adapter put on a torch model by peft: whole and as it was trained, or not at all."""

import warnings
from dataclasses import fields
from pathlib import Path
from typing import Any

import peft
import torch

from robot_eval.core.errors import InputError, first_line
from robot_eval.engines.chat_files import added_tokens
from robot_eval.engines.lora import (
    ADAPTER_CONFIG,
    ADAPTER_WEIGHTS,
    adapter_config,
    saved_vocabulary,
    settings_in_use,
    tensor_shapes,
)
from robot_eval.engines.torch_models import load_checkpoint

# Loading repeats these, or does not need to. The others change the base weights by data or by
# chance, and the adapter does not hold the result.
_REPEATABLE_INITIALISATIONS = frozenset(
    {"true", "false", "gaussian", "eva", "orthogonal", "mica", "nora", "pissa", "olora"}
)
_MERGE = "Merge it into the model where it was trained, and set model to that."
_SAVE_AGAIN = "Use the model that it was made for, and the files as peft saved them."


def try_adapter(adapter: Path, model: Path) -> None:
    """Refuses now what `attach` would refuse once the run has begun."""
    config = _config(adapter)
    if getattr(config, "init_lora_weights", None) in ("pissa", "olora"):
        # Factorising every matrix can take minutes, and changes no name or shape.
        config.init_lora_weights = True
    _attach(load_checkpoint(model, "auto"), adapter, "trial", config)


def attach(model: Any, adapter: Path, name: str) -> Any:
    """Changes `model`, and returns the peft model around it."""
    return _attach(model, adapter, name, _config(adapter))


def _with_its_vocabulary(model: Any, adapter: Path) -> bool:
    """Gives the model as many tokens as training did. True where that adds any."""
    rows, own = saved_vocabulary(adapter), model.get_input_embeddings().num_embeddings
    if rows in (None, own) or not added_tokens(adapter):
        return False
    model.resize_token_embeddings(rows, mean_resizing=False)
    # Rows that the adapter does not fill must show, and not pass as random numbers.
    for layer in (model.get_input_embeddings(), model.get_output_embeddings()):
        layer.weight.data[own:] = torch.nan
    return bool(rows > own)


def _check_new_tokens(model: Any, adapter: Path) -> None:
    last = torch.tensor([[model.config.vocab_size - 1]], device=model.device)
    with torch.no_grad():
        if not model(input_ids=last).logits.isfinite().all():
            raise InputError(
                f"The adapter {adapter} has added tokens, and lacks their rows of lm_head. "
                "Train it with embed_tokens and lm_head in modules_to_save."
            )


def _attach(model: Any, adapter: Path, name: str, config: Any) -> Any:
    has_grown = _with_its_vocabulary(model, adapter)
    try:
        # peft only warns of tensors that it passed over, in many kilobytes.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            if isinstance(model, peft.PeftModel):
                model.add_adapter(name, config)
            else:
                model = peft.get_peft_model(model, config, name, autocast_adapter_dtype=False)
            loaded = model.load_adapter(str(adapter), name, autocast_adapter_dtype=False)
            needed = peft.get_peft_model_state_dict(
                model, adapter_name=name, save_embedding_layers=False
            )
    except KeyError as error:
        raise InputError(f"The adapter {adapter} lacks {error}. {_SAVE_AGAIN}") from error
    except (RuntimeError, TypeError, ValueError, ImportError) as error:
        # torch gives the tensor that does not fit on the second line.
        cause = " ".join(" ".join(str(error).splitlines()[:2]).split()).replace(f".{name}", "")
        raise InputError(
            f"The adapter {adapter} does not fit the model ({cause}). {_SAVE_AGAIN}"
        ) from error
    held = tensor_shapes(adapter / ADAPTER_WEIGHTS)
    if unused := loaded.unexpected_keys:
        raise InputError(
            f"{len(unused)} of the {len(held)} tensors of the adapter {adapter} have no place in "
            f"the model, such as {unused[0].replace(f'.{name}', '')}. The model's are named like "
            f"{next(iter(needed), 'none of them')}. {_SAVE_AGAIN}"
        )
    # peft does not count the base's biases, which an adapter may have trained, as missing.
    biases = [key for key in needed if key.endswith(".bias") and key not in held]
    if missing := [*loaded.missing_keys, *biases]:
        raise InputError(
            f"The adapter {adapter} lacks {len(missing)} of the tensors that its {ADAPTER_CONFIG} "
            f"calls for, such as {missing[0].replace(f'.{name}', '')}. {_SAVE_AGAIN}"
        )
    if has_grown:
        _check_new_tokens(model.eval(), adapter)
    return model.eval()


def _config(adapter: Path) -> Any:
    given = adapter_config(adapter)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            config = peft.PeftConfig.from_pretrained(str(adapter))
    except (KeyError, TypeError, ValueError, ImportError) as error:
        raise InputError(
            f"peft cannot use {adapter / ADAPTER_CONFIG} ({first_line(error)}). "
            "Install the version of peft that saved it."
        ) from error
    known = {"peft_version", *(field.name for field in fields(config))}
    if unknown := sorted(settings_in_use(given) - known):
        raise InputError(
            f"The adapter {adapter} sets {', '.join(unknown)}, which peft {peft.__version__} would "
            "ignore. Install the version of peft that saved it."
        )
    if given.get("task_type") not in (None, "CAUSAL_LM"):
        raise InputError(
            f"The adapter {adapter} was trained for {given['task_type']}, not to write text. "
            "Choose one for CAUSAL_LM."
        )
    if config.is_prompt_learning:
        raise InputError(
            f"The adapter {adapter} adds virtual tokens ({given['peft_type']}), which padding "
            "would part from the prompt. Serve it yourself, as an endpoint or a function arm."
        )
    start = str(given.get("init_lora_weights", True)).lower()
    if start not in _REPEATABLE_INITIALISATIONS:
        raise InputError(
            f"The adapter {adapter} was trained on base weights that '{start}' had rewritten, and "
            f"those cannot be made again. {_MERGE}"
        )
    config.inference_mode = True
    return config
