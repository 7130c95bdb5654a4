"""Latency, energy and the device's peaks, from the latency pass and the telemetry."""

from collections.abc import Sequence

import numpy as np

from robot_eval.core.answers import Answer, Frozen
from robot_eval.core.records import Reading, Request, Timing, Vitals

# A reply that arrives whole, from a function or a server, shows no rate of decoding.
_AT_ONCE_MS = 1.0
_NEARLY_ALL = 0.9


class Speed(Frozen):
    """None is what was not measured."""

    timed_answers: int = 0
    ttft_ms: float | None = None
    latency_p50_ms: float | None = None
    latency_p95_ms: float | None = None
    tokens_per_s: float | None = None
    same_as_batched: float | None = None
    joules_per_answer: float | None = None


def timing_of(
    request: Request, answer: Answer, batched: Answer, sent_ns: int, total_ms: float
) -> Timing:
    calls = answer.trace.calls
    return Timing(
        **request.identity(),
        sent_ns=sent_ns,
        total_ms=total_ms,
        # Of the call that gave the reply, counted from when the arm took up the text.
        ttft_ms=calls[-1].first_token_ms,
        decoded_tokens=sum(
            call.output_tokens - 1 for call in calls if call.decode_ms > _AT_ONCE_MS
        ),
        decode_ms=sum(call.decode_ms for call in calls),
        same_as_batched=[c.output for c in calls] == [c.output for c in batched.trace.calls],
        was_cached=any(call.cached_tokens > _NEARLY_ALL * call.prompt_tokens for call in calls),
    )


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
