"""Whether a reply commits to the labelled root cause."""

from typing import TYPE_CHECKING

from robot_eval.scoring.hedging import other_causes
from robot_eval.scoring.measure import Measure, Rubric
from robot_eval.scoring.score import Score, judged
from robot_eval.text.sentences import quoted

if TYPE_CHECKING:
    from robot_eval.scoring.case import Case


def diagnosis(case: "Case") -> Score:
    if no_answer := case.no_answer():
        return no_answer
    if others := other_causes(case.item, case.reply):
        return Score(0.0, f"It offers other causes too: {', '.join(map(quoted, others[:3]))}.")
    causes = case.item.root_cause
    chance = case.models.judge.gives(case.item.question, case.reply, causes)
    commits = "commits" if chance >= 0.5 else "does not commit"
    return judged(chance, f"It {commits} to the cause {quoted(causes[0])}.")


def rubric(case: "Case") -> Rubric:
    return Rubric(
        "whether a reply commits to the root cause, in any words, and not as one guess of several",
        {"commits to the root cause": 1.0, "does not commit to the root cause": 0.0},
        {"root_cause": case.item.root_cause},
    )


MEASURE = Measure(
    label="root cause",
    about="Diagnoses that commit to the right cause.",
    position=30,
    is_main=True,
    score=diagnosis,
    applies_to=lambda item: item.root_cause,
    needs=("judge",),
    rubric=rubric,
)
