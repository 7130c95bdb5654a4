"""Random weights of a model's shape, which run as fast as its own."""

from pathlib import Path
from typing import Any

import torch
import transformers

from robot_eval.core.errors import InputError
from robot_eval.core.hashes import hash_of
from robot_eval.engines.shape import model_config
from robot_eval.engines.store import Store

_SIZES = (
    "hidden_size",
    "intermediate_size",
    "num_hidden_layers",
    "num_attention_heads",
    "num_key_value_heads",
)
_SHAPES = {
    "HuggingFaceTB/SmolLM2-135M-Instruct": (576, 1536, 30, 9, 3),
    "HuggingFaceTB/SmolLM2-360M-Instruct": (960, 2560, 32, 15, 5),
    "HuggingFaceTB/SmolLM2-1.7B-Instruct": (2048, 8192, 24, 32, 32),
}
_SMOLLM2 = {
    "model_type": "llama",
    "vocab_size": 49152,
    "max_position_embeddings": 8192,
    "tie_word_embeddings": True,
}


def random_model(name: str, store: Store) -> Path:
    config = _config(name)

    def write(folder: Path) -> None:
        transformers.logging.disable_progress_bar()
        torch.manual_seed(0)
        model = transformers.AutoModelForCausalLM.from_config(
            transformers.AutoConfig.for_model(**config), dtype=torch.bfloat16
        )
        # Logits with a spread of 2: flat distributions would let a wrong kernel pass the check.
        head = model.get_output_embeddings().weight.data
        head.normal_(std=2 / head.shape[1] ** 0.5)
        model.save_pretrained(folder)

    return store.export(f"random-{hash_of(config)}", write)


def _config(name: str) -> dict[str, Any]:
    if (Path(name) / "config.json").is_file():
        return model_config(Path(name))
    if name not in _SHAPES:
        raise InputError(
            f"Model '{name}' is not on this machine, and its shape is not known. Set model to a "
            f"folder with its config.json, or to one of {', '.join(_SHAPES)}."
        )
    return _SMOLLM2 | dict(zip(_SIZES, _SHAPES[name], strict=True))
