"""Which arm to ship, or how many items it would take to tell."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from robot_eval.analysis.failures import ladder
from robot_eval.analysis.results import ArmScores
from robot_eval.core.answers import Frozen
from robot_eval.core.decision_settings import ScorerSettings
from robot_eval.scoring.registry import MEASURES
from robot_eval.stats.contrasts import Contrast, contrast, with_holm
from robot_eval.stats.means import mean_of
from robot_eval.stats.power import items_to_decide
from robot_eval.stats.wording import points, with_interval

# Nobody would write the items that it takes to show a smaller difference.
_SMALLEST_OF_NOTE = 0.05
_HARMS = {name: measure.harm for name, measure in MEASURES.items() if measure.harm}
_SAME_SPEED_MS = 50


class ArmPair(Frozen):
    """`after` minus `before`. Within a measure, `p_holm` is corrected for all pairs of arms."""

    before: str
    after: str
    metrics: dict[str, Contrast]


class Verdict(Frozen):
    text: str
    # The arm that is clearly more often correct than every other.
    ship: str | None = None
    items_needed: int | None = None


def all_pairs(scores: Mapping[str, ArmScores], cluster_of: Mapping[str, str]) -> list[ArmPair]:
    arms = list(combinations(ladder(list(scores)), 2))
    found: list[dict[str, Contrast]] = [{} for _ in arms]
    for measure in dict.fromkeys(measure for arm in scores.values() for measure in arm.draws):
        means = {name: arm.by_item(measure) for name, arm in scores.items()}
        family = with_holm([contrast(means[a], means[b], cluster_of) for a, b in arms])
        for contrasts, one in zip(found, family, strict=True):
            contrasts[measure] = one
    return [ArmPair(before=a, after=b, metrics=m) for (a, b), m in zip(arms, found, strict=True)]


def verdict_on(
    scores: Mapping[str, ArmScores],
    cluster_of: Mapping[str, str],
    pairs: Sequence[ArmPair],
    latency_ms: Mapping[str, float | None],
    scorers: Mapping[str, ScorerSettings],
) -> Verdict:
    means = {name: mean_of(arm.by_item("correct"), cluster_of) for name, arm in scores.items()}
    best, *others = sorted(ladder(list(means)), key=lambda name: -(means[name].mean or 0))
    if not means[best].items:
        return Verdict(text="No verdict: no item has a score for `correct`, which needs a label.")
    if not others:
        return Verdict(text=f"{best} is correct on {with_interval(means[best])}.")
    leads = {other: _lead(best, other, pairs) for other in others}
    if close := [other for other in others if not leads[other]["correct"].is_clear]:
        return _undecided(best, close, leads[close[0]]["correct"], len(pairs))
    second = others[0]
    lead = leads[second]
    speed = _speed(latency_ms[best], latency_ms[second])
    own = {name: f"is worse on {name}" for name, its in scorers.items() if its.lower_is_better}
    harms = [
        f" But it {harm}: {points(lead[measure])}."
        for measure, harm in (_HARMS | own).items()
        if measure in lead and lead[measure].is_clear and (lead[measure].diff or 0) > 0
    ]
    text = f"Ship {best}: {points(lead['correct'])} over {second}{speed}.{''.join(harms)}"
    return Verdict(text=text, ship=best)


def _lead(best: str, other: str, pairs: Sequence[ArmPair]) -> dict[str, Contrast]:
    [pair] = [pair for pair in pairs if {pair.before, pair.after} == {best, other}]
    return {name: c if pair.after == best else c.reversed() for name, c in pair.metrics.items()}


def _undecided(best: str, close: Sequence[str], lead: Contrast, contrasts: int) -> Verdict:
    size = max(_SMALLEST_OF_NOTE, lead.diff or 0)
    needed = items_to_decide(lead, size, contrasts)
    clustered = f" in {lead.clusters} clusters" if 1 < lead.clusters < lead.items else ""
    items = f"These {lead.items} items{clustered}" if lead.items > 1 else "One item"
    chance = f", which among {contrasts} pairs of arms may be chance" if (lead.low or 0) > 0 else ""
    return Verdict(
        text=(
            f"{items} cannot tell {best} from {' or '.join(close)}: "
            f"{best} is at {points(lead)} over {close[0]}"
            f"{chance if contrasts > 1 else ''}. "
            f"To show {100 * size:.0f} points, you need about {needed:,} items."
        ),
        items_needed=needed,
    )


def _speed(ours_ms: float | None, theirs_ms: float | None) -> str:
    if ours_ms is None or theirs_ms is None:
        return ""
    gap = ours_ms - theirs_ms
    if abs(gap) < _SAME_SPEED_MS:
        return ", about as fast"
    return f", {abs(gap) / 1000:.1f} s {'slower' if gap > 0 else 'faster'}"
