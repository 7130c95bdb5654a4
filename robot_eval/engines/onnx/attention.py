"""A graph's attention, which updates the KV cache in place.

On a CPU, ONNX Runtime sums in one order for a row with one new token, and in another for a row
with several. Every row of a batch has one. So that a lone reply gets the same digits, the tokens
that it decodes in one pass attend in turns, one each, while the products take them together.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from robot_eval.engines.llama import rotary_angles
from robot_eval.engines.onnx.export import Target, cache_names, updated
from robot_eval.engines.onnx.writer import RUNTIME_OPS, GraphWriter
from robot_eval.engines.shape import Shape


class Attention:
    def __init__(self, graph: GraphWriter, config: dict[str, Any], target: Target) -> None:
        self._graph = graph
        self._target = target
        self._shape = Shape.of(config)
        angles = rotary_angles(config, target.context)
        self._rotation = [graph.constant(f(angles).astype(target.dtype)) for f in (np.cos, np.sin)]
        # Of the rows after the first turn. Each further turn adds one token.
        ends = [
            graph.input("last_positions", np.int32, ["rows"]),
            graph.input("longest_row", np.int32, [1]),
        ]
        self._ends = [ends]
        self._is_followed = []
        turns = graph.input("turns", np.int64, [1])
        for turn in range(1, target.attention_turns):
            added = graph.constant(np.array(turn, np.int32))
            self._ends.append([graph.node("Add", end, added) for end in ends])
            self._is_followed.append(graph.node("Greater", turns, graph.ints(turn)))

    def of(self, projected: str, layer: int) -> str:
        """Takes the queries, keys and values side by side."""
        graph, shape, dtype = self._graph, self._shape, self._target.dtype
        names = cache_names(shape)[2 * layer : 2 * layer + 2]
        dimensions: list[int | str] = ["rows", shape.kv_heads, "capacity", shape.head_size]
        cache = [graph.input(name, dtype, dimensions) for name in names]
        # An output is written in place only if the caller can bind it, so each turn has its own.
        outputs = [graph.name()] + [
            graph.output(updated(name, turn), dtype, dimensions)
            for turn in range(self._target.attention_turns)
            for name in names
        ]
        return self._from_turn(0, projected, cache, outputs)[0]

    def _from_turn(
        self, turn: int, tokens: str, cache: Sequence[str], outputs: Sequence[str]
    ) -> Sequence[str]:
        """The result, and then the cache after this turn and after each later one."""
        graph = self._graph
        if turn == len(self._is_followed):
            return self._attend(turn, tokens, cache, outputs)
        with graph.branch(self._target.dtype) as all_at_once:
            result, *after = self._attend(turn, tokens, cache, graph.names(3))
            unchanged = [graph.node("Identity", part) for _ in outputs[3::2] for part in after]
            all_at_once.outputs = [result, *after, *unchanged]
        with graph.branch(self._target.dtype) as first_alone:
            first, rest = (
                graph.node("Slice", tokens, graph.ints(start), graph.ints(end), graph.ints(1))
                for start, end in ((0, 1), (1, self._target.attention_turns))
            )
            result, *after = self._attend(turn, first, cache, graph.names(3))
            others, *later = self._from_turn(turn + 1, rest, after, graph.names(len(outputs) - 2))
            first_alone.outputs = [graph.node("Concat", result, others, axis=1), *after, *later]
        graph.node(
            "If",
            self._is_followed[turn],
            outputs=outputs,
            then_branch=first_alone.graph(),
            else_branch=all_at_once.graph(),
        )
        return outputs

    def _attend(
        self, turn: int, tokens: str, cache: Sequence[str], outputs: Sequence[str]
    ) -> Sequence[str]:
        self._graph.node(
            "GroupQueryAttention",
            *(tokens, "", "", *cache, *self._ends[turn], *self._rotation),
            outputs=outputs,
            domain=RUNTIME_OPS,
            num_heads=self._shape.heads,
            kv_num_heads=self._shape.kv_heads,
            do_rotary=1,
            # The queries come scaled, since the kernel for one token is faster without a scale.
            scale=1.0,
        )
        return outputs
