"""transformers' generator, with one copy of the base weights for the adapters that spare them."""

import gc
from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from threading import Event
from typing import Any

import peft
import torch
import transformers

from robot_eval.core.arm_settings import Device, EngineSettings, Precision
from robot_eval.core.hashes import hash_of
from robot_eval.core.plans import EngineChoice
from robot_eval.engines.batching import BatchingEngine
from robot_eval.engines.interface import Engine, Generation, Job
from robot_eval.engines.lora import leaves_base_alone
from robot_eval.engines.peft_adapters import attach
from robot_eval.engines.registry import Adapters
from robot_eval.engines.sampling import Reply
from robot_eval.engines.shape import Shape, parameter_count
from robot_eval.engines.store import Store
from robot_eval.engines.torch_models import DTYPES, fastest_precision, left_padded, load_base

REVISION = 1
REUSES_PREFIXES = LOOKS_AHEAD = False
PRECISIONS = {"cpu": DTYPES, "cuda": DTYPES}

# A compiled step serves one cache size, so sizes are rounded up to few distinct ones.
_CACHE_STEP = 256


def default_precisions(device: Device) -> Sequence[Precision]:
    if device == "cuda" and not torch.cuda.is_available():
        return ["fp32"]
    return list(dict.fromkeys([fastest_precision(device), "fp32"]))


def obstacle(choice: EngineChoice, model: Path, adapters: Adapters) -> str | None:
    if choice.device == "cuda" and not torch.cuda.is_available():
        return "this build has no CUDA"
    return None


def weight_bytes(choice: EngineChoice, model: Path, adapters: Adapters) -> int:
    copies = 1 + sum(not leaves_base_alone(adapter) for adapter in adapters if adapter)
    return int(copies * parameter_count(model) * DTYPES[choice.precision].itemsize)


def prepare(choice: EngineChoice, model: Path, adapter: Path | None, store: Store) -> str:
    return ""


def open_engine(
    choice: EngineChoice, settings: EngineSettings, model: Path, store: Store
) -> Engine:
    on_gpu = choice.device == "cuda"
    return TorchEngine(model, choice.device, choice.precision, settings, static_cache=on_gpu)


class TorchEngine(BatchingEngine):
    def __init__(
        self,
        model: Path,
        device: Device,
        precision: Precision,
        settings: EngineSettings,
        *,
        static_cache: bool,
    ) -> None:
        self._new_base = partial(_without_sampling_defaults, model, settings, device, precision)
        self._model = self._new_base()
        # An adapter that rewrites base weights, as PiSSA does, must not reach the other arms.
        self._own_models: dict[Path | None, Any] = {}
        self._static_cache = static_cache
        config = self._model.config.get_text_config()
        names = (
            "hidden_size",
            "num_attention_heads",
            "num_hidden_layers",
            "num_key_value_heads",
            "head_dim",
        )
        shape = Shape.of({name: getattr(config, name, None) for name in names})
        super().__init__(settings, shape.cached_values_per_token * self._model.dtype.itemsize)

    def load(self, adapter: Path | None) -> None:
        if adapter is None or _name(adapter) in getattr(self._model, "peft_config", ()):
            return
        if leaves_base_alone(adapter):
            self._model = attach(self._model, adapter, _name(adapter))
        elif adapter not in self._own_models:
            self._own_models[adapter] = attach(self._new_base(), adapter, _name(adapter))

    def unload(self, adapter: Path | None) -> None:
        """An adapter on the shared weights is a few megabytes, and goes with the engine."""
        if adapter in self._own_models:
            del self._own_models[adapter]
            self._free_memory()

    def close(self) -> None:
        del self._model
        self._own_models.clear()
        self._free_memory()

    def _free_memory(self) -> None:
        gc.collect()
        torch.cuda.empty_cache()

    def _run(
        self, adapter: Path | None, jobs: Mapping[int, Job], rows: int, interrupt: Event
    ) -> Iterator[tuple[int, Generation]]:
        """Runs one batch of the shortest prompts, which need the least padding."""
        indices = sorted(jobs, key=lambda index: len(jobs[index].prompt))[:rows]
        batch = _Batch([jobs[index] for index in indices], interrupt)
        model = self._own_models.get(adapter, self._model)
        if adapter:
            model.set_adapter(_name(adapter))
        hide_adapters = adapter is None and isinstance(model, peft.PeftModel)
        with torch.no_grad(), model.disable_adapter() if hide_adapters else nullcontext():
            if not all(reply.generation for reply in batch.replies):
                self._generate(model, batch)
        for index, reply in zip(indices, batch.replies, strict=True):
            if reply.generation:
                yield index, reply.generation

    def _generate(self, model: Any, batch: "_Batch") -> None:
        width = max(len(job.prompt) for job in batch.jobs)
        length = width + max(job.max_tokens for job in batch.jobs)
        options: dict[str, Any] = {"max_length": length}
        if self._static_cache:
            # With a static cache on CUDA, transformers compiles the step into a CUDA graph.
            options = {
                "max_length": length + -length % _CACHE_STEP,
                "cache_implementation": "static",
                "disable_compile": find_spec("triton") is None,
            }
        model.generate(
            **left_padded(batch.jobs, model.device),
            logits_processor=[batch.choose],
            stopping_criteria=[batch.ended],
            do_sample=False,
            pad_token_id=0,
            **options,
        )


class _Batch:
    """Hooks into the generator, to give each row its own seed, limit and stop tokens."""

    def __init__(self, jobs: Sequence[Job], interrupt: Event) -> None:
        self.jobs = jobs
        self.replies = [Reply(job) for job in jobs]
        self._interrupt = interrupt

    def choose(self, _: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        for reply, logits in zip(self.replies, scores.cpu().numpy(), strict=True):
            if not reply.generation:
                reply.choose(logits)
        newest = [reply.tokens[-1:] or [0] for reply in self.replies]
        chosen = torch.tensor(newest, device=scores.device)
        return torch.zeros_like(scores).scatter_(1, chosen, 1.0)

    def ended(self, tokens: torch.Tensor, _: torch.Tensor, **__: object) -> torch.Tensor:
        interrupted = self._interrupt.is_set()
        ended = [interrupted or reply.generation is not None for reply in self.replies]
        return torch.tensor(ended, device=tokens.device)


def _without_sampling_defaults(
    model: Path, settings: EngineSettings, device: Device, precision: Precision
) -> Any:
    """The model's own must not leak into a comparison."""
    base = load_base(model, settings, device, precision)
    base.generation_config = transformers.GenerationConfig()
    return base


def _name(adapter: Path) -> str:
    return f"adapter_{hash_of(str(adapter))}"
