"""Whether a run's engines fit the machine and `engine.gpu_memory_mb`, told before they load."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import psutil

from robot_eval.core.arm_settings import EngineSettings
from robot_eval.core.errors import InputError
from robot_eval.core.plans import EngineChoice
from robot_eval.devices.jetson import is_jetson
from robot_eval.devices.nvml import gpu_size_mb
from robot_eval.engines.registry import Adapters, engine_module
from robot_eval.engines.shape import CUDA_CONTEXT_BYTES, Shape, model_config, workspace_bytes

_FIX = "Lower engine.precision or engine.kv_cache_mb, run fewer arms, or choose a smaller model"


class Load(NamedTuple):
    """One engine with its adapters."""

    choice: EngineChoice
    settings: EngineSettings
    model: Path
    adapters: Adapters

    @property
    def least_bytes(self) -> int:
        weights = engine_module(self.choice.name).weight_bytes(
            self.choice, self.model, self.adapters
        )
        return weights + self.settings.kv_cache_mb * 1_000_000

    @property
    def most_gpu_bytes(self) -> int:
        """A lone prompt may pass the KV cache's budget, and each adapter keeps its prefixes."""
        config = model_config(self.model)
        values = self.choice.context_tokens * Shape.of(config).cached_values_per_token
        context = values * (4 if self.choice.precision == "fp32" else 2)
        keeps = engine_module(self.choice.name).REUSES_PREFIXES and self.settings.reuse_prefixes
        beyond_budget = max(0, context - self.settings.kv_cache_mb * 1_000_000)
        each_adapter = workspace_bytes(config) + context * keeps
        return self.least_bytes + beyond_budget + len(self.adapters) * each_adapter


def require_room(loads: Collection[Load]) -> None:
    on_gpu = [load for load in loads if load.choice.device == "cuda"]
    if caps := [load.settings.gpu_memory_mb for load in on_gpu if load.settings.gpu_memory_mb]:
        needed_mb = (CUDA_CONTEXT_BYTES + sum(load.most_gpu_bytes for load in on_gpu)) / 1e6
        if needed_mb > min(caps):
            raise InputError(
                f"The arms need up to {needed_mb:,.0f} MB on the GPU, and engine.gpu_memory_mb is "
                f"{min(caps):,}. {_FIX}, or raise that cap."
            )
    needed_mb = (CUDA_CONTEXT_BYTES + sum(load.least_bytes for load in on_gpu)) / 1e6
    if on_gpu and (size_mb := gpu_size_mb()) and needed_mb > size_mb:
        raise InputError(
            f"The arms need at least {needed_mb:,.0f} MB on the GPU, which has {size_mb:,.0f}. "
            f"{_FIX}."
        )
    # A Jetson's GPU has no memory of its own.
    on_host = [load for load in loads if load not in on_gpu or is_jetson(Path("/"))]
    needed_mb = sum(load.least_bytes for load in on_host) / 1e6
    # This process may hold some of the arms already.
    free_mb = (psutil.virtual_memory().available + psutil.Process().memory_info().rss) / 1e6
    if needed_mb > free_mb:
        raise InputError(
            f"The arms' weights and KV cache need {needed_mb:,.0f} MB, and {free_mb:,.0f} MB of "
            f"memory is free. {_FIX}."
        )
