"""Whether this machine has the memory, and is idle and cool enough, for figures that hold."""

from collections.abc import Collection, Iterator

import psutil

from robot_eval.core.plans import EngineChoice
from robot_eval.devices.sensors import open_sensors
from robot_eval.doctor.results import Result
from robot_eval.engines.selection import has_cuda_device
from robot_eval.engines.sessions import thread_count

# The scorer and the other nodes of a run take about 1,000 MB beside the arms.
_LEAST_MB, _AMPLE_MB = 1000, 1500
_BUSY_PERCENT = 50
_HOT_C = 85
_WATCH_S = 0.25


def check_device(engines: Collection[EngineChoice]) -> Iterator[Result]:
    """With the arms loaded, and idle."""
    free_mb = psutil.virtual_memory().available / 1e6
    memory = f"{free_mb:,.0f} MB of memory is free with the arms loaded."
    if free_mb < _AMPLE_MB:
        yield Result(
            "fault" if free_mb < _LEAST_MB else "warning",
            f"{memory} The rest of a run takes about {_LEAST_MB:,} MB.",
            "Close other programs, run fewer arms at once, or lower engine.kv_cache_mb.",
        )
    else:
        yield Result("ok", memory)

    if (busy := psutil.cpu_percent(_WATCH_S)) > _BUSY_PERCENT:
        fix = "Stop them before a run whose latency matters."
        yield Result("warning", f"Other programs use {busy:.0f}% of the CPU.", fix)

    vitals = open_sensors(on_gpu=any(engine.device == "cuda" for engine in engines))()
    if vitals.throttled or (vitals.temperature_c or 0) >= _HOT_C:
        state = "throttled" if vitals.throttled else f"at {vitals.temperature_c:.0f} °C"
        yield Result("warning", f"The device is {state}.", "Check its cooling and its power mode.")

    on_cpu = [engine for engine in engines if engine.device == "cpu"]
    if on_cpu and has_cuda_device():
        fix = "Install a CUDA build of onnxruntime or torch, and set engine.device to auto."
        yield Result("warning", "There is a CUDA device, and a model runs on the CPU.", fix)
    threads, cores = max((engine.threads for engine in on_cpu), default=0), thread_count(None)
    if threads > cores:
        fix = "Set engine.threads to null."
        yield Result("warning", f"{threads} threads share {cores} cores.", fix)
