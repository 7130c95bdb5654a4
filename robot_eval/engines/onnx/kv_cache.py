"""The keys and values of a batch, in one block of device memory that the graphs update in place."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from onnxruntime import OrtValue

from robot_eval.engines.onnx.export import Target, cache_names, updated
from robot_eval.engines.sessions import open_session
from robot_eval.engines.shape import Shape

# The first tokens of one row, for every layer.
Snapshot = Sequence[Any]


class KvCache:
    """Rows are independent: each holds one sequence, of any length up to `capacity`."""

    def __init__(self, shape: Shape, target: Target) -> None:
        self._shape = shape
        self._target = target
        self._names = cache_names(shape)
        self._item_bytes = np.dtype(target.dtype).itemsize
        self.bytes_per_token = shape.cached_values_per_token * self._item_bytes
        self._resizer = open_session(self._resizing_graph(), threads=1, device=target.device)
        self.release()

    def release(self) -> None:
        self._block: Any = None
        self._owner: Any = None
        self._bindings: dict[tuple[Any, int, int], Any] = {}
        self.rows = self.capacity = 0

    def allocate(self, rows: int, capacity: int) -> None:
        self.release()
        # Zeros, since a kernel may read past a row's end before it masks.
        shape = [len(self._names), *self._dimensions(rows, capacity)]
        if self._target.dtype == np.float32:
            # The pages of rows that are never used then take no memory.
            self._block = OrtValue.ortvalue_from_numpy(np.zeros(shape, np.float32))
        else:
            self._block, self._owner = _zeros_on_device(shape, self._target)
        self.rows, self.capacity = rows, capacity

    def binding(self, session: Any, first_row: int, rows: int) -> Any:
        """The session's binding to these rows, as both its old and its new cache."""
        key = (session, first_row, rows)
        if key not in self._bindings:
            binding = self._bindings[key] = session.io_binding()
            self._bind(binding.bind_input, "", first_row, rows)
            for turn in range(self._target.attention_turns):
                self._bind(binding.bind_output, updated("", turn), first_row, rows)
        return self._bindings[key]

    def snapshot(self, row: int, length: int) -> Snapshot:
        binding = self._resizer.io_binding()
        self._bind(binding.bind_input, "", row, 1)
        for name in self._names:
            binding.bind_output(updated(name), self._target.device)
        self._resize(binding, length - self.capacity)
        return list(binding.get_outputs())

    def restore(self, row: int, snapshot: Snapshot) -> None:
        binding = self._resizer.io_binding()
        for name, tensor in zip(self._names, snapshot, strict=True):
            binding.bind_ortvalue_input(name, tensor)
        self._bind(binding.bind_output, updated(""), row, 1)
        self._resize(binding, self.capacity - snapshot[0].shape()[2])

    def _resize(self, binding: Any, growth: int) -> None:
        pads = np.array([0, 0, 0, 0, 0, 0, growth, 0])
        binding.bind_cpu_input("pads", pads)
        self._resizer.run_with_iobinding(binding)

    def _resizing_graph(self) -> bytes:
        """Pad, which also crops, is how ONNX Runtime can copy rows on any device."""
        # The onnx package takes a second to import, which only the arms' process has to spend.
        from robot_eval.engines.onnx.writer import GraphWriter

        graph, dtype = GraphWriter(), self._target.dtype
        pads = graph.input("pads", np.int64, [8])
        for name in self._names:
            source = graph.input(name, dtype, [1, "heads", "old", "size"])
            copy = graph.output(updated(name), dtype, [1, "heads", "new", "size"])
            graph.node("Pad", source, pads, outputs=[copy])
        return bytes(graph.model().SerializeToString())

    def _dimensions(self, rows: int, capacity: int) -> list[int]:
        return [rows, self._shape.kv_heads, capacity, self._shape.head_size]

    def _bind(self, bind: Any, prefix: str, first_row: int, rows: int) -> None:
        row_bytes = self.capacity * self.bytes_per_token // len(self._names)
        dimensions = self._dimensions(rows, self.capacity)
        start = self._block.data_ptr()
        for index, name in enumerate(self._names):
            address = start + (index * self.rows + first_row) * row_bytes
            bind(prefix + name, self._target.device, 0, self._target.dtype, dimensions, address)


def _zeros_on_device(shape: Sequence[int], target: Target) -> tuple[Any, Any]:
    """A block of exactly this size, and the session whose end frees it.

    The runtime's shared pool on a GPU would round it up to a power of two, and never give it back.
    """
    from onnx import numpy_helper

    from robot_eval.engines.onnx.writer import GraphWriter

    graph = GraphWriter()
    size = graph.input("shape", np.int64, [len(shape)])
    zero = numpy_helper.from_array(np.zeros(1, target.dtype))
    zeros = graph.output("zeros", target.dtype, shape)
    graph.node("ConstantOfShape", size, outputs=[zeros], value=zero)
    session = open_session(graph.model().SerializeToString(), threads=1, device=target.device)
    binding = session.io_binding()
    binding.bind_cpu_input("shape", np.array(shape, np.int64))
    binding.bind_output("zeros", target.device)
    session.run_with_iobinding(binding)
    return binding.get_outputs()[0], session
