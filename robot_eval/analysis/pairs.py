"""The difference between every two arms of a run, on every measure."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from robot_eval.analysis.failures import ladder
from robot_eval.analysis.results import ArmScores
from robot_eval.core.answers import Frozen
from robot_eval.stats.contrasts import Contrast, with_holm


class ArmPair(Frozen):
    """`after` minus `before`. Within a measure, `p_holm` is corrected for all pairs of arms."""

    before: str
    after: str
    metrics: dict[str, Contrast]


def all_pairs(scores: Mapping[str, ArmScores], cluster_of: Mapping[str, str]) -> list[ArmPair]:
    arms = list(combinations(ladder(list(scores)), 2))
    found: list[dict[str, Contrast]] = [{} for _ in arms]
    for measure in dict.fromkeys(measure for arm in scores.values() for measure in arm.draws):
        family = with_holm([scores[b].minus(scores[a], measure, cluster_of) for a, b in arms])
        for contrasts, one in zip(found, family, strict=True):
            contrasts[measure] = one
    return [ArmPair(before=a, after=b, metrics=m) for (a, b), m in zip(arms, found, strict=True)]


def lead_of(arm: str, other: str, pairs: Sequence[ArmPair]) -> dict[str, Contrast]:
    """By measure, `arm` minus `other`."""
    [pair] = [pair for pair in pairs if {pair.before, pair.after} == {arm, other}]
    return {name: c if pair.after == arm else c.reversed() for name, c in pair.metrics.items()}
