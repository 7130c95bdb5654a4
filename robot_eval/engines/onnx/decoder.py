"""One exported graph, run over rows of a KV cache."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from robot_eval.engines.interface import Logits
from robot_eval.engines.onnx.export import EMBEDDINGS, GRAPH, Target
from robot_eval.engines.onnx.kv_cache import KvCache, Snapshot
from robot_eval.engines.sessions import open_session


class Decoder:
    def __init__(
        self,
        export: Path,
        cache: KvCache,
        target: Target,
        *,
        threads: int | None,
        gpu_bytes: int | None = None,
    ) -> None:
        self.cache = cache
        # Kept here, so that one adapter's prefixes can never reach another.
        self.prefixes: dict[tuple[int, ...], Snapshot] = {}
        self._target = target
        self._embeddings = np.load(export / EMBEDDINGS, mmap_mode="r")
        self._session = open_session(
            export / GRAPH,
            threads=threads,
            device=target.device,
            gpu_bytes=gpu_bytes,
        )

    def prefill(self, row: int, cached: int, tokens: Sequence[int]) -> Logits:
        """Appends a prompt's tokens to one row, and gives the logits after the last."""
        return np.asarray(self._run(row, [cached], [tokens], decodes=False)[0, 0])

    def decode(self, cached: Sequence[int], tokens: Sequence[Sequence[int]]) -> Logits:
        """Appends a token to each of the first rows, or a few to the first alone.

        Gives the logits after every token, which on a CPU are the same whichever way it came.
        """
        return self._run(0, cached, tokens, decodes=True)

    def _run(
        self,
        first_row: int,
        cached: Sequence[int],
        tokens: Sequence[Sequence[int]],
        *,
        decodes: bool,
    ) -> Logits:
        count = len(tokens[0])
        scored = count if decodes else 1
        turns = min(scored, self._target.attention_turns)
        lengths = np.array(cached, dtype=np.int32) + (count - turns + 1)
        inputs = {
            "embedded": self._embeddings[np.array(tokens)].astype(self._target.dtype),
            "last_positions": lengths - 1,
            "longest_row": lengths.max(keepdims=True),
            "turns": np.array([turns]),
            "scored_tokens": np.arange(count - scored, count),
        }
        logits = np.empty((len(tokens), scored, len(self._embeddings)), np.float32)
        binding = self.cache.binding(self._session, first_row, len(tokens))
        for name, value in inputs.items():
            binding.bind_cpu_input(name, value)
        binding.bind_output("logits", "cpu", 0, np.float32, logits.shape, logits.ctypes.data)
        self._session.run_with_iobinding(binding)
        return logits
