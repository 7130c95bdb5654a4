"""What every report calls the measures, and how it writes their figures."""

from collections import Counter
from collections.abc import Mapping

from robot_eval.analysis.summary import Summary
from robot_eval.scoring.registry import MEASURES

NOT_MEASURED = "not measured"
LABELS = {name: measure.label for name, measure in MEASURES.items() if not measure.is_detail}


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


def counts(by_kind: Mapping[str, int]) -> str:
    ranked = Counter(by_kind).most_common()
    return ", ".join(f"{count} {kind.replace('_', ' ')}" for kind, count in ranked)
