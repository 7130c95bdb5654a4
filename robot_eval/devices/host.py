"""What any Linux machine can tell, through psutil."""

import platform
from contextlib import suppress
from pathlib import Path

import psutil

from robot_eval.core.records import Vitals


def read_host() -> Vitals:
    sensors = [sensor for chip in psutil.sensors_temperatures().values() for sensor in chip]
    clock = psutil.cpu_freq()
    memory = psutil.virtual_memory()
    return Vitals(
        system_memory_mb=(memory.total - memory.available) / 1e6,
        temperature_c=max((sensor.current for sensor in sensors), default=None),
        cpu_clock_mhz=clock.current if clock and clock.current else None,
    )


def resident_mb(*processes: psutil.Process) -> float:
    """Shared libraries count once per process, so a sum errs on the high side."""
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


def describe_hardware() -> dict[str, str | int | None]:
    board = Path("/proc/device-tree/model")
    processors = [
        line.partition(":")[2].strip()
        for line in Path("/proc/cpuinfo").read_text().splitlines()
        if line.startswith("model name")
    ]
    return {
        "board": board.read_text().rstrip("\0") if board.is_file() else None,
        "cpu": next(iter(processors), platform.machine()),
        "cores": psutil.cpu_count(),
        "memory_mb": psutil.virtual_memory().total // 1_000_000,
        "system": platform.platform(),
    }
