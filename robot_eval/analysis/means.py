"""Running means over draws within an item, and then over items."""

from collections import defaultdict
from collections.abc import Collection, Mapping


class RunningMean:
    def __init__(self) -> None:
        self.by_item: dict[str, float] = {}
        self._draws: dict[str, int] = defaultdict(int)
        self._total = 0.0

    def add(self, item: str, score: float) -> float:
        """Returns the new mean over all items."""
        before = self.by_item.get(item, 0.0)
        self._draws[item] += 1
        self.by_item[item] = before + (score - before) / self._draws[item]
        self._total += self.by_item[item] - before
        return self._total / len(self.by_item)


class ArmMeans:
    def __init__(self, measures: Collection[str]) -> None:
        self.measures = {name: RunningMean() for name in measures}

    def add(self, item: str, scores: Mapping[str, float | None]) -> dict[str, float]:
        """Returns the means that these scores count towards."""
        return {
            name: self.measures[name].add(item, score)
            for name, score in scores.items()
            if score is not None
        }
