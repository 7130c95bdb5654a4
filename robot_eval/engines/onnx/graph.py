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

from robot_eval.engines.onnx.export import EMBEDDINGS, GRAPH, WEIGHTS_FILE, Target, cache_names
from robot_eval.engines.onnx.support import rope_parameters
from robot_eval.engines.onnx.weights import Weights
from robot_eval.engines.onnx.writer import RUNTIME_OPS, GraphWriter
from robot_eval.engines.shape import Shape, model_config

_INT8_BLOCK = 64


def write_graph(model: Path, adapter: Path | None, target: Target, folder: Path) -> None:
    weights = Weights(model, adapter)
    # Looked up outside the graph, so that only the rows in use are ever in memory.
    table = weights.tensor("model.embed_tokens.weight")
    np.save(folder / EMBEDDINGS, table if target.precision == "fp32" else table.astype(np.float16))
    del table
    with (folder / WEIGHTS_FILE).open("wb") as file:
        graph = GraphWriter(file)
        _Decoder(graph, weights, model_config(model), target).write()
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
        angles = _rotary_angles(rope_parameters(config), self._shape.head_size, target.context)
        self._rotation = [self._floats(np.cos(angles)), self._floats(np.sin(angles))]

    def write(self) -> None:
        graph, dtype = self._graph, self._target.dtype
        embedded = graph.input("embedded", dtype, ["rows", "tokens", self._shape.width])
        graph.input("last_positions", np.int32, ["rows"])
        graph.input("longest_row", np.int32, [1])
        scored = graph.input("scored_tokens", np.int64, ["scored"])

        normed = self._norm(embedded, "model.layers.0.input_layernorm")
        residual = self._widened(embedded)
        for index in range(self._shape.layers):
            layer = f"model.layers.{index}"
            last = index == self._shape.layers - 1
            update = self._attention(normed, f"{layer}.self_attn", index)
            if last:
                # Nothing attends to what follows, so it is computed for the scored tokens alone.
                residual, update = (
                    graph.node("Gather", x, scored, axis=1) for x in (residual, update)
                )
            normed, residual = self._add_norm(residual, update, f"{layer}.post_attention_layernorm")
            update = self._feed_forward(normed, f"{layer}.mlp")
            following = "model.norm" if last else f"model.layers.{index + 1}.input_layernorm"
            normed, residual = self._add_norm(residual, update, following)

        head = "lm_head" if "lm_head.weight" in self._weights else "model.embed_tokens"
        logits = graph.output("logits", np.float32, ["rows", "scored", self._config["vocab_size"]])
        graph.node("Cast", self._linear(normed, [head]), outputs=[logits], to=1)

    def _attention(self, normed: str, module: str, index: int) -> str:
        graph, shape, dtype = self._graph, self._shape, self._target.dtype
        query, key, value = (f"{module}.{part}_proj" for part in "qkv")
        if f"{module}.q_norm.weight" in self._weights:
            projected = [
                self._norm_heads(self._linear(normed, [query]), f"{module}.q_norm"),
                self._norm_heads(self._linear(normed, [key]), f"{module}.k_norm"),
                self._linear(normed, [value]),
            ]
        else:
            projected = [self._linear(normed, [query, key, value]), "", ""]
        names = cache_names(shape)[2 * index : 2 * index + 2]
        dimensions: list[int | str] = ["rows", shape.kv_heads, "capacity", shape.head_size]
        attended = graph.node(
            "GroupQueryAttention",
            *projected,
            *(graph.input(name, dtype, dimensions) for name in names),
            "last_positions",
            "longest_row",
            *self._rotation,
            outputs=[graph.name(), *(graph.output(f"new_{n}", dtype, dimensions) for n in names)],
            domain=RUNTIME_OPS,
            num_heads=shape.heads,
            kv_num_heads=shape.kv_heads,
            do_rotary=1,
        )
        return self._linear(attended, [f"{module}.o_proj"])

    def _feed_forward(self, normed: str, module: str) -> str:
        gate, up = (self._linear(normed, [f"{module}.{part}_proj"]) for part in ("gate", "up"))
        # QuickGelu with alpha 1 is SiLU.
        gate = self._graph.node("QuickGelu", gate, domain=RUNTIME_OPS, alpha=1.0)
        return self._linear(self._graph.node("Mul", gate, up), [f"{module}.down_proj"])

    def _linear(self, inputs: str, modules: Sequence[str]) -> str:
        """One product for all the modules, their outputs side by side."""
        matrix = np.concatenate([self._weights.matrix(module) for module in modules])
        if self._target.precision == "int8":
            product = self._int8_product(inputs, matrix)
        else:
            product = self._graph.node("MatMul", inputs, self._floats(matrix.T))
        if f"{modules[0]}.bias" not in self._weights:
            return product
        bias = np.concatenate([self._weights.tensor(f"{module}.bias") for module in modules])
        return self._graph.node("Add", product, self._floats(bias))

    def _int8_product(self, inputs: str, matrix: NDArray[np.float32]) -> str:
        outputs, width = matrix.shape
        blocks = np.pad(matrix, [(0, 0), (0, -width % _INT8_BLOCK)]).reshape(
            outputs, -1, _INT8_BLOCK
        )
        scales = np.maximum(np.abs(blocks).max(axis=2), 1e-8) / 127
        blocks /= scales[..., None]
        return self._graph.node(
            "MatMulNBits",
            inputs,
            self._graph.constant((np.rint(blocks, out=blocks) + 128).astype(np.uint8)),
            self._floats(scales),
            domain=RUNTIME_OPS,
            K=width,
            N=outputs,
            bits=8,
            block_size=_INT8_BLOCK,
            # Level 4 multiplies in int8 on a CPU, with the activations quantised block by block.
            accuracy_level=4,
        )

    def _norm(self, inputs: str, module: str) -> str:
        """Unlike the fused one, this kernel sums in fp32 whatever its input."""
        scale = self._floats(self._weights.tensor(f"{module}.weight"))
        epsilon = self._config["rms_norm_eps"]
        return self._graph.node("SimplifiedLayerNormalization", inputs, scale, epsilon=epsilon)

    def _norm_heads(self, inputs: str, module: str) -> str:
        graph = self._graph
        heads = graph.node(
            "Reshape", inputs, graph.constant(np.array([0, 0, -1, self._shape.head_size]))
        )
        return graph.node(
            "Reshape", self._norm(heads, module), graph.constant(np.array([0, 0, -1]))
        )

    def _add_norm(self, residual: str, update: str, module: str) -> tuple[str, str]:
        """The normalised sum, and the sum."""
        update = self._widened(update)
        normed = self._graph.name()
        self._graph.node(
            "SkipSimplifiedLayerNormalization",
            residual,
            update,
            self._graph.constant(self._weights.tensor(f"{module}.weight")),
            outputs=[normed, "", "", f"{normed}_sum"],
            domain=RUNTIME_OPS,
            epsilon=self._config["rms_norm_eps"],
        )
        return self._narrowed(normed), f"{normed}_sum"

    def _widened(self, value: str) -> str:
        return self._graph.node("Cast", value, to=TensorProto.FLOAT) if self._is_half else value

    def _narrowed(self, value: str) -> str:
        return self._graph.node("Cast", value, to=TensorProto.FLOAT16) if self._is_half else value

    def _floats(self, array: NDArray[Any]) -> str:
        return self._graph.constant(array.astype(self._target.dtype))


def _rotary_angles(rope: dict[str, Any], head_size: int, context: int) -> NDArray[np.float64]:
    frequencies = float(rope["rope_theta"]) ** (-np.arange(0, head_size, 2) / head_size)
    if rope["rope_type"] == "llama3":
        # Slow rotations are stretched, fast ones kept, and those between are blended.
        turns = rope["original_max_position_embeddings"] * frequencies / (2 * np.pi)
        kept = np.interp(turns, [rope["low_freq_factor"], rope["high_freq_factor"]], [0, 1])
        frequencies *= kept + (1 - kept) / rope["factor"]
    return np.outer(np.arange(context), frequencies)
