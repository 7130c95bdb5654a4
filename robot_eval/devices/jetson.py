"""A Jetson's power, temperature, GPU clock and throttling, from sysfs."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from robot_eval.core.records import Vitals
from robot_eval.devices.host import OFFLINE_C, read_each, text_of

_MONITORS = "sys/bus/i2c/drivers/ina3221/*/hwmon/hwmon*"
# A Thor's INA3221 has only some of its rails. This monitor has VIN, their total, in microwatts.
_INPUT_POWER = "sys/bus/i2c/drivers/ina238/*/hwmon/hwmon*/power1_input"
_THERMAL = "sys/devices/virtual/thermal"
# On an AGX Orin, this rail is a part of VIN_SYS_5V0.
_COUNTED_ELSEWHERE = "VDDQ_VDD2_1V8AO"


def is_jetson(root: Path) -> bool:
    with suppress(OSError):
        return (root / "etc/nv_tegra_release").exists() or any(root.glob(_MONITORS))
    return False


def read_jetson(root: Path) -> Vitals:
    readers = {
        "power_w": _total_watts,
        "temperature_c": _hottest_c,
        "gpu_clock_mhz": _gpu_clock_mhz,
        "throttled": _is_throttled,
    }
    return read_each({name: partial(read, root) for name, read in readers.items()})


def _hottest_c(root: Path) -> float | None:
    zones = (value / 1000 for value in _numbers(root.glob(f"{_THERMAL}/thermal_zone*/temp")))
    return max((degrees for degrees in zones if degrees > OFFLINE_C), default=None)


def _gpu_clock_mhz(root: Path) -> float | None:
    clocks = _numbers(
        folder / "cur_freq"
        for folder in root.glob("sys/class/devfreq/*")
        if any(gpu in folder.name for gpu in ("gpu", "ga10b"))
    )
    return max(clocks) / 1e6 if clocks else None


def _is_throttled(root: Path) -> bool | None:
    # A fan is a cooling device too, but only these slow the processors down.
    limiters = _numbers(
        kind.with_name("cur_state")
        for kind in root.glob(f"{_THERMAL}/cooling_device*/type")
        if text_of(kind).startswith(("cpufreq", "devfreq"))
    )
    return any(limiters) if limiters else None


def _total_watts(root: Path) -> float | None:
    if totals := sorted(root.glob(_INPUT_POWER)):
        return next((microwatts / 1e6 for microwatts in _numbers(totals[:1])), None)
    rails: dict[str, float | None] = {}
    for label in root.glob(f"{_MONITORS}/in[1-3]_label"):
        channel = label.name[2]
        files = [label.with_name(f"{quantity}{channel}_input") for quantity in ("in", "curr")]
        values = _numbers(files)
        rails[text_of(label)] = values[0] * values[1] / 1e6 if len(values) == 2 else None
    if "VDD_IN" in rails:
        return rails["VDD_IN"]
    parts = [watts for name, watts in rails.items() if name not in (_COUNTED_ELSEWHERE, "NC")]
    # A sum with a rail missing would pass for the total.
    return sum(filter(None, parts)) if parts and None not in parts else None


def _numbers(files: Iterable[Path]) -> list[int]:
    return [int(text) for text in map(text_of, files) if text.removeprefix("-").isdigit()]
