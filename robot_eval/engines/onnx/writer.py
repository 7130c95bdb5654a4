"""Writes a graph node by node, with its weights going straight to disk."""

from collections.abc import Sequence
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

from robot_eval.engines.onnx.export import WEIGHTS_FILE

RUNTIME_OPS = "com.microsoft"
_PAGE = 4096


class GraphWriter:
    def __init__(self, weights_file: BinaryIO | None = None) -> None:
        self._weights_file = weights_file
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[ValueInfoProto] = []
        self._outputs: list[ValueInfoProto] = []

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

    def name(self) -> str:
        """A name for the next node's first output."""
        return f"value_{len(self._nodes)}"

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


def _describe(name: str, dtype: Any, shape: Sequence[int | str]) -> ValueInfoProto:
    return helper.make_tensor_value_info(
        name, helper.np_dtype_to_tensor_dtype(np.dtype(dtype)), shape
    )
