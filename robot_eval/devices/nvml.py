"""A separate NVIDIA GPU's readings, through NVML."""

import os
from collections.abc import Callable
from typing import Any

import pynvml

from robot_eval.core.records import Vitals
from robot_eval.devices.host import read_each

# NVML's reasons for a lower clock: power cap, hardware slowdown, two thermal ones, power brake.
_THROTTLE_REASONS = 0x4 | 0x8 | 0x20 | 0x40 | 0x80


def open_nvml() -> Callable[[], Vitals] | None:
    """A reader of the first GPU that CUDA may use, or None where there is no driver."""
    first = os.environ.get("CUDA_VISIBLE_DEVICES", "0").partition(",")[0]
    try:
        pynvml.nvmlInit()
        if first.isdigit():
            gpu = pynvml.nvmlDeviceGetHandleByIndex(int(first))
        else:
            gpu = pynvml.nvmlDeviceGetHandleByUUID(first)
    except pynvml.NVMLError:
        return None
    return lambda: _read(gpu)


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
