"""How fast memory reads. One stream reads every weight for every token, so this bounds it."""

import time

import torch

from robot_eval.core.arm_settings import Device

# Far more than any cache holds.
_BYTES = 768_000_000
_TRIES = 8


def read_bandwidth(device: Device) -> float:
    """In bytes per second, on as many threads as torch is set to."""
    block = torch.ones(_BYTES // 4, device=device)
    seconds = []
    for _ in range(_TRIES):
        started = time.perf_counter()
        block.sum().item()
        seconds.append(time.perf_counter() - started)
    return _BYTES / min(seconds)
