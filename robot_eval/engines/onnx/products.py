"""A graph's matrix products, at each precision."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from robot_eval.engines.llama import Floats
from robot_eval.engines.onnx.export import Target
from robot_eval.engines.onnx.writer import RUNTIME_OPS, GraphWriter
from robot_eval.engines.quantisation import Basis, Blocks, int4_blocks, int8_blocks, int8_rows


class Products:
    """Those that share an input. A matrix is outputs by inputs."""

    def __init__(
        self,
        graph: GraphWriter,
        target: Target,
        matrices: Sequence[Floats],
        samples: Floats | None,
        *,
        rotates: bool,
    ) -> None:
        """Calibrated precisions need samples of the input."""
        self._graph = graph
        self._target = target
        self._matrices = matrices
        self._samples = samples
        self._basis = None
        # The caller multiplies the input by these, at no cost where it has a scale already.
        self.input_scales = np.ones(matrices[0].shape[1], np.float32)
        if samples is not None:
            self._basis = Basis.calibrated(samples, matrices, rotates=rotates)
            self.input_scales = self._basis.scales

    def of(self, inputs: str) -> list[str]:
        graph, basis = self._graph, self._basis
        if basis is None or self._samples is None:
            return [self._uncalibrated(inputs, matrix) for matrix in self._matrices]
        if len(basis.rotation) > 1:
            blocks = graph.node("Reshape", inputs, graph.ints(0, 0, -1, len(basis.rotation)))
            rotated = graph.node("MatMul", blocks, self._floats(basis.rotation))
            inputs = graph.node("Reshape", rotated, graph.ints(0, 0, -1))
        matrices = map(basis.of_matrix, self._matrices)
        if self._target.precision == "int8":
            return self._in_integers(inputs, matrices)
        samples = basis.of_inputs(self._samples)
        rounded = (int4_blocks(matrix, samples) for matrix in matrices)
        if self._target.rounds_activations:
            return self._in_pairs(inputs, rounded)
        return [self._in_blocks(inputs, blocks) for blocks in rounded]

    def _uncalibrated(self, inputs: str, matrix: Floats) -> str:
        if self._target.precision == "int8":
            return self._in_blocks(inputs, int8_blocks(matrix))
        return self._graph.node("MatMul", inputs, self._floats(matrix.T))

    def _in_integers(self, inputs: str, matrices: Iterable[Floats]) -> list[str]:
        """Each token has its own scale and the sums are exact, so the batch changes no digit."""
        graph = self._graph
        # A token whose input is all zeros divides by zero, and its product is zero all the same.
        peaks = graph.node("ReduceMax", graph.node("Abs", inputs), graph.ints(-1))
        step, zero = self._floats(np.array(1 / 127)), graph.constant(np.array(128, np.uint8))
        rounded = graph.node("QuantizeLinear", graph.node("Div", inputs, peaks), step, zero)
        return [
            graph.node(
                "MatMulIntegerToFloat",
                *(rounded, graph.constant(integers.T), peaks, self._floats(scales / 127), zero),
                domain=RUNTIME_OPS,
            )
            for integers, scales in map(int8_rows, matrices)
        ]

    def _in_pairs(self, inputs: str, matrices: Iterable[Blocks]) -> list[str]:
        """A CPU multiplies tokens two at a time, and one that is left over gets other digits."""
        graph = self._graph
        leading = graph.node("Slice", graph.node("Shape", inputs), graph.ints(0), graph.ints(2))
        tokens = graph.node("ReduceProd", leading)
        spare = graph.node("Mod", tokens, graph.ints(2))
        pads = graph.node("Concat", graph.ints(0, 0), spare, graph.ints(0), axis=0)
        rows = graph.node("Reshape", inputs, graph.ints(-1, len(self.input_scales)))
        padded = graph.node("Pad", rows, pads)

        def product(blocks: Blocks) -> str:
            wanted = graph.node("Slice", self._in_blocks(padded, blocks), graph.ints(0), tokens)
            shape = graph.node("Concat", leading, graph.ints(len(blocks.packed)), axis=0)
            return graph.node("Reshape", wanted, shape)

        return list(map(product, matrices))

    def _in_blocks(self, inputs: str, blocks: Blocks) -> str:
        return self._graph.node(
            "MatMulNBits",
            inputs,
            self._graph.constant(blocks.packed),
            self._floats(blocks.scales),
            domain=RUNTIME_OPS,
            N=len(blocks.packed),
            K=len(self.input_scales),
            bits=blocks.bits,
            block_size=blocks.packed.shape[2] * 8 // blocks.bits,
            # Level 4 multiplies in int8 on a CPU, with the activations quantised block by block.
            accuracy_level=4,
        )

    def _floats(self, array: NDArray[Any]) -> str:
        return self._graph.constant(array.astype(self._target.dtype))
