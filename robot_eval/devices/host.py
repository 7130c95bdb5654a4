"""What any Linux machine can tell, through psutil."""

import platform
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from robot_eval.core.records import Vitals

OFFLINE_C = -256


def read_host() -> Vitals:
    readers = {
        "system_memory_mb": _used_mb,
        "temperature_c": _hottest_c,
        "cpu_clock_mhz": lambda: (clock := psutil.cpu_freq()) and (clock.current or None),
    }
    return read_each(readers)


def read_each(readers: Mapping[str, Callable[[], Any]]) -> Vitals:
    """A sensor that cannot be read is not measured, and costs no other its reading."""
    readings = {}
    for name, read in readers.items():
        # Drivers fail in any way: on a gated thermal zone, psutil raises TypeError.
        with suppress(Exception):
            readings[name] = read()
    return Vitals(**readings)


def _used_mb() -> float:
    memory = psutil.virtual_memory()
    return (memory.total - memory.available) / 1e6


def _hottest_c() -> float:
    sensors = (sensor for chip in psutil.sensors_temperatures().values() for sensor in chip)
    # A zone that is offline reads -256 °C.
    return max(sensor.current for sensor in sensors if sensor.current > OFFLINE_C)


def resident_mb(*processes: psutil.Process) -> float:
    """Shared libraries count once per process, so a sum errs on the high side."""
    total = 0
    for process in processes:
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total / 1e6


def text_of(file: Path) -> str:
    """Empty for a sensor that is powered down, whose read fails or gives None."""
    try:
        return (file.read_bytes() or b"").decode(errors="replace").strip()
    except OSError:
        return ""


def describe_hardware() -> dict[str, str | int | None]:
    processors = [
        line.partition(":")[2].strip()
        for line in text_of(Path("/proc/cpuinfo")).splitlines()
        if line.startswith("model name")
    ]
    return {
        "board": text_of(Path("/proc/device-tree/model")).rstrip("\0") or None,
        "cpu": next(iter(processors), platform.machine()),
        "cores": psutil.cpu_count(),
        "memory_mb": psutil.virtual_memory().total // 1_000_000,
        "system": platform.platform(),
    }
