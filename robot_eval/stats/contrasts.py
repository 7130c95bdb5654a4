"""A paired difference, with Tango's score interval at the effective number of items."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from robot_eval.core.answers import Frozen
from robot_eval.stats.design import ALPHA, design_of

# With fewer, even clusters that all point one way would be more than a 5% chance.
FEWEST_CLUSTERS = 6
# In items. It lifts the worst coverage, where half an item would make intervals too wide.
_CONTINUITY = 0.15


class Contrast(Frozen):
    """B minus A, over the items that both have a score for. None where there is no such item."""

    diff: float | None = None
    low: float | None = None
    high: float | None = None
    p: float | None = None
    # Corrected for the other differences that are claimed with this one.
    p_holm: float | None = None
    a: float | None = None
    b: float | None = None
    items: int = 0
    clusters: int = 0
    # Of one item's difference, times the design effect. It says how many items would decide.
    variance: float | None = None
    # Of the difference, from the sample of labels that corrects it. None where none does.
    label_variance: float | None = None
    note: str = ""

    def reversed(self) -> "Contrast":
        """A minus B."""
        signed = {"diff": self.diff, "low": self.high, "high": self.low}
        negated = {name: value and -value for name, value in signed.items()}
        return self.model_copy(update={**negated, "a": self.b, "b": self.a})

    @property
    def is_clear(self) -> bool:
        return self.p_holm is not None and self.p_holm < ALPHA and not self.note


def contrast(
    a: Mapping[str, float],
    b: Mapping[str, float],
    cluster_of: Mapping[str, str],
    alpha: float = ALPHA,
) -> Contrast:
    """All three are by item, and a score is from 0 to 1."""
    from scipy.special import stdtr

    items = sorted(a.keys() & b.keys())
    if not items:
        return Contrast(note="No item has this score in both.")
    before, after = (np.array([scores[item] for item in items], float) for scores in (a, b))
    differences = after - before
    diff, discordance = float(differences.mean()), float(np.abs(differences).mean())
    spread = max(0.0, discordance - diff**2)
    design = design_of(differences, [cluster_of[item] for item in items], spread)
    low, high, p, variance = -1.0, 1.0, 1.0, None
    if design.clusters > 1:
        slack = design.quantile(alpha) ** 2 / design.effective_items
        step = _CONTINUITY / design.effective_items
        low, high = (sign * _upper(sign * diff, discordance, slack, step) for sign in (-1, 1))
        statistic = max(0.0, abs(diff) - step) * math.sqrt(
            design.effective_items / (discordance or 1)
        )
        p = float(2 * stdtr(design.degrees_of_freedom, -statistic))
        variance = discordance * len(items) / design.effective_items
    too_few = design.clusters < FEWEST_CLUSTERS
    return Contrast(
        diff=diff,
        low=low,
        high=high,
        p=p,
        p_holm=p,
        a=before.mean(),
        b=after.mean(),
        items=len(items),
        clusters=design.clusters,
        variance=variance,
        note=f"Too few clusters to tell: {design.clusters}." if too_few else "",
    )


def with_holm(family: Sequence[Contrast]) -> list[Contrast]:
    """The same contrasts, with `p_holm` corrected for claiming them together."""
    ranked = sorted((one.p, place) for place, one in enumerate(family) if one.p is not None)
    corrected, highest = list(family), 0.0
    for rank, (p, place) in enumerate(ranked):
        highest = max(highest, min(1.0, (len(ranked) - rank) * p))
        corrected[place] = family[place].model_copy(update={"p_holm": highest})
    return corrected


def _upper(diff: float, discordance: float, slack: float, step: float) -> float:
    """The largest true difference from which `diff` is no surprise."""
    from scipy.optimize import brentq

    lost = (discordance - diff) / 2

    def surprise(true: float) -> float:
        # The likeliest share of items that only A gets right, given the true difference.
        linear = (2 - diff) * true - discordance
        root = math.sqrt(max(0.0, linear**2 + 8 * lost * true * (1 - true)))
        variance = (root - linear) / 2 + true * (1 - true)
        return (true - diff - step) ** 2 - slack * variance

    start = diff + step
    if start >= 1 or surprise(1.0) <= 0:
        return 1.0
    return float(brentq(surprise, start, 1.0))
