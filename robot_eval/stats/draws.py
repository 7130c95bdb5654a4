"""What repeated draws say of an arm's consistency."""

from collections.abc import Mapping, Sequence
from math import comb

from robot_eval.core.answers import Frozen
from robot_eval.stats.means import Mean, mean_of

_SHOWN_K = (1, 2, 3, 5, 10, 20, 50, 100)


class Consistency(Frozen):
    # By k: the chance that at least one of k draws is right, and that all k are.
    pass_at: dict[int, Mean]
    pass_all: dict[int, Mean]
    # The chance that of two draws of an item, one is right and one wrong.
    flip_rate: Mean


def consistency(
    correct: Mapping[str, Sequence[float]], cluster_of: Mapping[str, str]
) -> Consistency | None:
    """`correct` holds each item's draws. None where no item has two."""
    counts = {item: (len(draws), round(sum(draws))) for item, draws in correct.items()}
    most = max((total for total, _ in counts.values()), default=0)
    if most < 2:
        return None
    pass_at, pass_all = {}, {}
    for k in sorted({*(k for k in _SHOWN_K if k < most), most}):
        enough = {item: count for item, count in counts.items() if count[0] >= k}
        some = {item: 1 - comb(n - right, k) / comb(n, k) for item, (n, right) in enough.items()}
        every = {item: comb(right, k) / comb(n, k) for item, (n, right) in enough.items()}
        pass_at[k], pass_all[k] = mean_of(some, cluster_of), mean_of(every, cluster_of)
    flip_rate = mean_of(flips_within(correct), cluster_of)
    return Consistency(pass_at=pass_at, pass_all=pass_all, flip_rate=flip_rate)


def flips_within(correct: Mapping[str, Sequence[float]]) -> dict[str, float]:
    """By item, the share of its pairs of draws that disagree."""
    return {
        item: sum(draws) * (len(draws) - sum(draws)) / comb(len(draws), 2)
        for item, draws in correct.items()
        if len(draws) > 1
    }


def flips_between(a: Mapping[str, float], b: Mapping[str, float]) -> dict[str, float]:
    """By item, the chance that a draw from each disagree. Both hold means over draws."""
    return {item: a[item] * (1 - b[item]) + b[item] * (1 - a[item]) for item in a if item in b}
