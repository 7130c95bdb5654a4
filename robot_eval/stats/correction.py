"""Prediction-powered inference: a random sample of people's labels corrects a judge's scores.

The estimate is that of PPI++ (Angelopoulos, Duchi and Zrnic, 2023). The interval is the one that
the judge's scores get, moved to that estimate and widened by the variance that the sample adds.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from robot_eval.stats.contrasts import Contrast, contrast
from robot_eval.stats.design import ALPHA, Values, cluster_spread, numbered, student
from robot_eval.stats.means import Mean, mean_of

# A smaller sample corrects nothing, unless it holds every reply.
SMALLEST_SAMPLE = 10
# A small sample often misses errors that are there, and a unanimous one would add no width.
_UNSEEN_ERRORS = 1.5
# Until the sample shows otherwise, the judge is taken to tell right from wrong.
_PRIOR_SPREAD = 0.5

Flags = NDArray[np.bool_]


class Correction(NamedTuple):
    # By item, values whose mean estimates what people would say. One may lie outside 0 to 1.
    values: dict[str, float]
    # The size of the sample, of the rows that it was drawn from, and of all rows with a score.
    sampled: int
    judged: int
    rows: int

    def unseen_variance(self, items: int) -> float:
        """Of a mean over this many of the items."""
        share = self.judged / self.sampled / self.rows * len(self.values) / items
        return _UNSEEN_ERRORS * share**2 * (1 - self.sampled / self.judged)


def correction_of(
    items: Sequence[str], scores: Values, labels: Values, *, judged: Flags, sampled: Flags
) -> Correction | None:
    """All five are by row, and a row without a label has NaN.

    Only `judged` rows can be wrong. Labels outside `sampled` are on rows that a reader chose.
    """
    sampled = sampled & judged
    size, population = int(sampled.sum()), int(judged.sum())
    if size < min(SMALLEST_SAMPLE, max(1, population)):
        return None
    values = np.where(np.isnan(labels), scores, labels)
    if size < population:
        values[judged] = _estimates(scores[judged], labels[judged], sampled[judged])
    names, members = numbered(items)
    means = np.bincount(members, weights=values) / np.bincount(members)
    return Correction(dict(zip(names, means.tolist(), strict=True)), size, population, len(items))


def corrected_mean(
    scores: Mapping[str, float], correction: Correction, cluster_of: Mapping[str, str]
) -> Mean:
    plain = mean_of(scores, cluster_of)
    if plain.mean is None or plain.low is None or plain.high is None or plain.clusters < 2:
        return plain
    clusters = [cluster_of[item] for item in scores]
    values = np.array([correction.values[item] for item in scores])
    unseen = correction.unseen_variance(len(values))
    added = _added_variance(np.fromiter(scores.values(), float), values, clusters, unseen)
    reach = _quantile([correction]) * math.sqrt(added)
    mean = min(1.0, max(0.0, float(values.mean())))
    low = max(0.0, mean - math.hypot(plain.mean - plain.low, reach))
    high = min(1.0, mean + math.hypot(plain.high - plain.mean, reach))
    return plain.model_copy(update={"mean": mean, "low": low, "high": high})


def corrected_contrast(
    a: Mapping[str, float],
    b: Mapping[str, float],
    corrections: tuple[Correction, Correction],
    cluster_of: Mapping[str, str],
) -> Contrast:
    from scipy.special import stdtr

    plain = contrast(a, b, cluster_of)
    if plain.diff is None or plain.low is None or plain.high is None or plain.variance is None:
        return plain
    if all(its.sampled == its.judged for its in corrections):
        return plain
    items = sorted(a.keys() & b.keys())
    before, after = (np.array([its.values[item] for item in items]) for its in corrections)
    unseen = sum(its.unseen_variance(len(items)) for its in corrections)
    differences = np.array([b[item] - a[item] for item in items])
    added = _added_variance(differences, after - before, [cluster_of[i] for i in items], unseen)
    quantile = _quantile(corrections)
    mean_a, mean_b = (min(1.0, max(0.0, float(values.mean()))) for values in (before, after))
    diff, reach = mean_b - mean_a, quantile * math.sqrt(added)
    below, above = (math.hypot(plain.diff - end, reach) for end in (plain.low, plain.high))
    # So that p is below 5% exactly where the interval leaves out 0.
    statistic = quantile * abs(diff) / (below if diff > 0 else above)
    p = float(2 * stdtr(_degrees_of_freedom(corrections), -statistic))
    ends = {"low": max(-1.0, diff - below), "high": min(1.0, diff + above)}
    found = {"diff": diff, "p": p, "p_holm": p, "a": mean_a, "b": mean_b}
    return plain.model_copy(update={**found, **ends, "label_variance": added})


def labels_to_decide(
    seen: Contrast, corrections: tuple[Correction, Correction], contrasts: int = 1
) -> int | None:
    """About how many more labels, over both arms, would make this difference clear if it held.

    None where labels on every reply would not.
    """
    if not (seen.diff and seen.label_variance) or seen.note:
        return None

    def open_share(size: int) -> float:
        """The labels' variance is proportional to this, once each arm has `size` of them."""
        return sum(1 / min(max(size, c.sampled), c.judged) - 1 / c.judged for c in corrections)

    quantile = student(seen.clusters - 1, 1 - ALPHA / 2 / contrasts)
    room = (seen.diff / quantile) ** 2 - (seen.variance or 0) / seen.items
    step, most = 5, max(its.judged for its in corrections)
    for size in range(min(its.sampled for its in corrections) + step, most + step, step):
        if seen.label_variance * open_share(size) / open_share(0) < room:
            return sum(max(0, min(size, its.judged) - its.sampled) for its in corrections)
    return None


def _estimates(scores: Values, labels: Values, sampled: Flags) -> Values:
    """By row: what the score predicts, plus a sampled row's error for all that it stands for."""
    seen, truth = scores[sampled], labels[sampled]
    centred = seen - seen.mean()
    weight = (centred @ truth + _PRIOR_SPREAD) / (centred @ centred + _PRIOR_SPREAD)
    values = truth.mean() + min(1.0, max(0.0, weight)) * (scores - seen.mean())
    values[sampled] += (truth - values[sampled]) * len(scores) / len(seen)

    # The sample already stands for errors in the other rows, so chosen labels count only where
    # they show more errors than it predicts.
    errors, others = np.nan_to_num(labels - scores), len(scores) / len(seen) - 1
    total = values.sum()
    for sign in (1, -1):
        found = np.maximum(0, sign * errors)
        total += sign * max(0.0, found[~sampled].sum() - others * found[sampled].sum())
    known = np.nansum(labels)
    total = min(known + np.isnan(labels).sum(), max(known, total))
    return np.asarray(values + (total - values.sum()) / len(values))


def _added_variance(
    plain: Values, corrected: Values, clusters: Sequence[str], unseen: float
) -> float:
    _, members = numbered(clusters)
    added = cluster_spread(corrected, members) - cluster_spread(plain, members)
    return max(0.0, added) / len(plain) ** 2 + unseen


def _degrees_of_freedom(corrections: Sequence[Correction]) -> int:
    return max(1, min(its.sampled for its in corrections) - 2)


def _quantile(corrections: Sequence[Correction]) -> float:
    return student(_degrees_of_freedom(corrections), 1 - ALPHA / 2)
