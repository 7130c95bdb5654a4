"""A Jetson's power, temperature, GPU clock and throttling, from sysfs."""

from collections.abc import Iterable
from pathlib import Path

from robot_eval.core.records import Vitals

_MONITORS = "sys/bus/i2c/drivers/ina3221/*/hwmon/hwmon*"
_THERMAL = "sys/devices/virtual/thermal"
_OFFLINE_MILLIDEGREES = -256_000
# On an AGX Orin, this rail is a part of VIN_SYS_5V0.
_COUNTED_ELSEWHERE = "VDDQ_VDD2_1V8AO"


def is_jetson(root: Path) -> bool:
    return (root / "etc/nv_tegra_release").exists() or any(root.glob(_MONITORS))


def read_jetson(root: Path) -> Vitals:
    zones = _numbers(root.glob(f"{_THERMAL}/thermal_zone*/temp"))
    online = [value / 1000 for value in zones if value > _OFFLINE_MILLIDEGREES]
    clocks = _numbers(
        folder / "cur_freq"
        for folder in root.glob("sys/class/devfreq/*")
        if any(gpu in folder.name for gpu in ("gpu", "ga10b"))
    )
    # A fan is a cooling device too, but only these slow the processors down.
    limiters = _numbers(
        kind.with_name("cur_state")
        for kind in root.glob(f"{_THERMAL}/cooling_device*/type")
        if _text(kind).startswith(("cpufreq", "devfreq"))
    )
    return Vitals(
        power_w=_total_watts(root),
        temperature_c=max(online, default=None),
        gpu_clock_mhz=max(clocks) / 1e6 if clocks else None,
        throttled=any(limiters) if limiters else None,
    )


def _total_watts(root: Path) -> float | None:
    rails: dict[str, float | None] = {}
    for label in root.glob(f"{_MONITORS}/in[1-3]_label"):
        channel = label.name[2]
        files = [label.with_name(f"{quantity}{channel}_input") for quantity in ("in", "curr")]
        values = _numbers(files)
        rails[_text(label)] = values[0] * values[1] / 1e6 if len(values) == 2 else None
    if "VDD_IN" in rails:
        return rails["VDD_IN"]
    parts = [watts for name, watts in rails.items() if name not in (_COUNTED_ELSEWHERE, "NC")]
    # A sum with a rail missing would pass for the total.
    return sum(filter(None, parts)) if parts and None not in parts else None


def _numbers(files: Iterable[Path]) -> list[int]:
    return [int(text) for text in map(_text, files) if text.removeprefix("-").isdigit()]


def _text(file: Path) -> str:
    """Empty for a sensor that is powered down, whose read fails or gives None."""
    try:
        return (file.read_bytes() or b"").decode().strip()
    except OSError:
        return ""
