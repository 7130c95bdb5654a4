"""Continuous batching on ONNX Runtime, with one merged graph per adapter."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from threading import Event

import onnxruntime
from packaging.version import Version

from robot_eval.core.arm_settings import Device, EngineSettings, Precision
from robot_eval.core.hashes import hash_of
from robot_eval.core.plans import EngineChoice
from robot_eval.engines.batching import BatchingEngine
from robot_eval.engines.interface import Engine, Generation, Job
from robot_eval.engines.llama import why_unsupported
from robot_eval.engines.onnx.batch import Batch
from robot_eval.engines.onnx.decoder import Decoder
from robot_eval.engines.onnx.export import WEIGHTS_FILE, Target
from robot_eval.engines.onnx.kv_cache import KvCache
from robot_eval.engines.registry import Adapters
from robot_eval.engines.samples import hash_of_samples
from robot_eval.engines.sessions import CUDA_PROVIDER
from robot_eval.engines.shape import Shape, model_config, parameter_count, workspace_bytes
from robot_eval.engines.store import CHECKSUM, Store, hash_of_model

REVISION = 4
REUSES_PREFIXES = LOOKS_AHEAD = True
# The bits of a weight, with its share of the scales.
PRECISIONS: dict[Device, dict[Precision, float]] = {
    "cpu": {"int8": 8, "int4": 4.5, "fp32": 32},
    "cuda": {"fp16": 16, "int8": 8.25, "int4": 4.25},
}


def default_precisions(device: Device) -> Sequence[Precision]:
    return ["fp16"] if device == "cuda" else ["int8", "fp32"]


def obstacle(choice: EngineChoice, model: Path, adapters: Adapters) -> str | None:
    if choice.device == "cuda" and CUDA_PROVIDER not in onnxruntime.get_available_providers():
        return "onnxruntime-gpu is not installed"
    oldest = "1.22" if (choice.device, choice.precision) == ("cuda", "int8") else "1.20"
    if Version(installed := onnxruntime.__version__) < Version(oldest):
        return f"{choice.precision} there needs ONNX Runtime {oldest}, and {installed} is installed"
    return why_unsupported(model, adapters, choice.context_tokens)


def weight_bytes(choice: EngineChoice, model: Path, adapters: Adapters) -> int:
    bits = PRECISIONS[choice.device][choice.precision]
    return int(len(adapters) * parameter_count(model) * bits / 8)


def prepare(choice: EngineChoice, model: Path, adapter: Path | None, store: Store) -> str:
    return (exported(model, adapter, _target(choice), store) / CHECKSUM).read_text()


def open_engine(
    choice: EngineChoice, settings: EngineSettings, model: Path, store: Store
) -> Engine:
    return OnnxEngine(model, _target(choice), settings, store)


def exported(model: Path, adapter: Path | None, target: Target, store: Store) -> Path:
    """The folder of the export, which is made on first use."""

    def write(folder: Path) -> None:
        # scipy takes a moment to import, and a run needs only the runtime.
        from robot_eval.engines.onnx.graph import write_graph

        write_graph(model, adapter, target, folder)

    contents = [hash_of_model(folder) for folder in (model, adapter) if folder]
    kind = target.precision, target.dtype.__name__, target.context
    key = hash_of(REVISION, contents, kind, hash_of_samples(model, adapter))
    return store.export(f"decoder-{key}", write)


def _target(choice: EngineChoice) -> Target:
    return Target(choice.device, choice.precision, choice.context_tokens)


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
        # This graph's part of the cap, whose sum was checked when the run was planned.
        share = (export / WEIGHTS_FILE).stat().st_size + workspace_bytes(model_config(self._model))
        self._decoders[adapter] = Decoder(
            export,
            self._cache,
            self._target,
            threads=self._settings.threads,
            gpu_bytes=share if self._settings.gpu_memory_mb else None,
        )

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
