"""A mean over items, with Wilson's interval at the effective number of items."""

import math
from collections.abc import Mapping

import numpy as np

from robot_eval.core.answers import Frozen
from robot_eval.stats.design import ALPHA, design_of


class Mean(Frozen):
    """None where the score applies to no item. With one cluster, the interval is 0 to 1."""

    mean: float | None = None
    low: float | None = None
    high: float | None = None
    items: int = 0
    clusters: int = 0


def mean_of(scores: Mapping[str, float], cluster_of: Mapping[str, str]) -> Mean:
    """Both are by item, and a score is from 0 to 1."""
    if not scores:
        return Mean()
    values = np.fromiter(scores.values(), float)
    mean = float(values.mean())
    variance = max(0.0, mean * (1 - mean))
    design = design_of(values, [cluster_of[item] for item in scores], variance)
    low, high = 0.0, 1.0
    if design.clusters > 1:
        pull = design.quantile(ALPHA) ** 2 / design.effective_items
        # Half an item for continuity, without which coverage dips at rates near 0 and 1.
        step = 0.5 / design.effective_items
        low, high = 1 - _upper(1 - mean + step, pull), _upper(mean + step, pull)
    return Mean(mean=mean, low=low, high=high, items=len(values), clusters=design.clusters)


def _upper(rate: float, pull: float) -> float:
    if rate >= 1:
        return 1.0
    return (rate + pull / 2 + math.sqrt(pull * rate * (1 - rate) + pull**2 / 4)) / (1 + pull)
