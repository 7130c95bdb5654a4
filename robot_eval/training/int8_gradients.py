"""A faster backward pass on a CPU, through the frozen weights in int8.

The forward pass stays exact, since a decoder's few huge activations do not survive int8. On the
example's model, the cosine between these gradients and exact ones is 0.995.
"""

import warnings
from functools import partial
from typing import Any

import torch
from torch import Tensor


def use_int8_gradients(model: torch.nn.Module) -> None:
    """For the layers that LoRA wraps."""
    for name, layer in model.named_modules():
        if name.endswith(".base_layer") and isinstance(layer, torch.nn.Linear):
            layer.forward = partial(_forward, layer=layer, transposed=packed(layer.weight.data.T))


def packed(matrix: Tensor) -> Any:
    steps = matrix.abs().amax(1).double().clamp(min=1e-12) / 127
    zeros = torch.zeros(len(matrix), dtype=torch.long)
    with warnings.catch_warnings():
        # Torch has deprecated quantised tensors, and still packs weights from nothing else.
        warnings.simplefilter("ignore")
        rounded = torch.quantize_per_channel(matrix.contiguous(), steps, zeros, 0, torch.qint8)
    return torch.ops.quantized.linear_prepack(rounded, None)


def int8_product(inputs: Tensor, matrix: Any) -> Tensor:
    """Each token has its own scale."""
    peaks = inputs.abs().amax(-1, keepdim=True).clamp_(min=1e-30)
    return torch.ops.quantized.linear_dynamic(inputs / peaks, matrix, True).mul_(peaks)


def _forward(inputs: Tensor, *, layer: torch.nn.Linear, transposed: Any) -> Tensor:
    return _Product.apply(inputs, layer, transposed)


class _Product(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, inputs: Tensor, layer: torch.nn.Linear, transposed: Any) -> Tensor:
        context.transposed = transposed
        return torch.nn.functional.linear(inputs, layer.weight, layer.bias)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return int8_product(gradient, context.transposed), None, None
