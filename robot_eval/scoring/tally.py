"""The means and the agreement of a file of scored answers."""

from collections import defaultdict
from statistics import fmean

from robot_eval.scoring.agreement import agreement
from robot_eval.scoring.score import Scorecard


class Tally:
    def __init__(self) -> None:
        self._values: dict[str, list[float]] = defaultdict(list)
        self._labelled: dict[str, list[tuple[float | None, float]]] = defaultdict(list)

    def add(self, card: Scorecard, labels: dict[str, float]) -> None:
        for name, value in card.scores.items():
            if value is not None:
                self._values[name].append(value)
            if name in labels:
                self._labelled[name].append((value, labels[name]))

    def means(self) -> list[str]:
        return [f"{name}: {fmean(v):.3f} over {len(v)} rows" for name, v in self._values.items()]

    def agreements(self) -> list[str]:
        return [f"{name}: {agreement(pairs)}" for name, pairs in self._labelled.items()]
