"""The ways of generating that are compared. Each makes exactly `max_tokens` tokens per prompt."""

import time
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

import peft
import torch
import transformers

from robot_eval.core.arm_settings import (
    Device,
    EndpointSettings,
    EngineSettings,
    Precision,
    SharedSettings,
)
from robot_eval.core.errors import InputError
from robot_eval.engines.endpoint.client import Endpoint
from robot_eval.engines.endpoint.survey import plan_endpoint
from robot_eval.engines.interface import Engine, Job
from robot_eval.engines.model import Prompt
from robot_eval.engines.store import Store
from robot_eval.engines.torch_models import left_padded, load_base


class TimedPrompt(NamedTuple):
    """One prompt as messages and as tokens. The job fixes the reply's length."""

    prompt: Prompt
    job: Job


class PromptTiming(NamedTuple):
    """One prompt alone, on the clock of time.perf_counter."""

    first_token_at: float
    finished_at: float


class OurEngine:
    def __init__(self, engine: Engine, adapter: Path | None) -> None:
        engine.load(adapter)
        self._engine = engine
        self._adapter = adapter

    def alone(self, timed: TimedPrompt) -> PromptTiming:
        [(_, generation)] = self._engine.generate(self._adapter, [timed.job], Event())
        return PromptTiming(generation.first_token_at, generation.finished_at)

    def together(self, prompts: Sequence[TimedPrompt]) -> None:
        list(self._engine.generate(self._adapter, [timed.job for timed in prompts], Event()))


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

    def alone(self, timed: TimedPrompt) -> PromptTiming:
        clock = _Clock()
        self._generate([timed], streamer=clock)
        return PromptTiming(clock.ticks[1], clock.ticks[-1])

    def one_by_one(self, prompts: Sequence[TimedPrompt]) -> None:
        for timed in prompts:
            self._generate([timed])

    def in_batches(self, prompts: Sequence[TimedPrompt], size: int = 16) -> None:
        """Sorted by length, which spares the peer most of its padding."""
        ordered = sorted(prompts, key=lambda timed: len(timed.job.prompt))
        for start in range(0, len(ordered), size):
            self._generate(ordered[start : start + size])

    def _generate(self, prompts: Sequence[TimedPrompt], **options: Any) -> None:
        jobs = [timed.job for timed in prompts]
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
        endpoint = EndpointSettings(body={"ignore_eos": True})
        plan = plan_endpoint(url, SharedSettings(model=model, endpoint=endpoint), Store())
        self._url = url
        self._endpoint = Endpoint(plan, endpoint)

    def alone(self, timed: TimedPrompt) -> PromptTiming:
        wanted = timed.job.max_tokens
        prompt = replace(timed.prompt, max_tokens=wanted, begin=lambda: self._endpoint.attempt_s)
        [(_, reply)] = self._endpoint.complete(deque([prompt]), Event())
        if reply.finish in ("error", "timeout"):
            fault = reply.fault or f"{self._url} did not answer in time"
            raise InputError(f"{fault}. Give the URL of a running server, up to /v1.")
        if reply.output_tokens != wanted:
            raise InputError(
                f"{self._url} made {reply.output_tokens} tokens, not {wanted}, so its speed would "
                "not compare. Use a server that honours ignore_eos."
            )
        return PromptTiming(reply.first_token_at, reply.finished_at)
