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
    numbers: dict[str, int] = {}
    members = [numbers.setdefault(cluster, len(numbers)) for cluster in clusters]
    if len(numbers) < 2:
        return Design(len(numbers), 0.0, 0.0)
    sizes, count = np.bincount(members), len(values)
    residuals = np.bincount(members, weights=values - values.mean())
    # A large cluster pulls the mean towards itself, and so hides more of its residual than an item.
    observed = np.sum(residuals**2 * (count - 1) / (count - sizes))
    typical_size = np.sum(sizes**2) / count
    effect = (observed + _PRIOR_VARIANCE * typical_size) / (count * item_variance + _PRIOR_VARIANCE)
    # Unequal clusters count as fewer.
    return Design(len(sizes), count / effect, max(1.0, count / typical_size - 1))
