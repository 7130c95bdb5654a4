"""Latency, energy and the device's peaks, from the latency pass and the telemetry."""

from collections.abc import Sequence

import numpy as np

from robot_eval.core.answers import Frozen
from robot_eval.core.records import Reading, Timing, Vitals


class Speed(Frozen):
    """None is what was not measured."""

    timed_answers: int = 0
    ttft_ms: float | None = None
    latency_p50_ms: float | None = None
    latency_p95_ms: float | None = None
    tokens_per_s: float | None = None
    same_as_batched: float | None = None
    joules_per_answer: float | None = None


def speed_of(timings: Sequence[Timing], readings: Sequence[Reading]) -> Speed:
    if not timings:
        return Speed()
    p50, p95 = np.percentile([timing.total_ms for timing in timings], [50, 95])
    tokens = sum(timing.decoded_tokens for timing in timings)
    decode_ms = sum(timing.decode_ms for timing in timings)
    return Speed(
        timed_answers=len(timings),
        ttft_ms=float(np.median([timing.ttft_ms for timing in timings])),
        latency_p50_ms=p50,
        latency_p95_ms=p95,
        tokens_per_s=1000 * tokens / decode_ms if tokens else None,
        same_as_batched=float(np.mean([timing.same_as_batched for timing in timings])),
        joules_per_answer=_joules_per_answer(timings, readings),
    )


def peaks(readings: Sequence[Reading]) -> Vitals:
    def peak(name: str) -> float | None:
        values = (getattr(reading, name) for reading in readings)
        return max((value for value in values if value is not None), default=None)

    return Vitals.model_validate({name: peak(name) for name in Vitals.model_fields})


def _joules_per_answer(timings: Sequence[Timing], readings: Sequence[Reading]) -> float | None:
    """The device's whole power, idle draw included, over the time of each answer."""
    samples = [(r.stamp_ns / 1e9, r.power_w) for r in readings if r.power_w is not None]
    if not samples:
        return None
    stamps, watts = np.array(samples).T
    joules = []
    for timing in timings:
        seconds = timing.total_ms / 1000
        moments = timing.sent_ns / 1e9 + np.linspace(0, seconds, 64)
        joules.append(np.interp(moments, stamps, watts).mean() * seconds)
    return float(np.mean(joules))
