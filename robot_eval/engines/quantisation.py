"""Rounding a matrix to 8 or 4 bits, given samples of its input.

A few channels of a language model's activations are a hundred times the rest, and would use up
the integers' range. So each channel is scaled until the input and the matrix share that burden
(SmoothQuant), and a Hadamard rotation then spreads what is left over its neighbours (QuaRot).
The matrix undoes both, so the product stays the same.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import scipy.linalg
from numpy.typing import NDArray

from robot_eval.engines.llama import Floats

_ROTATED_CHANNELS = 64
_INT8_BLOCK = 64
_INT4_BLOCK = 128
# Errors are made up for within so many input channels, since the cost grows with their square.
_COMPENSATED_CHANNELS = 2048
# The samples are few, so what they say of correlations is trusted only in part.
_DAMPING = 0.3
# So many rows of a matrix are rounded together, which bounds the memory.
_ROWS = 4096


class Basis(NamedTuple):
    """An input is multiplied by `scales`, and then by `rotation` in blocks of its size."""

    scales: Floats
    rotation: Floats

    @classmethod
    def calibrated(cls, samples: Floats, matrices: Sequence[Floats], *, rotates: bool) -> "Basis":
        inputs, weights = _channel_sizes([_normalised(samples)]), _channel_sizes(matrices)
        scales = np.sqrt(weights / inputs)
        size = math.gcd(len(scales), _ROTATED_CHANNELS) if rotates else 1
        rotation = scipy.linalg.hadamard(size, np.float32) / np.float32(size**0.5)
        # No channel grows, so nothing overflows in fp16 that did not before.
        return cls(scales / scales.max(), rotation)

    def of_inputs(self, inputs: Floats) -> Floats:
        return self._rotated(inputs * self.scales)

    def of_matrix(self, matrix: Floats) -> Floats:
        return self._rotated(matrix / self.scales)

    def _rotated(self, rows: Floats) -> Floats:
        if len(self.rotation) == 1:
            return rows
        return (rows.reshape(-1, len(self.rotation)) @ self.rotation).reshape(rows.shape)


class Blocks(NamedTuple):
    """As MatMulNBits takes them: outputs by blocks by bytes, and a scale for each block."""

    packed: NDArray[np.uint8]
    scales: Floats
    bits: int


def int8_rows(matrix: Floats) -> tuple[NDArray[np.int8], Floats]:
    """The integers, and a scale for each output.

    Without VNNI, an x86 processor adds the products of two neighbouring weights in 16 bits.
    Where the neighbours' sum is within 128 too, that cannot overflow.
    """
    pairs = matrix[:, 0:-1:2] + matrix[:, 1::2]
    scales = np.asarray(np.maximum(_peaks(matrix), _peaks(pairs)) / 127, np.float32)
    steps = matrix / scales[:, None]
    return np.rint(steps, out=steps).astype(np.int8), scales


def int8_blocks(matrix: Floats) -> Blocks:
    blocks = _padded(matrix, _INT8_BLOCK).reshape(len(matrix), -1, _INT8_BLOCK)
    scales = _peaks(blocks) / np.float32(127)
    blocks /= scales[..., None]
    return Blocks((np.rint(blocks, out=blocks) + 128).astype(np.uint8), scales, 8)


def int4_blocks(matrix: Floats, samples: Floats) -> Blocks:
    """Weights that are not yet rounded make up for the error of those that are (GPTQ)."""
    size = max(16, math.gcd(matrix.shape[1], _INT4_BLOCK))
    matrix, samples = _padded(matrix, size), _padded(_normalised(samples), size)
    levels = np.empty(matrix.shape, np.uint8)
    scales = np.empty((len(matrix), matrix.shape[1] // size), np.float32)
    for start in range(0, matrix.shape[1], _COMPENSATED_CHANNELS):
        end = start + _COMPENSATED_CHANNELS
        feedback = _error_feedback(samples[:, start:end])
        for row in range(0, len(matrix), _ROWS):
            rows = slice(row, row + _ROWS)
            rounded, steps = _round_to_int4(matrix[rows, start:end].T.copy(), feedback, size)
            levels[rows, start:end], scales[rows, start // size : end // size] = rounded.T, steps.T
    packed = levels[:, ::2] | levels[:, 1::2] << np.uint8(4)
    return Blocks(packed.reshape(len(matrix), -1, size // 2), scales, 4)


def _error_feedback(samples: Floats) -> Floats:
    """Row k says how much of each later channel's error channel k should take on."""
    moments = samples.T @ samples
    moments[np.diag_indices_from(moments)] += _DAMPING * moments.diagonal().mean() + 1e-8
    factor = scipy.linalg.cholesky(moments, check_finite=False)
    return np.ascontiguousarray(factor / factor.diagonal()[:, None])


def _round_to_int4(
    weights: Floats, feedback: Floats, size: int
) -> tuple[NDArray[np.uint8], Floats]:
    """Takes channels by outputs, and rounds the last channel first."""
    levels = np.empty(weights.shape, np.uint8)
    scales = np.empty((len(weights) // size, weights.shape[1]), np.float32)
    errors = np.empty_like(weights)
    for start in reversed(range(0, len(weights), size)):
        end = start + size
        wanted = weights[start:end] + feedback[start:end, end:] @ errors[end:]
        # The levels run from -8 to 7, so the scale's sign gives the larger side the extra one.
        low, high = wanted.min(axis=0), wanted.max(axis=0)
        scale = np.where(high > -low, -high, -low) / np.float32(8)
        scale = scales[start // size] = np.where(scale == 0, np.float32(1e-8), scale)
        for channel in reversed(range(start, end)):
            later = slice(channel + 1, end)
            target = wanted[channel - start] + feedback[channel, later] @ errors[later]
            level = np.rint(target / scale).clip(-8, 7)
            levels[channel], errors[channel] = level + 8, weights[channel] - level * scale
    return levels, scales


def _normalised(samples: Floats) -> Floats:
    """Every token counts alike. A text's first has activations thousands of times the others'."""
    return np.asarray(samples / (np.linalg.norm(samples, axis=1, keepdims=True) + 1e-20))


def _channel_sizes(arrays: Sequence[Floats]) -> Floats:
    sizes = np.sqrt(sum(np.einsum("ij,ij->j", rows, rows) for rows in arrays))
    # A channel that is silent in the samples may not be in use.
    return np.asarray(np.maximum(sizes, np.median(sizes) / 10 + np.float32(1e-20)))


def _peaks(array: Floats) -> Floats:
    return np.asarray(np.maximum(array.max(axis=-1), -array.min(axis=-1)).clip(min=1e-8))


def _padded(rows: Floats, size: int) -> Floats:
    return np.pad(rows, [(0, 0), (0, -rows.shape[1] % size)])
