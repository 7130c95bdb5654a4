"""The reference for what `llama.py` does not cover: transformers and peft, on the CPU in fp32."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch

from robot_eval.engines.interface import Logits
from robot_eval.engines.peft_adapters import attach
from robot_eval.engines.torch_models import load_checkpoint


def reference_logits(
    model: Path, adapter: Path | None, texts: Sequence[Sequence[int]]
) -> list[Logits]:
    loaded: Any = load_checkpoint(model, torch.float32)
    if adapter:
        loaded = attach(loaded, adapter, "reference")
    with torch.no_grad():
        return [loaded.eval()(torch.tensor([text])).logits[0].numpy() for text in texts]
