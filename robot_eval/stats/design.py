"""How many independent items a clustered sample is worth."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

ALPHA = 0.05
# A few clusters often show no correlation by chance, and a sample in which nothing varies cannot
# show any. So the design effect starts from this much variance with fully correlated clusters.
_PRIOR_VARIANCE = 1.0

Values = NDArray[np.float64]


class Design(NamedTuple):
    clusters: int
    effective_items: float
    degrees_of_freedom: float

    def quantile(self, alpha: float) -> float:
        return student(self.degrees_of_freedom, 1 - alpha / 2)


def student(degrees_of_freedom: float, share: float) -> float:
    """The quantile of Student's t."""
    # Here and in `contrasts`, so that a node that only passes a summary on is spared 45 MB.
    from scipy.special import stdtrit

    return float(stdtrit(degrees_of_freedom, share))


def design_of(values: Values, clusters: Sequence[str], item_variance: float) -> Design:
    """`item_variance` is what one item would have if it were independent and all or nothing."""
    names, members = numbered(clusters)
    if len(names) < 2:
        return Design(len(names), 0.0, 0.0)
    sizes, count = np.bincount(members), len(values)
    observed = cluster_spread(values, members)
    typical_size = np.sum(sizes**2) / count
    effect = (observed + _PRIOR_VARIANCE * typical_size) / (count * item_variance + _PRIOR_VARIANCE)
    # Unequal clusters count as fewer.
    return Design(len(sizes), count / effect, max(1.0, count / typical_size - 1))


def cluster_spread(values: Values, members: Sequence[int]) -> float:
    """The variance of the values' sum, where `members` numbers their two or more clusters."""
    sizes, count = np.bincount(members), len(values)
    residuals = np.bincount(members, weights=values - values.mean())
    # A large cluster pulls the mean towards itself, and so hides more of its residual than an item.
    return float(np.sum(residuals**2 * (count - 1) / (count - sizes)))


def numbered(names: Sequence[str]) -> tuple[list[str], list[int]]:
    """The distinct names, and each name's place among them."""
    numbers: dict[str, int] = {}
    members = [numbers.setdefault(name, len(numbers)) for name in names]
    return list(numbers), members
