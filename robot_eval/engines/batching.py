"""How many jobs run at once: what the KV budget allows, and half that when memory runs out."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from threading import Event

from robot_eval.core.arm_settings import EngineSettings
from robot_eval.engines.interface import Generation, Job

# Neither ONNX Runtime nor torch on a CPU has an exception type for it.
_OUT_OF_MEMORY = ("out of memory", "allocate memory", "bad_alloc", "smaller than requested bytes")


class BatchingEngine(ABC):
    def __init__(self, settings: EngineSettings, kv_bytes_per_token: int) -> None:
        self._settings = settings
        self._budget_tokens = settings.kv_cache_mb * 1_000_000 // kv_bytes_per_token
        self._max_rows = settings.max_batch

    def generate(
        self, adapter: Path | None, jobs: Sequence[Job], interrupt: Event
    ) -> Iterator[tuple[int, Generation]]:
        pending = dict(enumerate(jobs))
        while pending and not interrupt.is_set():
            group = _similar_in_length(pending)
            fitting = self._budget_tokens // max(job.longest for job in group.values())
            rows = max(1, min(len(group), self._max_rows, fitting))
            try:
                for index, generation in self._run(adapter, group, rows, interrupt):
                    del pending[index]
                    yield index, generation
            except Exception as error:
                if rows == 1 or not _is_out_of_memory(error):
                    raise
                self._max_rows = rows // 2
                self._free_memory()

    @abstractmethod
    def _run(
        self, adapter: Path | None, jobs: Mapping[int, Job], rows: int, interrupt: Event
    ) -> Iterator[tuple[int, Generation]]:
        """Runs the jobs, at most `rows` at a time."""

    @abstractmethod
    def _free_memory(self) -> None: ...


def _similar_in_length(jobs: Mapping[int, Job]) -> dict[int, Job]:
    """Every row is as long as the longest, so one huge prompt must not shrink the others' batch."""
    shortest = min(job.longest for job in jobs.values())
    return {index: job for index, job in jobs.items() if job.longest <= 3 * shortest}


def _is_out_of_memory(error: Exception) -> bool:
    message = str(error).lower()
    return isinstance(error, MemoryError) or any(sign in message for sign in _OUT_OF_MEMORY)
