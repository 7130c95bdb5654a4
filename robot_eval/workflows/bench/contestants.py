"""The ways of generating that are compared. Each makes exactly `max_tokens` tokens per prompt."""

import time
from collections.abc import Sequence
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

import peft
import torch
import transformers

from robot_eval.assistant.prompter import Prompt
from robot_eval.core.errors import InputError
from robot_eval.core.settings import Device, EngineSettings, Precision
from robot_eval.engines.endpoint import Endpoint, EndpointError
from robot_eval.engines.interface import Engine
from robot_eval.engines.torch_models import left_padded, load_base


class Lap(NamedTuple):
    """One prompt alone, on the clock of time.perf_counter."""

    first_token_at: float
    finished_at: float


class OurEngine:
    def __init__(self, engine: Engine, adapter: Path | None) -> None:
        engine.load(adapter)
        self._engine = engine
        self._adapter = adapter

    def alone(self, prompt: Prompt) -> Lap:
        [(_, generation)] = self._engine.generate(self._adapter, [prompt.job], Event())
        return Lap(generation.first_token_at, generation.finished_at)

    def together(self, prompts: Sequence[Prompt]) -> None:
        list(self._engine.generate(self._adapter, [prompt.job for prompt in prompts], Event()))


class PlainTransformers:
    """`generate` with an unmerged peft adapter, as a first script would call it."""

    def __init__(
        self,
        model: Path,
        adapter: Path | None,
        settings: EngineSettings,
        device: Device,
        precision: Precision,
    ) -> None:
        base = load_base(model, settings, device, precision)
        base.generation_config = transformers.GenerationConfig()
        self.weight_bytes: int = base.get_memory_footprint()
        self._model = peft.PeftModel.from_pretrained(base, adapter) if adapter else base

    def alone(self, prompt: Prompt) -> Lap:
        clock = _Clock()
        self._generate([prompt], streamer=clock)
        return Lap(clock.ticks[1], clock.ticks[-1])

    def one_by_one(self, prompts: Sequence[Prompt]) -> None:
        for prompt in prompts:
            self._generate([prompt])

    def in_batches(self, prompts: Sequence[Prompt], size: int = 16) -> None:
        """Sorted by length, which spares the peer most of its padding."""
        ordered = sorted(prompts, key=lambda prompt: len(prompt.job.prompt))
        for start in range(0, len(ordered), size):
            self._generate(ordered[start : start + size])

    def _generate(self, prompts: Sequence[Prompt], **options: Any) -> None:
        jobs = [prompt.job for prompt in prompts]
        self._model.generate(
            **left_padded(jobs, self._model.device),
            max_new_tokens=max(job.max_tokens for job in jobs),
            do_sample=False,
            pad_token_id=0,
            **options,
        ).cpu()


class _Clock:
    """A streamer, which transformers hands the prompt and then each token."""

    def __init__(self) -> None:
        self.ticks: list[float] = []

    def put(self, _: torch.Tensor) -> None:
        self.ticks.append(time.perf_counter())

    def end(self) -> None:
        pass


class Server:
    """An endpoint that honours `ignore_eos`, as llama-server and vLLM do."""

    def __init__(self, url: str, model: str) -> None:
        self._endpoint = Endpoint(url, model)

    def alone(self, prompt: Prompt) -> Lap:
        wanted, made, ticks = prompt.job.max_tokens, 0, []
        try:
            for piece, count in self._endpoint.stream(
                prompt.messages, max_tokens=wanted, ignore_eos=True
            ):
                made = count or made
                if piece:
                    ticks.append(time.perf_counter())
        except EndpointError as error:
            raise InputError(f"{error}. Give the URL of a running server, up to /v1.") from error
        if not ticks or made != wanted:
            raise InputError(
                f"{self._endpoint.url} made {made} tokens, not {wanted}, so its speed would not "
                "compare. Use a server that honours ignore_eos."
            )
        return Lap(ticks[0], time.perf_counter())
