"""Writes a DeBERTa-v3 classifier as an ONNX graph, with its adapter merged in. Needs no torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from robot_eval.core.arm_settings import Device
from robot_eval.engines.onnx.export import EMBEDDINGS, GRAPH, WEIGHTS_FILE
from robot_eval.engines.onnx.writer import RUNTIME_OPS, GraphWriter

Array = NDArray[Any]


def write_classifier(model: Path, adapter: Path, device: Device, folder: Path) -> None:
    """The adapter holds `MODULE.down` and `MODULE.up` to merge, and `heads.TASK` or `tags`."""
    tensors = load_file(model / "model.safetensors") | load_file(adapter)
    np.save(folder / EMBEDDINGS, tensors["deberta.embeddings.word_embeddings.weight"])
    config = json.loads((model / "config.json").read_text())
    with (folder / WEIGHTS_FILE).open("wb") as file:
        graph = GraphWriter(file)
        _Classifier(graph, tensors, config, in_int8=device == "cpu").write()
    (folder / GRAPH).write_bytes(graph.model().SerializeToString())
    for name in ("config.json", "tokenizer.json"):
        shutil.copyfile(model / name, folder / name)


class _Classifier:
    """Reads one text at a time, so that no verdict depends on a batch."""

    def __init__(
        self,
        graph: GraphWriter,
        tensors: dict[str, Array],
        config: dict[str, Any],
        *,
        in_int8: bool,
    ) -> None:
        self._graph = graph
        self._tensors = tensors
        self._in_int8 = in_int8
        self._width: int = config["hidden_size"]
        self._heads: int = config["num_attention_heads"]
        self._layers: int = config["num_hidden_layers"]
        self._epsilon: float = config["layer_norm_eps"]
        # Content to content, to position and from position share one scale.
        self._scale = float(3 * self._width / self._heads) ** -0.5
        table = self._tensor("deberta.encoder.rel_embeddings.weight")
        centred = table - table.mean(-1, keepdims=True)
        normed = centred / np.sqrt(centred.var(-1, keepdims=True) + self._epsilon)
        norm = "deberta.encoder.LayerNorm"
        self._distances = normed * self._tensor(f"{norm}.weight") + self._tensor(f"{norm}.bias")

    def write(self) -> None:
        graph = self._graph
        embedded = graph.input("embedded", np.float32, ["tokens", self._width])
        # For each pair of tokens, their distance's place among the rows from `nearest` to `end`.
        graph.input("distances", np.int64, [self._heads, "tokens", "tokens"])
        graph.input("distances_back", np.int64, [self._heads, "tokens", "tokens"])
        graph.input("nearest", np.int64, [1])
        graph.input("end", np.int64, [1])
        states = self._norm(embedded, "deberta.embeddings.LayerNorm")
        is_tagger = "tags.weight" in self._tensors
        for index in range(self._layers):
            layer = f"deberta.encoder.layer.{index}"
            attended = self._attention(states, f"{layer}.attention.self")
            if index == self._layers - 1 and not is_tagger:
                # Only the first token is classified.
                states, attended = (
                    graph.node("Gather", x, self._ints(0)) for x in (states, attended)
                )
            states = self._add(states, attended, f"{layer}.attention.output")
            inner = self._gelu(self._linear(states, f"{layer}.intermediate.dense"))
            states = self._add(states, inner, f"{layer}.output")
        if is_tagger:
            logits = self._exact_product(states, self._matrix("tags"), self._tensor("tags.bias"))
            tags = graph.output("tags", np.float32, ["tokens", "tags.size"])
            graph.node("Identity", logits, outputs=[tags])
        else:
            self._classify(states)

    def _classify(self, states: str) -> None:
        graph = self._graph
        pooled = self._gelu(self._linear(states, "pooler.dense"))
        for name in self._tensors:
            if name.startswith("heads.") and name.endswith(".bias"):
                head = name.removesuffix(".bias")
                logits = self._exact_product(pooled, self._matrix(head), self._tensor(name))
                task = graph.output(head.removeprefix("heads."), np.float32, [1, f"{head}.size"])
                graph.node("Softmax", logits, outputs=[task])

    def _attention(self, states: str, module: str) -> str:
        graph = self._graph

        def by_head(part: str, order: list[int], scale: float = 1) -> str:
            projected = self._linear(states, f"{module}.{part}_proj", scale)
            shape = self._ints(0, self._heads, -1)
            return graph.node("Transpose", graph.node("Reshape", projected, shape), perm=order)

        def against_distances(content: str, part: str, scale: float, places: str) -> str:
            name = f"{module}.{part}_proj"
            table = self._distances @ self._matrix(name).T + self._tensor(f"{name}.bias")
            table = scale * table.reshape(len(table), self._heads, -1).transpose(1, 0, 2)
            used = graph.node("Slice", graph.constant(table), "nearest", "end", self._ints(1))
            scores = graph.node("FusedMatMul", content, used, transB=1, domain=RUNTIME_OPS)
            return graph.node("GatherElements", scores, places, axis=2)

        query = by_head("query", [1, 0, 2], self._scale)
        key, value = by_head("key", [1, 0, 2]), by_head("value", [1, 0, 2])
        from_position = against_distances(key, "query", self._scale, "distances_back")
        scores = graph.node(
            "Sum",
            graph.node("FusedMatMul", query, key, transB=1, domain=RUNTIME_OPS),
            against_distances(query, "key", 1, "distances"),
            graph.node("Transpose", from_position, perm=[0, 2, 1]),
        )
        mixed = graph.node("MatMul", graph.node("Softmax", scores), value)
        return graph.node(
            "Reshape", graph.node("Transpose", mixed, perm=[1, 0, 2]), self._ints(0, -1)
        )

    def _add(self, residual: str, update: str, module: str) -> str:
        total = self._graph.node("Add", residual, self._linear(update, f"{module}.dense"))
        return self._norm(total, f"{module}.LayerNorm")

    def _linear(self, inputs: str, module: str, scale: float = 1) -> str:
        matrix, bias = scale * self._matrix(module), scale * self._tensor(f"{module}.bias")
        if not self._in_int8:
            return self._exact_product(inputs, matrix, bias)
        graph = self._graph
        # Seven-bit weights cannot overflow on processors without VNNI.
        steps = np.maximum(np.abs(matrix).max(axis=1), 1e-8) / 63
        # A few tokens have huge activations, which would use up the int8 range of all.
        peaks = graph.node("ReduceMax", graph.node("Abs", inputs), self._ints(1))
        product = graph.node(
            "DynamicQuantizeMatMul",
            graph.node("Div", inputs, peaks),
            graph.constant(np.rint(matrix.T / steps).astype(np.int8)),
            graph.constant(steps),
            domain=RUNTIME_OPS,
        )
        return graph.node("Add", graph.node("Mul", product, peaks), graph.constant(bias))

    def _exact_product(self, inputs: str, matrix: Array, bias: Array) -> str:
        graph = self._graph
        return graph.node("Gemm", inputs, graph.constant(matrix), graph.constant(bias), transB=1)

    def _norm(self, inputs: str, module: str) -> str:
        scale, bias = (
            self._graph.constant(self._tensor(f"{module}.{x}")) for x in ("weight", "bias")
        )
        return self._graph.node("LayerNormalization", inputs, scale, bias, epsilon=self._epsilon)

    def _gelu(self, inputs: str) -> str:
        return self._graph.node("Gelu", inputs, domain=RUNTIME_OPS)

    def _matrix(self, module: str) -> Array:
        matrix = self._tensor(f"{module}.weight")
        if f"{module}.up" in self._tensors:
            matrix += self._tensor(f"{module}.up") @ self._tensor(f"{module}.down")
        return matrix

    def _tensor(self, name: str) -> Array:
        return self._tensors[name].astype(np.float32)

    def _ints(self, *values: int) -> str:
        return self._graph.constant(np.array(values, dtype=np.int64))
