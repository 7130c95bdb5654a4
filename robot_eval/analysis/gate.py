"""The gate's result, and its check of non-inferiority to a baseline."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from robot_eval.analysis.bounds import Check, Result
from robot_eval.analysis.failures import ladder
from robot_eval.analysis.overlap import Overlap
from robot_eval.analysis.results import ArmScores
from robot_eval.analysis.summary import Summary
from robot_eval.core.answers import Frozen
from robot_eval.core.decision_settings import GateSettings
from robot_eval.core.errors import ExitStatus, InputError
from robot_eval.core.settings import Settings
from robot_eval.core.validation import suggest
from robot_eval.stats.contrasts import FEWEST_CLUSTERS, Contrast
from robot_eval.stats.power import items_to_decide
from robot_eval.stats.wording import counted, points

# From the best to the worst.
_STATUS: dict[Result, ExitStatus] = {
    "pass": ExitStatus.DONE,
    "inconclusive": ExitStatus.INCONCLUSIVE,
    "fail": ExitStatus.CHECK_FAILED,
    "incomplete": ExitStatus.INCOMPLETE,
}
_SMALLEST_GAP = 0.01


class Gate(Frozen):
    arm: str
    result: Result
    checks: tuple[Check, ...]
    notes: tuple[str, ...] = ()
    # These three are None without a baseline. The first two hold questions by their items' ids.
    broke: dict[str, str] | None = None
    fixed: dict[str, str] | None = None
    overlap: Overlap | None = None

    @classmethod
    def of(cls, arm: str, checks: Sequence[Check], **more: Any) -> "Gate":
        worst = max((check.result for check in checks), key=list(_STATUS).index)
        return cls(arm=arm, result=worst, checks=tuple(checks), **more)

    @property
    def status(self) -> ExitStatus:
        return _STATUS[self.result]


def gated_arm(gate: GateSettings, run: Settings) -> str:
    """The named arm, or the one that would serve operators, or else the last."""
    arms = list(run.placements)
    if gate.arm and gate.arm not in arms:
        raise InputError(f"gate.arm: the run has no arm '{gate.arm}'. {suggest(gate.arm, arms)}")
    return gate.arm or (run.arm if run.arm in arms else ladder(arms)[-1])


def own_checks(summary: Summary, arm: str) -> list[Check]:
    """All that needs no baseline."""
    rows = f"The run has {summary.rows} of {summary.expected_rows} rows"
    if not summary.complete:
        return [Check(name="complete", result="incomplete", text=f"{rows}, and did not finish.")]
    return [Check(name="complete", result="pass", text=f"{rows}."), *summary.bounds[arm]]


def enough_in_common(overlap: Overlap) -> Iterator[Check]:
    """A pass on a remnant of the baseline says little of the rest."""
    rest = len(overlap.removed) + len(overlap.edited)
    if rest > overlap.common:
        text = (
            f"Only {overlap.common} of the baseline's {overlap.common + rest} items are still in "
            "the suite unchanged. Make a new baseline."
        )
        yield Check(name="items in common", result="inconclusive", text=text)


def no_worse(
    gate: GateSettings,
    before: ArmScores,
    after: ArmScores,
    items: Collection[str],
    cluster_of: Mapping[str, str],
    *,
    lower_is_better: bool,
) -> Check:
    name = gate.against_baseline
    change = after.minus(before, gate.measure, cluster_of, items)
    if change.diff is None:
        return Check(name=name, result="fail", text=f"No item has {gate.measure} in both runs.")
    gain = change.reversed() if lower_is_better else change
    found = f"{gate.measure} moved by {points(change)}, and the margin is {100 * gate.margin:g}."
    result, diff = _result(gain, gate.margin), gain.diff or 0
    past_margin = round(diff + gate.margin, 9) < 0
    if result != "inconclusive":
        return Check(name=name, result=result, text=found, past_margin=past_margin)
    # The distance to the bound that the interval has to clear, for the likelier result.
    gap = diff + gate.margin if diff > -gate.margin else -diff
    needed = items_to_decide(gain, max(_SMALLEST_GAP, gap))
    clusters = math.ceil(needed * gain.clusters / gain.items)
    obstacle = f"{counted(gain.items, 'item')} cannot tell; you need about {needed:,}."
    if gain.clusters < gain.items:
        apart = after.minus(before, gate.measure, {item: item for item in items}, items)
        would_tell = _result(apart.reversed() if lower_is_better else apart, gate.margin) != result
        lying = f"{gain.items} items lie in {counted(gain.clusters, 'cluster')}"
        advice = f"you need about {clusters:,} clusters, or {needed:,} items in such clusters."
        obstacle = f"These {lying}, and cannot tell; {advice}"
        if would_tell or gain.clusters < FEWEST_CLUSTERS:
            obstacle = (
                f"Too few clusters are the obstacle: these {lying}, and items of one cluster "
                f"count as little more than one. Add items on other facts; {advice}"
            )
    if gain.label_variance:
        obstacle += " Samples of labels correct both runs, so more labels would narrow it too."
    return Check(
        name=name,
        result=result,
        text=f"{found} {obstacle}",
        items_needed=needed,
        clusters_needed=clusters,
        past_margin=past_margin,
    )


def _result(gain: Contrast, margin: float) -> Result:
    if gain.note or gain.diff is None or gain.low is None or gain.high is None:
        return "inconclusive"
    if gain.low > -margin:
        return "pass"
    return "fail" if gain.high < 0 and round(gain.diff + margin, 9) < 0 else "inconclusive"
