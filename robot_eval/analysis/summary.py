"""What `summary.json` holds."""

from pydantic import Field

from robot_eval.analysis.attendance import RobotSummary
from robot_eval.analysis.bounds import Check
from robot_eval.analysis.evidence import EvidenceUsed
from robot_eval.analysis.failures import Change, Remedy
from robot_eval.analysis.pairs import ArmPair
from robot_eval.analysis.review import Reviewed
from robot_eval.analysis.speed import Speed
from robot_eval.analysis.verdict import Verdict
from robot_eval.core.answers import Frozen
from robot_eval.core.plans import EngineChoice
from robot_eval.core.records import (
    Record,
    Vitals,
)
from robot_eval.stats.draws import Consistency
from robot_eval.stats.means import Mean

Scores = dict[str, Mean]


class Spending(Frozen):
    """Retries are included. Tokens count even where the reply was a stored one."""

    calls: int = 0
    stored_calls: int = 0
    retries: int = 0
    tokens: int = 0
    cost: float = 0.0


class ArmSummary(Speed):
    """Speed is never pooled. In a fleet, the arm's own figures are those of its slowest robot."""

    by_robot: dict[str, Speed]
    description: str
    identity: str
    # None where the model is not on this machine.
    engine: EngineChoice | None
    spending: Spending
    scores: Scores
    by_category: dict[str, Scores]
    by_difficulty: dict[str, Scores]
    by_tag: dict[str, Scores]
    without_leaked: Scores
    # None unless the arm made several draws that could differ.
    consistency: Consistency | None
    # Counts of rows.
    outcomes: dict[str, int]
    failures: dict[str, int]
    retrieval_faults: dict[str, int]
    # By measure, the replies that should have a score and have none.
    unscored: dict[str, int] = Field(default_factory=dict)
    # Items that it was not sent, since they are orders and it may be live.
    left_out: int = 0
    best_item: str | None
    worst_item: str | None
    # Of the process that hosts all the arms, while this one was answering.
    peak_memory_mb: float | None


class Summary(Record):
    complete: bool
    rows: int
    expected_rows: int
    suite: str
    # None in a summary that was stored without it.
    evidence: EvidenceUsed | None = None
    lower_is_better: tuple[str, ...] = ()
    verdict: Verdict
    arms: dict[str, ArmSummary]
    # By arm and measure, where people labelled replies. In `arms`, labels only overrule their rows.
    reviewed: dict[str, dict[str, Reviewed]] = Field(default_factory=dict)
    # By arm, its checks against the gate's bounds. An incomplete run has none.
    bounds: dict[str, list[Check]] = Field(default_factory=dict)
    pairs: list[ArmPair]
    changes: list[Change]
    remedies: list[Remedy]
    leaked: dict[str, str]
    robots: dict[str, RobotSummary]
    ignored_messages: dict[str, int]
    # Of the machine that conducted the run.
    peaks: Vitals
    warnings: list[str]

    def mean(self, arm: str, measure: str) -> Mean:
        """The best estimate, which is the reviewed one where there is one."""
        return self.reviewed.get(arm, {}).get(measure) or self.arms[arm].scores.get(measure, Mean())
