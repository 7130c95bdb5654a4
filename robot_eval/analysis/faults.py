"""Faults of the set-up, which lower a score without saying anything of the model."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import combinations

from robot_eval.core.answers import FAILED_OUTCOMES
from robot_eval.core.hashes import hash_of
from robot_eval.core.plans import ArmPlan
from robot_eval.core.records import Row
from robot_eval.scoring.commands import is_command, is_misrouted, was_parsed
from robot_eval.scoring.own import SCORER_FAILED
from robot_eval.scoring.registry import MEASURES
from robot_eval.suite.items import Item

_KINDS = {
    "failed": "got no reply",
    "truncated": "got cut off",
    "misrouted": "got routed as an order",
    "overflow": "lost passages",
    "miss": "did not get the right passage",
}
_FIXES = {
    "truncated": "were cut off. Raise max_tokens.",
    "misrouted": "were questions taken for orders. If you have no orders, set takes_orders=false.",
    "overflow": "lost passages to fit. Raise context_tokens, or use the thorough recipe.",
}
_OF_ANY_REPLY = [name for name, measure in MEASURES.items() if measure.scores_any_reply]
_TELLING_SHARE = 1 / 3
# Two models may well agree on fewer replies than these.
_TELLING_REPLIES = 8


class SetupFaults:
    """Of one arm."""

    def __init__(self) -> None:
        self._rows: Counter[str] = Counter()
        self._errors: dict[str, Counter[str]] = defaultdict(Counter)
        self._scorer_errors: dict[str, Counter[str]] = defaultdict(Counter)
        self._count = self._wrong = 0
        self._explained: Counter[str] = Counter()
        # By measure, the replies that should have a score and have none.
        self.unscored: Counter[str] = Counter()
        self._broken_rules: list[str] = []
        self.replies = 0
        # Of all replies, in whatever order they came.
        self.fingerprint = 0

    def add(self, row: Row, item: Item) -> None:
        found = {
            "failed": row.outcome in FAILED_OUTCOMES,
            "truncated": row.outcome == "truncated",
            "misrouted": is_misrouted(item, row),
            "overflow": any(call.dropped_passages for call in row.trace.calls),
            "miss": row.retrieval_fault == "miss",
        }
        kinds = [kind for kind, holds in found.items() if holds]
        self._count += 1
        if own := row.own_calls:
            self._broken_rules += (own.broken_rules + own.broken_earlier)[:1]
        self._rows.update(kinds)
        if row.scores.get("correct") == 0:
            self._wrong += 1
            self._explained.update(kinds[:1])
        if found["failed"]:
            self._errors[row.outcome][row.trace.error or ""] += 1
        elif outputs := [call.written for call in row.trace.calls]:
            self.replies += 1
            self.fingerprint ^= int(hash_of(row.item, row.draw, outputs), 16)
        for measure, explanation in row.explanations.items():
            if explanation.startswith(SCORER_FAILED):
                self._scorer_errors[measure][explanation] += 1
                self.unscored[measure] += not found["failed"]
        if not (found["failed"] or is_command(item) or was_parsed(row)):
            self.unscored.update(name for name in _OF_ANY_REPLY if row.scores.get(name, 0) is None)

    def warnings(self) -> Iterator[str]:
        for outcome, errors in sorted(self._errors.items()):
            [(cause, _)] = errors.most_common(1)
            yield f"{errors.total()} of {self._count} rows ended as '{outcome}'. {cause}".strip()
        if broken := self._broken_rules:
            yield (
                f"{len(broken)} of {self._count} rows have a call that breaks a site rule, "
                f"such as: {min(broken)}"
            )
        for kind, fix in _FIXES.items():
            if self._rows[kind]:
                yield f"{self._rows[kind]} of {self._count} rows {fix}"
        for measure, errors in self._scorer_errors.items():
            first = next(iter(errors))
            yield f"{errors.total()} of {self._count} rows have no '{measure}'. {first}"
        if (explained := self._explained.total()) and explained >= _TELLING_SHARE * self._wrong:
            counts = ", ".join(f"{n} {_KINDS[kind]}" for kind, n in self._explained.most_common())
            yield (
                f"the set-up, not the model, may explain {explained} of {self._wrong} wrong rows "
                f"({counts}). Run robot-eval doctor."
            )


def twins(faults: Mapping[str, SetupFaults], plan: Callable[[str], ArmPlan]) -> Iterator[str]:
    """Arms that should have other weights, and that never differ by a letter."""
    for (first, its), (second, others) in combinations(faults.items(), 2):
        are_same = its.replies >= _TELLING_REPLIES and its.fingerprint == others.fingerprint
        if are_same and plan(first).weights_hash != plan(second).weights_hash:
            yield (
                f"{first} and {second} gave the same {its.replies} replies. "
                "If one has an adapter, it may be off. Run robot-eval doctor."
            )
