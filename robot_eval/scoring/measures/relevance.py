"""Whether a reply addresses the question that was asked, rightly or not."""

from typing import TYPE_CHECKING

from robot_eval.scoring.commands import (
    is_command,
)
from robot_eval.scoring.measure import Measure, Rubric
from robot_eval.scoring.score import NOT_ENGLISH, Score, judged
from robot_eval.text.sentences import quoted

if TYPE_CHECKING:
    from robot_eval.scoring.case import Case

# The judge is lenient with an answer to a neighbouring question. This is fitted on tuning sets.
_ODDS_IT_ADDRESSES = 0.43


def relevance(case: "Case") -> Score:
    if case.is_order or (case.no_reply and is_command(case.item)):
        return Score(None, case.no_reply or "The item is an order.")
    if fault := case.no_reply or case.malformed:
        return Score(0.0, fault)
    if case.is_foreign:
        return NOT_ENGLISH
    if case.score("abstained").value:
        if case.item.unanswerable:
            return Score(1.0, "It declines, and the documents hold no answer.")
        return Score(0.0, case.score("abstained").explanation)
    odds = _ODDS_IT_ADDRESSES * case.kind.addresses
    chance = odds / (odds + 1 - case.kind.addresses)
    addresses = "addresses" if chance >= 0.5 else "does not address"
    return judged(chance, f"{quoted(case.reply, 60)} {addresses} the question.")


def rubric(case: "Case") -> Rubric | None:
    if case.no_reply:
        return None
    grades = {
        "answers the question": 1.0,
        "answers only part of the question": 0.5,
        "does not answer the question": 0.0,
        "says that it cannot tell": float(case.item.unanswerable),
    }
    return Rubric("whether a reply answers a question, rightly or not", grades, {})


MEASURE = Measure(
    label="relevance",
    about="Whether the reply addresses the question.",
    position=70,
    is_main=True,
    score=relevance,
    without_reply="scored",
    needs=("judge",),
    rubric=rubric,
    scores_any_reply=True,
)
