"""Whether an adapter was made for a model, going by what its files say of their base."""

import re
from pathlib import Path

from robot_eval.core.errors import InputError
from robot_eval.engines.lora import ADAPTER_CONFIG, adapter_config

# A model's name has a size or a version, which tells it from a folder such as models/base.
_HUB_NAME = re.compile(r"\w[\w.-]*/(?=.*\d)[\w.-]+")
_SNAPSHOT = re.compile(r"models--([^/]+?)--([^/]+)/snapshots/")
# How unsloth, MLX, AutoAWQ, GPTQ and others mark a quantised copy.
_QUANTISED = re.compile(r"([-_.](unsloth|bnb|[48]-?bit|nf4|int[48]|fp8|awq|gptq|mlx|hqq))+$")


def base_note(adapter: Path, model: str) -> str | None:
    """What the user should know of a base that is not plainly this model.

    Refuses one that the hub knows as another model, whose tensors may well have the same shapes.
    """
    made_for = str(adapter_config(adapter).get("base_model_name_or_path") or "")
    its, ours = _short_name(made_for), _short_name(model)
    if its == ours:
        return None
    if its and _is_one_name(_QUANTISED.sub("", its), _QUANTISED.sub("", ours)):
        return (
            f"its adapter was made for {made_for}, and runs on {model}. "
            "That is taken for another copy of the same model, so replies may differ a little."
        )
    if _is_on_the_hub(made_for) and _is_on_the_hub(model) and not Path(model).is_dir():
        raise InputError(
            f"The adapter {adapter} was made for {made_for}, not for the weights of {model}. "
            "Use that model, or if the two are one, set base_model_name_or_path in "
            f"{ADAPTER_CONFIG} to {model}."
        )
    named = f"was made for {made_for}" if made_for else "names no base model"
    return f"its adapter {named}. Only its tensors' shapes show that it fits {model}."


def _short_name(model: str) -> str:
    """The same for a hub name, a folder of that name, and the hub cache's snapshot of it."""
    path = model.replace("\\", "/").partition("/snapshots/")[0]
    return Path(path.replace("--", "/")).name.lower()


def _is_one_name(first: str, second: str) -> bool:
    """Mirrors add or drop the maker, as in Meta-Llama-3.1-8B."""
    return first in (second, second.partition("-")[2]) or second == first.partition("-")[2]


def _is_on_the_hub(model: str) -> bool:
    return bool(_HUB_NAME.fullmatch(model) or _SNAPSHOT.search(model))
