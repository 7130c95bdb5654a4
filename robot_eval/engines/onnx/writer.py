"""Writes a graph node by node, with its weights going straight to disk."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import (
    GraphProto,
    ModelProto,
    NodeProto,
    TensorProto,
    ValueInfoProto,
    helper,
    numpy_helper,
)

from robot_eval.engines.onnx.export import WEIGHTS_FILE

RUNTIME_OPS = "com.microsoft"
_PAGE = 4096


@dataclass
class Branch:
    """One side of an If node. Its outputs are of one type."""

    dtype: Any
    nodes: list[NodeProto] = field(default_factory=list)
    outputs: Sequence[str] = ()

    def graph(self) -> GraphProto:
        outputs = [_describe(name, self.dtype, None) for name in self.outputs]
        return helper.make_graph(self.nodes, "branch", [], outputs)


class GraphWriter:
    def __init__(self, weights_file: BinaryIO | None = None) -> None:
        self._weights_file = weights_file
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[ValueInfoProto] = []
        self._outputs: list[ValueInfoProto] = []
        self._numbers = count()
        self._ints: dict[tuple[int, ...], str] = {}

    def input(self, name: str, dtype: Any, shape: Sequence[int | str]) -> str:
        self._inputs.append(_describe(name, dtype, shape))
        return name

    def output(self, name: str, dtype: Any, shape: Sequence[int | str]) -> str:
        self._outputs.append(_describe(name, dtype, shape))
        return name

    def constant(self, array: NDArray[Any]) -> str:
        name = f"constant_{len(self._constants)}"
        if self._weights_file is None or array.nbytes < _PAGE:
            self._constants.append(numpy_helper.from_array(array, name))
            return name
        # The runtime maps page-aligned weights, and lets go of them once they are repacked.
        self._weights_file.write(bytes(-self._weights_file.tell() % _PAGE))
        place = {
            "location": WEIGHTS_FILE,
            "offset": self._weights_file.tell(),
            "length": array.nbytes,
        }
        self._weights_file.write(np.ascontiguousarray(array).data)
        tensor = TensorProto(
            name=name,
            dims=array.shape,
            data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
            data_location=TensorProto.EXTERNAL,
        )
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._constants.append(tensor)
        return name

    def ints(self, *values: int) -> str:
        if values not in self._ints:
            self._ints[values] = self.constant(np.array(values, np.int64))
        return self._ints[values]

    def name(self) -> str:
        """A name that no value has yet."""
        return f"value_{next(self._numbers)}"

    def names(self, number: int) -> list[str]:
        return [self.name() for _ in range(number)]

    @contextmanager
    def branch(self, dtype: Any) -> Iterator[Branch]:
        """Takes the nodes that are added meanwhile."""
        outer, branch = self._nodes, Branch(dtype)
        self._nodes = branch.nodes
        yield branch
        self._nodes = outer

    def node(self, op: str, *inputs: str, outputs: Sequence[str] = (), **attributes: Any) -> str:
        """Adds a node, and returns its first output."""
        outputs = outputs or [self.name()]
        self._nodes.append(helper.make_node(op, inputs, outputs, **attributes))
        return outputs[0]

    def model(self) -> ModelProto:
        graph = helper.make_graph(
            self._nodes, "graph", self._inputs, self._outputs, self._constants
        )
        opsets = [helper.make_opsetid("", 18), helper.make_opsetid(RUNTIME_OPS, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=9)


def _describe(name: str, dtype: Any, shape: Sequence[int | str] | None) -> ValueInfoProto:
    return helper.make_tensor_value_info(
        name, helper.np_dtype_to_tensor_dtype(np.dtype(dtype)), shape
    )
