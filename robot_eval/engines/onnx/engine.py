"""Continuous batching on ONNX Runtime, with one merged graph per adapter."""

from collections import deque
from collections.abc import Iterator, Mapping
from pathlib import Path
from threading import Event

from robot_eval.core.arm_settings import EngineSettings
from robot_eval.engines.batching import BatchingEngine
from robot_eval.engines.interface import Generation, Job
from robot_eval.engines.onnx.batch import Batch
from robot_eval.engines.onnx.decoder import Decoder
from robot_eval.engines.onnx.export import Target, exported
from robot_eval.engines.onnx.kv_cache import KvCache
from robot_eval.engines.shape import Shape, model_config
from robot_eval.engines.store import Store


class OnnxEngine(BatchingEngine):
    def __init__(self, model: Path, target: Target, settings: EngineSettings, store: Store) -> None:
        self._cache = KvCache(Shape.of(model_config(model)), target)
        super().__init__(settings, self._cache.bytes_per_token)
        self._model = model
        self._target = target
        self._store = store
        self._decoders: dict[Path | None, Decoder] = {}

    def load(self, adapter: Path | None) -> None:
        export = exported(self._model, adapter, self._target, self._store)
        self._decoders[adapter] = Decoder(export, self._cache, self._target, self._settings)

    def unload(self, adapter: Path | None) -> None:
        self._cache.release()
        del self._decoders[adapter]

    def close(self) -> None:
        self._free_memory()

    def _free_memory(self) -> None:
        self._cache.release()

    def _run(
        self, adapter: Path | None, jobs: Mapping[int, Job], rows: int, interrupt: Event
    ) -> Iterator[tuple[int, Generation]]:
        capacity = max(job.longest for job in jobs.values())
        if rows > self._cache.rows or capacity > self._cache.capacity:
            self._cache.allocate(rows, capacity)
        waiting = deque(jobs.items())
        batch = Batch(self._decoders[adapter], self._settings)
        while (waiting or batch) and not interrupt.is_set():
            if waiting and len(batch) < rows:
                batch.admit(*waiting.popleft())
            else:
                batch.advance()
            yield from batch.take_finished()
