"""The reference for what `llama.py` does not cover: transformers and peft, on the CPU in fp32."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch.nn.utils.parametrize import register_parametrization

from robot_eval.engines.interface import Logits
from robot_eval.engines.lora import leaves_base_alone
from robot_eval.engines.peft_adapters import attach
from robot_eval.engines.torch_models import load_checkpoint


def reference_logits(
    model: Path, adapter: Path | None, texts: Sequence[Sequence[int]]
) -> list[Logits]:
    if adapter and not leaves_base_alone(adapter):
        loaded: Any = load_checkpoint(model, torch.float32)
    else:
        loaded = _widened_in_use(load_checkpoint(model, "auto"))
    if adapter:
        loaded = attach(loaded, adapter, "reference")
    with torch.no_grad():
        return [loaded.eval()(torch.tensor([text])).logits[0].numpy() for text in texts]


def _widened_in_use(model: torch.nn.Module) -> torch.nn.Module:
    """One matrix at a time is in fp32, since a board may hold the model only as it is stored."""
    for module in list(model.modules()):
        for name, weight in list(module.named_parameters(recurse=False)):
            if weight.ndim > 1:
                register_parametrization(module, name, _Widening(), unsafe=True)
            else:
                weight.data = weight.data.float()
    return model


class _Widening(torch.nn.Module):  # type: ignore[misc]
    def forward(self, weight: torch.Tensor) -> torch.Tensor:
        return weight.float()
