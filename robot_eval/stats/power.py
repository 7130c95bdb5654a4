"""What a suite of a given size can detect, at 95% confidence and 80% power."""

import math
from bisect import bisect_left

from robot_eval.stats.contrasts import FEWEST_CLUSTERS, Contrast
from robot_eval.stats.design import ALPHA, student

_POWER = 0.8
_MOST_CLUSTERS = 10**15


def design_effect(cluster_size: float, icc: float) -> float:
    return 1 + (cluster_size - 1) * icc


def smallest_detectable(items: float, clusters: int, variance: float, contrasts: int = 1) -> float:
    """`variance` is the discordance times the design effect."""
    quantiles = student(clusters - 1, 1 - ALPHA / 2 / contrasts) + student(clusters - 1, _POWER)
    return quantiles * math.sqrt(variance / items)


def items_needed(
    difference: float, cluster_size: float, variance: float, contrasts: int = 1
) -> int:
    """In further clusters of the same size."""

    def suffices(clusters: int) -> bool:
        return (
            smallest_detectable(clusters * cluster_size, clusters, variance, contrasts)
            <= difference
        )

    return math.ceil(cluster_size * bisect_left(range(_MOST_CLUSTERS), True, lo=2, key=suffices))


def items_to_decide(seen: Contrast, difference: float, contrasts: int = 1) -> int:
    """About how many items like those seen would show this difference. Always more than those."""
    size = seen.items / max(1, seen.clusters)
    # Arms cannot differ by more than they disagree.
    variance = max(seen.variance or size, difference)
    # The same share of further items would get labels.
    variance += (seen.label_variance or 0) * seen.items
    needed = items_needed(difference, size, variance, contrasts)
    needed = max(needed, math.ceil(FEWEST_CLUSTERS * size), math.ceil(1.25 * seen.items))
    step: int = 10 ** max(1, len(str(needed)) - 2)
    return math.ceil(needed / step) * step
