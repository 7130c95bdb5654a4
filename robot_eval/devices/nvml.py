"""A separate NVIDIA GPU's readings, through NVML."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pynvml

from robot_eval.core.records import Vitals
from robot_eval.devices.host import read_each

# NVML's reasons for a lower clock: power cap, hardware slowdown, two thermal ones, power brake.
_THROTTLE_REASONS = 0x4 | 0x8 | 0x20 | 0x40 | 0x80


def open_nvml() -> Callable[[], Vitals] | None:
    """A reader of the GPU, or None where there is no driver."""
    gpu = _first_gpu()
    return None if gpu is None else lambda: _read(gpu)


def gpu_size_mb() -> float | None:
    """None where there is no driver, or the GPU has no memory of its own."""
    if (gpu := _first_gpu()) is not None:
        with suppress(pynvml.NVMLError):
            return float(pynvml.nvmlDeviceGetMemoryInfo(gpu).total / 1e6)
    return None


def _first_gpu() -> Any:
    """Of those that CUDA may use."""
    first = os.environ.get("CUDA_VISIBLE_DEVICES", "0").partition(",")[0]
    try:
        pynvml.nvmlInit()
        if first.isdigit():
            return pynvml.nvmlDeviceGetHandleByIndex(int(first))
        return pynvml.nvmlDeviceGetHandleByUUID(first)
    except pynvml.NVMLError:
        return None


def _read(gpu: Any) -> Vitals:
    queries: dict[str, Callable[[], Any]] = {
        "gpu_memory_mb": lambda: pynvml.nvmlDeviceGetMemoryInfo(gpu).used / 1e6,
        "power_w": lambda: pynvml.nvmlDeviceGetPowerUsage(gpu) / 1000,
        "temperature_c": lambda: pynvml.nvmlDeviceGetTemperature(gpu, pynvml.NVML_TEMPERATURE_GPU),
        "gpu_clock_mhz": lambda: pynvml.nvmlDeviceGetClockInfo(gpu, pynvml.NVML_CLOCK_SM),
        "throttled": lambda: bool(
            pynvml.nvmlDeviceGetCurrentClocksThrottleReasons(gpu) & _THROTTLE_REASONS
        ),
    }
    # Each model of GPU lacks some of these.
    return read_each(queries)
