"""What every report calls the measures and the kinds of failure, and how it explains them."""

from collections.abc import Collection

from robot_eval.analysis.review import OVERRULED
from robot_eval.analysis.summary import Summary
from robot_eval.scoring.registry import MEASURES

NOT_MEASURED = "not measured"
LABELS = {name: measure.label for name, measure in MEASURES.items() if not measure.is_detail}
# Those that a terminal has room for.
MAIN_MEASURES = tuple(name for name, measure in MEASURES.items() if measure.is_main)
# A row's failure, retrieval fault or outcome, each with its title and its meaning.
FAULTS = {
    "hallucination": ("Hallucination", "It states or orders something that nothing supports."),
    "omission": ("Omission", "It declines, or lacks what the right answer holds."),
    "wrong_focus": ("Beside the point", "It answers another question, or misreads the order."),
    "format": ("Unusable", "It is missing, cut short or malformed."),
    OVERRULED: ("Marked wrong", "A person marked it wrong, against the judge."),
    "miss": ("Passage not found", "The passages that the arm read lacked the answer."),
    "misreading": ("Passage misread", "The passages that the arm read held the answer."),
    "truncated": ("Cut off", "It reached the limit on a reply's length."),
    "empty": ("Empty", "The arm gave no text."),
    "timeout": ("Timed out", "No reply came before the deadline."),
    "budget_stop": ("Out of budget", "A limit on calls, tokens, cost or time was reached."),
    "error": ("Error", "The arm or its server failed."),
}
HARDWARE = {"cpu": "processor", "memory_mb": "memory, in MB", "system": "operating system"}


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


def about(measure: str, lower_is_better: Collection[str]) -> str:
    meaning = MEASURES[measure].about if measure in MEASURES else "Your own measure."
    return meaning + " Lower is better." * (measure in lower_is_better)


def fault(kind: str) -> tuple[str, str]:
    return FAULTS.get(kind, (spaced(kind).capitalize(), ""))


def spaced(key: str) -> str:
    return key.replace("_", " ")
