"""What every report calls the measures, and how it writes their figures."""

from collections import Counter
from collections.abc import Mapping

from robot_eval.analysis.summary import Summary
from robot_eval.scoring.registry import MEASURES

NOT_MEASURED = "not measured"
LABELS = {name: measure.label for name, measure in MEASURES.items() if not measure.is_detail}
SPEEDS = {
    "ttft_ms": ("first token, p50", "{:.0f} ms"),
    "latency_p50_ms": ("latency, p50", "{:.0f} ms"),
    "latency_p95_ms": ("latency, p95", "{:.0f} ms"),
    "tokens_per_s": ("tokens per second", "{:.0f}"),
    "joules_per_answer": ("energy per answer", "{:.1f} J"),
    "same_as_batched": ("same answer as batched", "{:.0%}"),
}
PEAKS = {
    "graph_memory_mb": ("graph memory", "{:.0f} MB"),
    "system_memory_mb": ("system memory", "{:.0f} MB"),
    "gpu_memory_mb": ("GPU memory", "{:.0f} MB"),
    "temperature_c": ("temperature", "{:.0f} °C"),
    "power_w": ("power", "{:.1f} W"),
}


def measures_of(summary: Summary) -> dict[str, str]:
    """By measure, the labels of our main measures and of the user's own."""
    scores = next(iter(summary.arms.values())).scores
    return {name: label for name, label in LABELS.items() if name in scores} | {
        name: name + " (lower is better)" * (name in summary.lower_is_better)
        for name in scores
        if name not in MEASURES
    }


def figure(value: float | None, form: str) -> str:
    return NOT_MEASURED if value is None else form.format(value)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def counts(by_kind: Mapping[str, int]) -> str:
    ranked = Counter(by_kind).most_common()
    return ", ".join(f"{count} {kind.replace('_', ' ')}" for kind, count in ranked)
