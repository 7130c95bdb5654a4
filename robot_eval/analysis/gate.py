"""The gate's checks: floors, ceilings, and non-inferiority to a baseline."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal

from robot_eval.analysis.failures import ladder
from robot_eval.analysis.speed import Speed
from robot_eval.analysis.summary import ArmSummary, Summary
from robot_eval.core.answers import FAILED_OUTCOMES, Frozen
from robot_eval.core.decision_settings import GateSettings
from robot_eval.core.errors import ExitStatus, InputError
from robot_eval.core.settings import Settings
from robot_eval.core.validation import suggest
from robot_eval.stats.contrasts import Contrast
from robot_eval.stats.power import items_to_decide
from robot_eval.stats.wording import points

Result = Literal["pass", "inconclusive", "fail", "incomplete"]

_OTHER_MEASURES = (*Speed.model_fields, "peak_memory_mb", "graph_memory_mb", "failed", "cost")
# From the best to the worst.
_STATUS: dict[Result, ExitStatus] = {
    "pass": ExitStatus.DONE,
    "inconclusive": ExitStatus.INCONCLUSIVE,
    "fail": ExitStatus.CHECK_FAILED,
    "incomplete": ExitStatus.INCOMPLETE,
}
_SMALLEST_GAP = 0.01


class Check(Frozen):
    name: str
    result: Result
    text: str
    items_needed: int | None = None
    # Whether the estimate is worse than the margin allows, however wide its interval is.
    past_margin: bool = False


class Gate(Frozen):
    arm: str
    result: Result
    checks: tuple[Check, ...]
    notes: tuple[str, ...] = ()

    @classmethod
    def of(cls, arm: str, checks: Sequence[Check], notes: Sequence[str] = ()) -> "Gate":
        worst = max((check.result for check in checks), key=list(_STATUS).index)
        return cls(arm=arm, result=worst, checks=tuple(checks), notes=tuple(notes))

    @property
    def status(self) -> ExitStatus:
        return _STATUS[self.result]


def gated_arm(gate: GateSettings, run: Settings) -> str:
    """The named arm, or the one that would serve operators, or else the last."""
    arms = list(run.placements)
    if gate.arm and gate.arm not in arms:
        raise InputError(f"gate.arm: the run has no arm '{gate.arm}'. {suggest(gate.arm, arms)}")
    return gate.arm or (run.arm if run.arm in arms else ladder(arms)[-1])


def check_names(gate: GateSettings, measures: Collection[str]) -> None:
    """A mistyped bound must not pass for want of a measure."""
    known = [*measures, *_OTHER_MEASURES]
    if gate.measure not in measures:
        raise InputError(
            f"gate.measure: '{gate.measure}' is no score. {suggest(gate.measure, measures)}"
        )
    for name, bound in (*gate.floors.items(), *gate.ceilings.items()):
        if name not in known:
            raise InputError(f"gate: unknown measure '{name}'. {suggest(name, known)}")
        if (name in measures or name in ("failed", "same_as_batched")) and not 0 <= bound <= 1:
            raise InputError(f"gate: {name} is from 0 to 1, not {bound:g}. Write 80% as 0.8.")


def own_checks(gate: GateSettings, summary: Summary, arm: str) -> Iterator[Check]:
    """All that needs no baseline."""
    rows = f"The run has {summary.rows} of {summary.expected_rows} rows"
    if not summary.complete:
        yield Check(name="complete", result="incomplete", text=f"{rows}, and did not finish.")
        return
    yield Check(name="complete", result="pass", text=f"{rows}.")
    yield _replied(gate, summary.arms[arm])
    ceilings = {name: bound for name, bound in gate.ceilings.items() if name != "failed"}
    for name in gate.floors | ceilings:
        yield from unscored(gate, summary.arms[arm], name)
    for kind, sign, bounds in (("floor", 1, gate.floors), ("ceiling", -1, ceilings)):
        for name, bound in bounds.items():
            value = _measured(summary, summary.arms[arm], name)
            holds = value is not None and sign * round(value - bound, 9) >= 0
            found = "was not measured" if value is None else f"is {value:.4g}"
            yield Check(
                name=f"{name} {kind}",
                result="pass" if holds else "fail",
                text=f"{name} {found}, and its {kind} is {bound:g}.",
            )


def unscored(gate: GateSettings, arm: ArmSummary, measure: str) -> Iterator[Check]:
    """A figure from the few replies that could be scored says nothing of the others."""
    count, rows = arm.unscored.get(measure, 0), sum(arm.outcomes.values())
    if round(count / rows - gate.most_failed, 9) > 0:
        text = (
            f"{measure} could not be scored in {count} of {rows} rows, which is more than "
            f"the ceiling of failed, {gate.most_failed:g}. The rows give the reasons."
        )
        yield Check(name=f"{measure} scored", result="fail", text=text)


def no_worse(
    gate: GateSettings,
    change: Contrast,
    *,
    is_unchanged: bool,
    baseline_replied: bool,
    lower_is_better: bool,
) -> Check:
    name = f"{gate.measure} against the baseline"
    if not baseline_replied:
        text = "The baseline has no reply, so nothing can be worse. Give a run that worked."
        return Check(name=name, result="fail", text=text)
    if is_unchanged:
        return Check(name=name, result="pass", text="Unchanged: every reply equals the baseline's.")
    gain = change.reversed() if lower_is_better else change
    if gain.diff is None or gain.low is None or gain.high is None:
        return Check(name=name, result="fail", text=f"No item has {gate.measure} in both runs.")
    found = f"{gate.measure} moved by {points(change)}, and the margin is {100 * gate.margin:g}."
    if gain.low > -gate.margin and not gain.note:
        return Check(name=name, result="pass", text=found)
    past_margin = round(gain.diff + gate.margin, 9) < 0
    if gain.high < 0 and past_margin and not gain.note:
        return Check(name=name, result="fail", text=found, past_margin=True)
    # The distance to the bound that the interval has to clear, for the likelier result.
    gap = gain.diff + gate.margin if gain.diff > -gate.margin else -gain.diff
    needed = items_to_decide(gain, max(_SMALLEST_GAP, gap))
    text = f"{found} {gain.items} items cannot tell; you need about {needed:,}."
    return Check(
        name=name, result="inconclusive", text=text, items_needed=needed, past_margin=past_margin
    )


def _replied(gate: GateSettings, arm: ArmSummary) -> Check:
    failed, rows = _failed_rows(arm), sum(arm.outcomes.values())
    holds = failed < rows and round(failed / rows - gate.most_failed, 9) <= 0
    text = (
        f"failed is {failed / rows:.4g}, and its ceiling is {gate.most_failed:g}: "
        f"{failed} of {rows} rows have no reply."
    )
    never = " An arm that never replied passes no ceiling." * (failed == rows)
    return Check(name="failed ceiling", result="pass" if holds else "fail", text=text + never)


def _failed_rows(arm: ArmSummary) -> int:
    return sum(count for outcome, count in arm.outcomes.items() if outcome in FAILED_OUTCOMES)


def _measured(summary: Summary, arm: ArmSummary, name: str) -> float | None:
    if name in arm.scores:
        return arm.scores[name].mean
    derived = {
        "failed": _failed_rows(arm) / sum(arm.outcomes.values()),
        "cost": arm.spending.cost,
        "graph_memory_mb": summary.peaks.graph_memory_mb,
    }
    return derived[name] if name in derived else getattr(arm, name)
