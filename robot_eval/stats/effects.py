"""Which factor of a full grid matters most."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import fmean

from robot_eval.core.answers import Frozen
from robot_eval.stats.contrasts import Contrast, contrast, with_holm
from robot_eval.stats.design import ALPHA
from robot_eval.stats.means import Mean, mean_of

# A cell's level of each factor, and its score for each item.
Cell = tuple[Mapping[str, str], Mapping[str, float]]


class Effect(Frozen):
    factor: str
    # Each level's mean over all levels of the other factors.
    levels: dict[str, Mean]
    lowest: str
    highest: str
    # From the lowest to the highest. Since those were picked, the interval holds for all pairs
    # of this factor's levels at once, and `p_holm` for all pairs of all factors.
    change: Contrast


def ranked_effects(cells: Sequence[Cell], cluster_of: Mapping[str, str]) -> list[Effect]:
    """The largest first."""
    margins = {factor: _margins(factor, cells) for factor in cells[0][0]}
    pairs = {}
    for factor, levels in margins.items():
        rising = sorted(levels, key=lambda level: fmean(margins[factor][level].values() or [0]))
        steps = list(combinations(rising, 2))
        for low, high in steps:
            one = contrast(levels[low], levels[high], cluster_of, ALPHA / len(steps))
            pairs[factor, low, high] = one
    corrected = dict(zip(pairs, with_holm(list(pairs.values())), strict=True))
    effects: dict[str, Effect] = {}
    for (factor, low, high), change in sorted(corrected.items(), key=lambda p: -(p[1].diff or 0)):
        if factor not in effects:
            means = {level: mean_of(its, cluster_of) for level, its in margins[factor].items()}
            effects[factor] = Effect(
                factor=factor, levels=means, lowest=low, highest=high, change=change
            )
    return list(effects.values())


def _margins(factor: str, cells: Sequence[Cell]) -> dict[str, dict[str, float]]:
    scores: dict[str, dict[str, list[float]]] = {c[0][factor]: defaultdict(list) for c in cells}
    for levels, by_item in cells:
        for item, score in by_item.items():
            scores[levels[factor]][item].append(score)
    return {level: {i: fmean(s) for i, s in its.items()} for level, its in scores.items()}
