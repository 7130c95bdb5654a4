"""One exported graph, run over rows of a KV cache."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from robot_eval.core.arm_settings import EngineSettings
from robot_eval.engines.onnx.export import EMBEDDINGS, GRAPH, Target
from robot_eval.engines.onnx.kv_cache import KvCache, Snapshot
from robot_eval.engines.sampling import Logits
from robot_eval.engines.sessions import open_session


class Decoder:
    def __init__(
        self, export: Path, cache: KvCache, target: Target, settings: EngineSettings
    ) -> None:
        self.cache = cache
        # Kept here, so that one adapter's prefixes can never reach another.
        self.prefixes: dict[tuple[int, ...], Snapshot] = {}
        self._dtype = target.dtype
        self._embeddings = np.load(export / EMBEDDINGS, mmap_mode="r")
        self._session = open_session(
            export / GRAPH,
            threads=settings.threads,
            device=target.device,
            gpu_memory_mb=settings.gpu_memory_mb,
        )

    def extend(self, row: int, cached: int, tokens: Sequence[int], *, scored: int = 1) -> Logits:
        """Appends tokens to one row, and gives the logits after each of the last `scored`."""
        return np.asarray(self._run(row, [cached], [tokens], scored)[0])

    def step(self, cached: Sequence[int], tokens: Sequence[int]) -> Logits:
        """Appends one token to each of the first rows, and gives each row's logits."""
        return self._run(0, cached, [[token] for token in tokens], 1)[:, 0]

    def _run(
        self, first_row: int, cached: Sequence[int], tokens: Sequence[Sequence[int]], scored: int
    ) -> Logits:
        count = len(tokens[0])
        lengths = np.array(cached, dtype=np.int32) + count
        inputs = {
            "embedded": self._embeddings[np.array(tokens)].astype(self._dtype),
            "last_positions": lengths - 1,
            "longest_row": lengths.max(keepdims=True),
            "scored_tokens": np.arange(count - scored, count),
        }
        logits = np.empty((len(tokens), scored, len(self._embeddings)), np.float32)
        binding = self.cache.binding(self._session, first_row, len(tokens))
        for name, value in inputs.items():
            binding.bind_cpu_input(name, value)
        binding.bind_output("logits", "cpu", 0, np.float32, logits.shape, logits.ctypes.data)
        self._session.run_with_iobinding(binding)
        return logits
