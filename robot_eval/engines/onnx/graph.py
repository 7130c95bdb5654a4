"""A Llama-family checkpoint and its adapter, written as one ONNX graph.

The export holds one matrix at a time and needs no torch, so it runs on the robot.

The residual stream and its norms are in fp32 at every precision. A model's largest activations
reach tens of thousands, and CUDA's fused fp16 norm sums their squares in fp16, which overflows
and gives zeros (microsoft/onnxruntime#29034).
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto

from robot_eval.engines.llama import Floats, ForwardPass
from robot_eval.engines.onnx.attention import Attention
from robot_eval.engines.onnx.export import EMBEDDINGS, GRAPH, WEIGHTS_FILE, Target
from robot_eval.engines.onnx.products import Products
from robot_eval.engines.onnx.writer import RUNTIME_OPS, GraphWriter
from robot_eval.engines.samples import sample_texts
from robot_eval.engines.shape import Shape, model_config
from robot_eval.engines.weights import Weights

# int8 takes only each channel's size from them, which a few texts show.
_INT8_TEXTS = 3


def write_graph(model: Path, adapter: Path | None, target: Target, folder: Path) -> None:
    weights, config = Weights(model, adapter), model_config(model)
    # Looked up outside the graph, so that only the rows in use are ever in memory.
    table = weights.tensor("model.embed_tokens.weight")
    np.save(folder / EMBEDDINGS, table if target.precision == "fp32" else table.astype(np.float16))
    del table
    calibration = None
    if target.precision == "int4" or target.rounds_activations:
        texts = sample_texts("calibration", model, adapter)
        used = texts if target.precision == "int4" else texts[:_INT8_TEXTS]
        calibration = ForwardPass(weights, config, used)
    with (folder / WEIGHTS_FILE).open("wb") as file:
        graph = GraphWriter(file)
        _Decoder(graph, weights, config, target).write(calibration)
    (folder / GRAPH).write_bytes(graph.model().SerializeToString())


class _Decoder:
    def __init__(
        self, graph: GraphWriter, weights: Weights, config: dict[str, Any], target: Target
    ) -> None:
        self._graph = graph
        self._weights = weights
        self._config = config
        self._target = target
        self._is_half = target.dtype == np.float16
        self._shape = Shape.of(config)
        self._attention = Attention(graph, config, target)
        self._residual = ""

    def write(self, calibration: ForwardPass | None) -> None:
        graph, dtype = self._graph, self._target.dtype
        update = graph.input("embedded", dtype, ["rows", "tokens", self._shape.width])
        scored = graph.input("scored_tokens", np.int64, ["scored"])
        samples = calibration.layers() if calibration else [[None] * 4] * self._shape.layers
        for index, (to_attend, attended, to_feed, gated) in enumerate(samples):
            layer = f"model.layers.{index}"
            update = self._self_attention(update, index, to_attend, attended)
            if index == self._shape.layers - 1:
                # Nothing attends to what follows, so it is computed for the scored tokens alone.
                self._residual, update = (
                    graph.node("Gather", x, scored, axis=1) for x in (self._residual, update)
                )
            update = self._feed_forward(update, layer, to_feed, gated)

        to_head = calibration.head_inputs() if calibration else None
        head = self._products([self._weights.matrix(self._weights.head)], to_head, rotates=True)
        [product] = head.of(self._add_norm(update, "model.norm", head.input_scales))
        logits = graph.output("logits", np.float32, ["rows", "scored", self._config["vocab_size"]])
        graph.node("Cast", product, outputs=[logits], to=TensorProto.FLOAT)

    def _self_attention(
        self, update: str, index: int, inputs: Floats | None, attended: Floats | None
    ) -> str:
        layer = f"model.layers.{index}"
        *parts, out = (f"{layer}.self_attn.{part}_proj" for part in "qkvo")
        has_head_norms = f"{layer}.self_attn.q_norm.weight" in self._weights
        # One product for the queries, keys and values, side by side.
        matrix = np.concatenate([self._weights.matrix(part) for part in parts])
        scales = np.ones(len(matrix), np.float32)
        if not has_head_norms:
            scales[: self._shape.heads * self._shape.head_size] = self._shape.head_size**-0.5
        projection = self._products([matrix * scales[:, None]], inputs)
        normed = self._add_norm(update, f"{layer}.input_layernorm", projection.input_scales)
        projected = self._biased(projection.of(normed)[0], parts, scales)
        if has_head_norms:
            projected = self._norm_heads(projected, f"{layer}.self_attn")
        mixed = self._attention.of(projected, index)
        output = self._products([self._weights.matrix(out)], attended)
        if attended is not None:
            mixed = self._graph.node("Mul", mixed, self._floats(output.input_scales))
        return self._biased(output.of(mixed)[0], [out])

    def _feed_forward(
        self, update: str, layer: str, inputs: Floats | None, gated: Floats | None
    ) -> str:
        graph, matrix = self._graph, self._weights.matrix
        gate, up, down = (f"{layer}.mlp.{part}_proj" for part in ("gate", "up", "down"))
        narrowing = self._products([matrix(down)], gated, rotates=True)
        scaled_up = matrix(up) * narrowing.input_scales[:, None]
        widening = self._products([matrix(gate), scaled_up], inputs)
        normed = self._add_norm(update, f"{layer}.post_attention_layernorm", widening.input_scales)
        gates, values = widening.of(normed)
        # QuickGelu with alpha 1 is SiLU.
        gates = graph.node("QuickGelu", self._biased(gates, [gate]), domain=RUNTIME_OPS, alpha=1.0)
        values = self._biased(values, [up], narrowing.input_scales)
        return self._biased(narrowing.of(graph.node("Mul", gates, values))[0], [down])

    def _products(
        self, matrices: Sequence[Floats], samples: Floats | None, *, rotates: bool = False
    ) -> Products:
        """A rotation costs three nodes, which int8 needs only where outliers are worst."""
        rotates |= self._target.precision == "int4"
        return Products(self._graph, self._target, matrices, samples, rotates=rotates)

    def _biased(self, product: str, modules: Sequence[str], scales: Floats | float = 1) -> str:
        if f"{modules[0]}.bias" not in self._weights:
            return product
        bias = np.concatenate([self._weights.tensor(f"{module}.bias") for module in modules])
        return self._graph.node("Add", product, self._floats(bias * scales))

    def _norm_heads(self, projected: str, module: str) -> str:
        """Normalises each head's query and key."""
        graph, shape = self._graph, self._shape
        widths = (heads * shape.head_size for heads in (shape.heads, *[shape.kv_heads] * 2))
        parts = graph.names(3)
        graph.node("Split", projected, graph.ints(*widths), outputs=parts, axis=2)
        for index, part in enumerate("qk"):
            scale = self._weights.tensor(f"{module}.{part}_norm.weight")
            heads = graph.node("Reshape", parts[index], graph.ints(0, 0, -1, shape.head_size))
            normed = self._norm(heads, scale / shape.head_size**0.5 if part == "q" else scale)
            parts[index] = graph.node("Reshape", normed, graph.ints(0, 0, -1))
        return graph.node("Concat", *parts, axis=2)

    def _norm(self, inputs: str, scale: Floats) -> str:
        """Unlike the fused one, this kernel sums in fp32 whatever its input."""
        epsilon = self._config["rms_norm_eps"]
        return self._graph.node(
            "SimplifiedLayerNormalization", inputs, self._floats(scale), epsilon=epsilon
        )

    def _add_norm(self, update: str, module: str, scales: Floats) -> str:
        """Adds to the residual stream, and gives its norm."""
        scale = self._weights.tensor(f"{module}.weight") * scales
        if not self._residual:
            self._residual = self._widened(update)
            return self._norm(update, scale)
        normed, total = self._graph.names(2)
        self._graph.node(
            "SkipSimplifiedLayerNormalization",
            *(self._residual, self._widened(update), self._graph.constant(scale)),
            outputs=[normed, "", "", total],
            domain=RUNTIME_OPS,
            epsilon=self._config["rms_norm_eps"],
        )
        self._residual = total
        return self._narrowed(normed)

    def _widened(self, value: str) -> str:
        return self._graph.node("Cast", value, to=TensorProto.FLOAT) if self._is_half else value

    def _narrowed(self, value: str) -> str:
        return self._graph.node("Cast", value, to=TensorProto.FLOAT16) if self._is_half else value

    def _floats(self, array: NDArray[Any]) -> str:
        return self._graph.constant(array.astype(self._target.dtype))
