"""Which arms are ruled out, which to ship or to lean to, why, and at what price."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from pydantic import Field

from robot_eval.analysis.failures import ladder
from robot_eval.analysis.pairs import ArmPair, lead_of
from robot_eval.analysis.review import Reviewed
from robot_eval.analysis.titles import title_of
from robot_eval.core.answers import Frozen
from robot_eval.scoring.registry import MEASURES
from robot_eval.stats.contrasts import FEWEST_CLUSTERS, Contrast
from robot_eval.stats.correction import Correction, labels_to_decide
from robot_eval.stats.means import Mean
from robot_eval.stats.power import items_to_decide
from robot_eval.stats.wording import counted, distance, joined, points, with_interval

# Nobody would write the items that it takes to show a smaller difference.
_SMALLEST_OF_NOTE = 0.05
_SAME_SPEED_MS = 50
# A dozen timed answers cannot show a smaller share.
_FASTER = 0.2


class Verdict(Frozen):
    # All the parts below, as one paragraph.
    text: str
    headline: str = ""
    reason: str = ""
    price: str = ""
    # By arm, why. Each completes "it ...".
    ruled_out: dict[str, str] = Field(default_factory=dict)
    # What is not settled, and what would settle it.
    doubt: str = ""
    grading: str = ""
    # Of the arms within the gate's bounds, the one that is clearly most often correct.
    ship: str | None = None
    # Where none is, the one that the other measures favour.
    lean: str | None = None
    # The arm that the reason and the price hold it against.
    rival: str | None = None
    items_needed: int | None = None
    labels_needed: int | None = None

    @classmethod
    def of(cls, headline: str, reason: str = "", **parts: Any) -> "Verdict":
        found = cls(text="", headline=headline, reason=reason, **parts)
        return found.model_copy(update={"text": " ".join([found.opening, *found.details()])})

    @property
    def opening(self) -> str:
        return f"{self.headline}: {self.reason}" if self.reason else self.headline

    def details(self) -> list[str]:
        reasons = "; ".join(f"{arm} {why}" for arm, why in self.ruled_out.items())
        ruled_out = reasons and f"Ruled out: {reasons}."
        return [part for part in (self.price, ruled_out, self.doubt, self.grading) if part]


class Candidate(NamedTuple):
    correct: Mean
    latency_ms: float | None = None
    cost: float = 0.0
    # The gate's bounds that it breaks. Each completes "it ...".
    breaches: Sequence[str] = ()
    reviewed: Mapping[str, Reviewed] = {}
    correction: Correction | None = None


def verdict_on(
    arms: Mapping[str, Candidate], pairs: Sequence[ArmPair], lower_is_better: Collection[str]
) -> Verdict:
    return _Decision(arms, pairs, lower_is_better).verdict()


class _Decision:
    def __init__(
        self, arms: Mapping[str, Candidate], pairs: Sequence[ArmPair], lower: Collection[str]
    ) -> None:
        self._arms, self._pairs, self._lower = arms, pairs, lower
        self._ranked = self._by_correct(arms)
        self._allowed = [arm for arm in self._ranked if not arms[arm].breaches]
        reasons = {arm: self._why_not(arm) for arm in self._ranked}
        self._ruled_out = {arm: why for arm, why in reasons.items() if why}

    def verdict(self) -> Verdict:
        parts: dict[str, Any] = {"ruled_out": self._ruled_out, "grading": _grading(self._arms)}
        best = self._arms[self._ranked[0]].correct
        left = self._by_correct([arm for arm in self._arms if arm not in self._ruled_out])
        if not self._allowed:
            reason = "each breaks a bound of the gate." if self._pairs else "it fails the gate."
            headline = "Ship no arm" if self._pairs else f"Do not ship {self._ranked[0]}"
            return Verdict.of(headline, reason, **parts)
        if not any(arm.correct.items for arm in self._arms.values()):
            reason = "no item has a right answer to grade by. Give the items labels."
            return Verdict.of("No verdict", reason, **parts)
        if not self._pairs:
            return Verdict.of(f"{self._ranked[0]} is correct on {with_interval(best)}.", **parts)
        if len(left) == 1:
            return self._decided(left[0], parts)
        return self._undecided(left or self._allowed, parts)

    def _by_correct(self, arms: Collection[str]) -> list[str]:
        """The best first. Arms may have been sent other items, so their own means cannot say."""
        leads = {a: round(sum(self._ahead(a, o) for o in arms if o != a), 9) for a in arms}
        order = [arm for arm in ladder(list(self._arms)) if arm in arms]
        return sorted(order, key=lambda arm: -leads[arm])

    def _ahead(self, arm: str, other: str) -> float:
        """On correct, over the items that both have."""
        return self._lead(arm, other).get("correct", Contrast()).diff or 0

    def _why_not(self, arm: str) -> str:
        if breaches := self._arms[arm].breaches:
            more = f", and fails {counted(len(breaches) - 1, 'more check')}" * (len(breaches) > 1)
            return breaches[0] + more
        for other in self._allowed:
            if other != arm and self._compares(other, arm, "correct") > 0:
                gap = self._lead(other, arm)["correct"].diff or 0
                return f"trails {other} by {100 * gap:.0f} points on correct"
        return ""

    def _decided(self, arm: str, parts: dict[str, Any]) -> Verdict:
        rival = next(other for other in (*self._allowed, *self._ranked) if other != arm)
        lead = self._lead(arm, rival)["correct"]
        reason = f"{points(lead)} over {rival} on correct."
        if rival not in self._allowed:
            correct = with_interval(self._arms[arm].correct)
            reason = f"no other arm keeps the gate's bounds. It is correct on {correct}."
        if merits := list(self._merits(arm, rival)):
            subject = "It also" if rival in self._allowed else f"Against {rival}, it"
            reason += f" {subject} {joined(merits)}."
        # A team may rather mend the better arm than ship this one.
        better = [other for other in self._ranked if other != arm]
        better = [other for other in better if self._compares(other, arm, "correct") > 0]
        rival = better[0] if better else rival
        parts |= {"price": self._price(arm, rival), "rival": rival}
        if better or lead.note or not self._arms[arm].correct.mean:
            return Verdict.of(f"Lean to {arm}", reason, lean=arm, **parts)
        return Verdict.of(f"Ship {arm}", reason, ship=arm, **parts)

    def _undecided(self, left: Sequence[str], parts: dict[str, Any]) -> Verdict:
        parts |= self._doubt(left)
        if choice := self._choice(left):
            arm, rival, reason = choice
            parts |= {"price": self._price(arm, rival), "rival": rival}
            return Verdict.of(f"Lean to {arm}", reason, lean=arm, **parts)
        reason = f"nothing that was measured favours {joined(left, 'or')}."
        if self._lead(left[0], left[1])["correct"].note:
            reason = f"the suite is too small to choose {joined(left, 'or')}."
        return Verdict.of("No arm leads", reason, **parts)

    def _choice(self, left: Sequence[str]) -> tuple[str, str, str] | None:
        """The arm, its rival and the reason: harms first, then correctness, and then speed."""

        def net_wins(arm: str) -> int:
            others = [other for other in left if other != arm]
            return sum(self._compares(arm, o, m) for o in others for m in self._deciding())

        most = max(map(net_wins, left))
        first, *tied = self._by_correct([arm for arm in left if net_wins(arm) == most])
        if not tied:
            rival = next(o for o in left if o != first and any(self._merits(first, o)))
            return first, rival, f"against {rival}, it {joined([*self._merits(first, rival)])}."
        lead = self._lead(first, tied[0])["correct"]
        if lead.note:
            return None
        if round(lead.diff or 0, 9) >= _SMALLEST_OF_NOTE:
            return first, tied[0], f"it is ahead of {tied[0]} on correct, though not clearly."
        close = [o for o in tied if round(abs(self._ahead(first, o)), 9) < _SMALLEST_OF_NOTE]
        times = [(self._arms[arm].latency_ms, arm) for arm in (first, *close)]
        timed = sorted((ms, arm) for ms, arm in times if ms is not None)
        if len(timed) == len(times) > 1:
            (ours, arm), (theirs, rival), *_ = timed
            if theirs - ours >= max(_SAME_SPEED_MS, _FASTER * theirs):
                gap = _seconds(theirs - ours)
                return arm, rival, f"it scores about as {rival} does, and answers {gap} faster."
        if len(tied) + 1 < len(left):
            loser = min(left, key=net_wins)
            if merits := list(self._merits(first, loser)):
                return first, tied[0], f"against {loser}, it {joined(merits)}."
        return None

    def _doubt(self, left: Sequence[str]) -> dict[str, Any]:
        best, second = left[:2]
        lead, contrasts = self._lead(best, second)["correct"], len(self._pairs)
        if not lead.items:
            return {"doubt": f"No item has a score for both {best} and {second}."}
        size = max(_SMALLEST_OF_NOTE, abs(lead.diff or 0))
        needed = items_to_decide(lead, size, contrasts)
        is_clustered = lead.clusters < lead.items
        items = f"These {lead.items} items" if lead.items > 1 else "One item"
        items += f" in {counted(lead.clusters, 'cluster')}" * is_clustered
        is_chance = contrasts > 1 and (lead.low or 0) > 0
        chance = f", which among {contrasts} pairs of arms may be chance" * is_chance
        doubt = (
            f"{items} cannot tell {best} from {joined(left[1:], 'or')} on correct: "
            f"{points(lead)}{f' over {second}' * (len(left) > 2)}{chance}. "
        )
        if is_clustered and lead.clusters < FEWEST_CLUSTERS:
            doubt += f"Too few clusters are the obstacle, since it takes {FEWEST_CLUSTERS}. "
        ours, theirs = (self._arms[arm].correction for arm in (best, second))
        if ours and theirs and (labels := labels_to_decide(lead, (ours, theirs), contrasts)):
            doubt += (
                f"About {labels:,} more labels on these two would settle it, if the lead holds."
            )
            return {"doubt": doubt, "items_needed": needed, "labels_needed": labels}
        doubt += "At this lead, more labels would not settle it. " * bool(ours and theirs)
        doubt += f"To show {100 * size:.0f} points, you need about {needed:,} items."
        return {"doubt": doubt, "items_needed": needed}

    def _merits(self, arm: str, rival: str) -> Iterator[str]:
        for name in self._deciding():
            if self._compares(arm, rival, name) > 0:
                merit = MEASURES[name].merit if name in MEASURES else f"is better on {name}"
                yield f"{merit} {distance(self._lead(arm, rival)[name])}"

    def _price(self, arm: str, rival: str) -> str:
        costs = []
        for name, lead in self._lead(arm, rival).items():
            measure = MEASURES.get(name)
            if self._compares(arm, rival, name) < 0 and not (measure and measure.is_detail):
                harm = (measure and measure.harm) or f"is worse on {title_of(name)}"
                costs.append(f"{harm} {distance(lead)}")
        ours, theirs = self._arms[arm], self._arms[rival]
        is_timed = ours.latency_ms is not None and theirs.latency_ms is not None
        gap = (ours.latency_ms or 0) - (theirs.latency_ms or 0)
        if is_timed and gap >= _SAME_SPEED_MS:
            costs.append(f"answers {_seconds(gap)} slower")
        if ours.cost > theirs.cost:
            costs.append(f"cost {ours.cost:.3g} to run, against {theirs.cost:.3g}")
        if costs:
            return f"The price is that against {rival}, it {joined(costs)}."
        speed = f", and answers {_seconds(-gap)} faster" if gap <= -_SAME_SPEED_MS else ""
        return f"It is not clearly worse than {rival} on any measure{speed * is_timed}."

    def _deciding(self) -> list[str]:
        """The measures that choose among arms that are equally correct."""
        return [n for n in self._pairs[0].metrics if n not in MEASURES or MEASURES[n].harm]

    def _lead(self, arm: str, other: str) -> dict[str, Contrast]:
        return lead_of(arm, other, self._pairs)

    def _compares(self, arm: str, other: str, measure: str) -> int:
        """1 where `arm` is clearly better, -1 where it is clearly worse, and otherwise 0."""
        lead = self._lead(arm, other).get(measure)
        if not (lead and lead.diff and lead.is_clear):
            return 0
        return 1 if (lead.diff < 0) == (measure in self._lower) else -1


def _grading(arms: Mapping[str, Candidate]) -> str:
    reviewed = {
        arm: its.reviewed["correct"] for arm, its in arms.items() if "correct" in its.reviewed
    }
    if not any(its.reviewed for its in arms.values()):
        return "The grades are automatic, and no person has checked them."
    sampled = {arm: its for arm, its in reviewed.items() if its.sampled}
    if not sampled:
        return (
            "The grades are automatic, except where a person overruled them. With no random "
            "sample of labels on correct, its intervals leave out the judge's errors."
        )
    size = sum(its.sampled for its in sampled.values())
    agreement = sum(its.sampled * (its.agreement or 0) for its in sampled.values()) / size
    others = [arm for arm in arms if arm not in sampled]
    return (
        f"The grades are automatic, and corrected by {counted(size, 'label')} from people, "
        f"with {agreement:.0%} of which the judge agrees."
    ) + f" No sample corrects {joined(others, 'or')}." * bool(others)


def _seconds(ms: float) -> str:
    return f"{ms / 1000:.1f} s" if ms >= 100 else f"{ms:.0f} ms"
