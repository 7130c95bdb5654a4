"""What people are told in place of a measure's key, and how its figure is written."""

from robot_eval.scoring.registry import MEASURES

SPEEDS = {
    "ttft_ms": ("first token, median", "{:,.0f} ms"),
    "latency_p50_ms": ("latency, median", "{:,.0f} ms"),
    "latency_p95_ms": ("latency, 95th percentile", "{:,.0f} ms"),
    "tokens_per_s": ("tokens per second", "{:,.0f}"),
    "joules_per_answer": ("energy per answer", "{:.1f} J"),
    "same_as_batched": ("same answer as batched", "{:.0%}"),
}
PEAKS = {
    "graph_memory_mb": ("memory of all nodes", "{:,.0f} MB"),
    "system_memory_mb": ("system memory", "{:,.0f} MB"),
    "gpu_memory_mb": ("GPU memory", "{:,.0f} MB"),
    "temperature_c": ("temperature", "{:.0f} °C"),
    "power_w": ("power", "{:.1f} W"),
}
_FIGURES = {
    **SPEEDS,
    **PEAKS,
    "peak_memory_mb": ("peak memory", "{:,.0f} MB"),
    "timed_answers": ("timed answers", "{:,.0f}"),
    "cost": ("cost", "{:.4g}"),
}


def title_of(measure: str) -> str:
    """A user's scorer keeps the name that they gave it."""
    if measure in MEASURES:
        return MEASURES[measure].label
    return _FIGURES[measure][0] if measure in _FIGURES else measure


def written(measure: str, value: float) -> str:
    return _FIGURES[measure][1].format(value) if measure in _FIGURES else f"{100 * value:.3g}%"
