"""DeBERTa-v3 with a LoRA adapter and its heads, written for training on a CPU.

It multiplies by the frozen weights in int8, as scoring does, which nearly halves the time. It
leaves out the distances that a batch does not have, and most of a classifier's last layer.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn import functional

from robot_eval.engines.cross_encoder import distance_rows
from robot_eval.training.int8_gradients import int8_product, packed

_ADAPTED = (
    "attention.self.query_proj",
    "attention.self.key_proj",
    "attention.self.value_proj",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)
_LORA_SCALE = 2.0


class _Int8Product(torch.autograd.Function):
    """A product with a frozen matrix, which comes packed as it is and transposed."""

    @staticmethod
    def forward(context: Any, inputs: Tensor, matrix: Any, transposed: Any) -> Tensor:
        context.transposed = transposed
        return int8_product(inputs, matrix)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return int8_product(gradient, context.transposed), None, None


class _Encoder:
    def __init__(self, model: Path, *others: str, rank: int, frozen_layers: int) -> None:
        """`others` are modules to adapt besides those of the layers."""
        self._config = json.loads((model / "config.json").read_text())
        self._weights = {k: v.float() for k, v in load_file(model / "model.safetensors").items()}
        self._layers = [
            f"deberta.encoder.layer.{index}" for index in range(self._config["num_hidden_layers"])
        ]
        modules = [f"{layer}.{name}" for layer in self._layers[frozen_layers:] for name in _ADAPTED]
        self.adapter: dict[str, Tensor] = {}
        for module in [*modules, *others]:
            outputs, inputs = self._weights[f"{module}.weight"].shape
            self.adapter[f"{module}.down"] = torch.randn(rank, inputs) / (3 * inputs) ** 0.5
            self.adapter[f"{module}.up"] = torch.zeros(outputs, rank)
        for tensor in self.adapter.values():
            tensor.requires_grad_()
        table = self._weights["deberta.encoder.rel_embeddings.weight"]
        self._distances = self._norm(table, "deberta.encoder.LayerNorm")
        self._packed, self._projected_distances = {}, {}
        for module in (f"{layer}.{name}" for layer in self._layers for name in _ADAPTED):
            matrix = self._weights[f"{module}.weight"]
            self._packed[module] = packed(matrix), packed(matrix.T)
            if module.endswith(("query_proj", "key_proj")):
                self._projected_distances[module] = self._distances @ matrix.T

    def states(self, texts: Sequence[Sequence[int]], *, first_only: bool) -> Tensor:
        length = max(map(len, texts))
        ids = torch.tensor([[*text, *[0] * (length - len(text))] for text in texts])
        padding = torch.zeros(ids.shape).masked_fill(ids == 0, -1e9)[:, None, None]
        rows = torch.from_numpy(distance_rows(length, self._config["position_buckets"]))
        embedded = self._weights["deberta.embeddings.word_embeddings.weight"][ids]
        states = self._norm(embedded, "deberta.embeddings.LayerNorm")
        for layer in self._layers:
            kept = 1 if first_only and layer == self._layers[-1] else length
            attended = self._attention(states, f"{layer}.attention.self", rows[:kept], padding)
            states = self._add(states[:, :kept], attended, f"{layer}.attention.output")
            inner = functional.gelu(self._linear(states, f"{layer}.intermediate.dense"))
            states = self._add(states, inner, f"{layer}.output")
        return states

    def save(self, path: Path) -> None:
        scaled = {k: v * (_LORA_SCALE if k.endswith(".up") else 1) for k, v in self.adapter.items()}
        save_file({name: tensor.detach().half() for name, tensor in scaled.items()}, path)

    def load(self, path: Path) -> None:
        for name, tensor in load_file(path).items():
            self.adapter[name].data.copy_(tensor / (_LORA_SCALE if name.endswith(".up") else 1))

    def _attention(self, states: Tensor, module: str, rows: Tensor, padding: Tensor) -> Tensor:
        used = slice(rows.min(), rows.max() + 1)

        def by_head(inputs: Tensor, part: str, product: Tensor | None = None) -> Tensor:
            projected = self._linear(inputs, f"{module}.{part}_proj", product)
            return projected.unflatten(-1, (self._config["num_attention_heads"], -1))

        def distances(part: str) -> Tensor:
            product = self._projected_distances[f"{module}.{part}_proj"][used]
            return by_head(self._distances[used], part, product)

        query = by_head(states[:, : len(rows)], "query").transpose(1, 2)
        key, value = (by_head(states, part).transpose(1, 2) for part in ("key", "value"))
        places = (rows - rows.min()).expand(*query.shape[:2], -1, -1)
        to_position = torch.einsum("bhtd,phd->bhtp", query, distances("key"))
        from_position = torch.einsum("bhtd,phd->bhpt", key, distances("query"))
        scores = query @ key.mT + to_position.gather(3, places) + from_position.gather(2, places)
        weights = (scores / (3 * query.shape[-1]) ** 0.5 + padding).softmax(-1)
        return (weights @ value).transpose(1, 2).flatten(2)

    def _add(self, residual: Tensor, update: Tensor, module: str) -> Tensor:
        total = residual + self._linear(update, f"{module}.dense")
        return self._norm(total, f"{module}.LayerNorm")

    def _linear(self, inputs: Tensor, module: str, product: Tensor | None = None) -> Tensor:
        """`product` is that of the inputs and the frozen matrix, where it is known already."""
        if product is None and module in self._packed:
            product = _Int8Product.apply(inputs, *self._packed[module])
        elif product is None:
            product = inputs @ self._weights[f"{module}.weight"].T
        outputs = product + self._weights[f"{module}.bias"]
        if f"{module}.up" not in self.adapter:
            return outputs
        down, up = self.adapter[f"{module}.down"], self.adapter[f"{module}.up"]
        return outputs + (inputs @ down.T * _LORA_SCALE) @ up.T

    def _norm(self, inputs: Tensor, module: str) -> Tensor:
        weight, bias = self._weights[f"{module}.weight"], self._weights[f"{module}.bias"]
        return functional.layer_norm(
            inputs, weight.shape, weight, bias, self._config["layer_norm_eps"]
        )


class Classifier(_Encoder):
    def __init__(self, model: Path, tasks: Sequence[str], *, rank: int, frozen_layers: int) -> None:
        """Each head starts as the model's own: entailment, neutral, contradiction."""
        super().__init__(model, "pooler.dense", rank=rank, frozen_layers=frozen_layers)
        for task in tasks:
            for part in ("weight", "bias"):
                start = self._weights[f"classifier.{part}"]
                self.adapter[f"heads.{task}.{part}"] = start.clone().requires_grad_()

    def logits(self, texts: Sequence[Sequence[int]], tasks: Sequence[str]) -> Tensor:
        first = self.states(texts, first_only=True)[:, 0]
        pooled = functional.gelu(self._linear(first, "pooler.dense"))
        heads = (
            (self.adapter[f"heads.{t}.weight"], self.adapter[f"heads.{t}.bias"]) for t in tasks
        )
        return torch.stack([w @ row + b for row, (w, b) in zip(pooled, heads, strict=True)])


class Tagger(_Encoder):
    def __init__(self, model: Path, labels: int, *, rank: int) -> None:
        super().__init__(model, rank=rank, frozen_layers=0)
        weight = 0.01 * torch.randn(labels, self._config["hidden_size"])
        self.adapter["tags.weight"] = weight.requires_grad_()
        self.adapter["tags.bias"] = torch.zeros(labels, requires_grad=True)

    def logits(self, texts: Sequence[Sequence[int]]) -> Tensor:
        states = self.states(texts, first_only=False)
        return functional.linear(states, self.adapter["tags.weight"], self.adapter["tags.bias"])
