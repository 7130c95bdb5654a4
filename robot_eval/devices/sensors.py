"""The best readings that this device offers."""

from collections.abc import Callable
from pathlib import Path

from robot_eval.core.records import Vitals
from robot_eval.devices.host import read_host
from robot_eval.devices.jetson import is_jetson, read_jetson
from robot_eval.devices.nvml import open_nvml


def open_sensors(*, on_gpu: bool, root: Path = Path("/")) -> Callable[[], Vitals]:
    """A separate GPU's power and heat say nothing of a model that runs on the CPU."""
    if is_jetson(root):
        return lambda: _overlaid(read_host(), read_jetson(root))
    if on_gpu and (read_gpu := open_nvml()):
        return lambda: _overlaid(read_host(), read_gpu())
    return read_host


def _overlaid(host: Vitals, device: Vitals) -> Vitals:
    return host.model_copy(update=device.model_dump(exclude_none=True))
