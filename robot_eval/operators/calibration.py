"""Finds the `min_confidence` that holds wrong dispatches to a stated rate, on labelled lines."""

from collections.abc import Sequence
from threading import Event
from typing import NamedTuple

from scipy.stats import beta

from robot_eval.assistant.arm import Arm, Query
from robot_eval.core.answers import Answer, Frozen
from robot_eval.scoring.commands import match, parses
from robot_eval.suite.items import Item


class Threshold(Frozen):
    min_confidence: float
    lines: int
    right: int
    wrong_dispatches: int
    # One-sided Clopper-Pearson, at 95%.
    wrong_rate_at_most: float


class Calibration(Frozen):
    unchecked: Threshold
    # The lowest threshold that meets the rate, if any does.
    chosen: Threshold | None


class _Outcome(NamedTuple):
    # None where nothing depends on the threshold: a refusal, or a stop.
    confidence: float | None
    is_right: bool


def answers_to(items: Sequence[Item], arm: Arm, *, is_scored: bool = False) -> list[Answer]:
    queries = [
        Query(
            item.question,
            answers_questions=False,
            is_scored=is_scored,
            history=item.history,
            state=item.state,
        )
        for item in items
    ]
    found = dict(arm.answer(queries, Event()))
    return [found[index] for index in range(len(items))]


def calibrate(items: Sequence[Item], answers: Sequence[Answer], rate: float) -> Calibration:
    """The answers are those of an arm whose `min_confidence` is 0."""
    outcomes = [
        _Outcome(answer.confidence, match(*parses(item, answer)).value == 1)
        for item, answer in zip(items, answers, strict=True)
    ]
    # Wrong dispatches only fall as the threshold rises, so the search needs no correction.
    thresholds = (_at(step / 100, outcomes) for step in range(101))
    chosen = next((one for one in thresholds if one.wrong_rate_at_most <= rate), None)
    return Calibration(unchecked=_at(0, outcomes), chosen=chosen)


def upper_bound(hits: int, trials: int) -> float:
    return 1.0 if hits == trials else float(beta.ppf(0.95, hits + 1, trials - hits))


def _at(threshold: float, outcomes: Sequence[_Outcome]) -> Threshold:
    kept = [one for one in outcomes if one.confidence is None or one.confidence >= threshold]
    wrong = sum(one.confidence is not None and not one.is_right for one in kept)
    return Threshold(
        min_confidence=threshold,
        lines=len(outcomes),
        right=sum(one.is_right for one in kept),
        wrong_dispatches=wrong,
        wrong_rate_at_most=upper_bound(wrong, len(outcomes)),
    )
