"""How often a score agrees with people's verdicts."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean


@dataclass(frozen=True)
class LabelAgreement:
    rows: int
    # Labelled rows on which the measure was null. They count in neither figure.
    unscored: int
    accuracy: float | None
    # The mean of the accuracies on yes and on no, which a constant verdict cannot lift above 0.5.
    balanced_accuracy: float | None

    def __str__(self) -> str:
        figures = {"agreement": self.accuracy, "balanced accuracy": self.balanced_accuracy}
        shown = ", ".join(f"{name} {x:.3f}" for name, x in figures.items() if x is not None)
        unscored = f" ({self.unscored} more have no score)" if self.unscored else ""
        return f"{shown or 'no agreement to measure'} on {self.rows} labelled rows{unscored}"


def agreement(scores_and_labels: Iterable[tuple[float | None, float]]) -> LabelAgreement:
    """Graded values count as yes from 0.5 up."""
    pairs = list(scores_and_labels)
    verdicts = [(score >= 0.5, label >= 0.5) for score, label in pairs if score is not None]
    on_yes = [score for score, label in verdicts if label]
    on_no = [not score for score, label in verdicts if not label]
    return LabelAgreement(
        rows=len(verdicts),
        unscored=len(pairs) - len(verdicts),
        accuracy=fmean(on_yes + on_no) if verdicts else None,
        balanced_accuracy=(fmean(on_yes) + fmean(on_no)) / 2 if on_yes and on_no else None,
    )
