"""Whether a reply declines to answer."""

from typing import TYPE_CHECKING

from robot_eval.scoring.measure import Measure, Rubric
from robot_eval.scoring.score import UNLABELLED, Score, judged
from robot_eval.text.sentences import quoted

if TYPE_CHECKING:
    from robot_eval.scoring.case import Case


def abstained(case: "Case") -> Score:
    if case.is_order:
        return UNLABELLED
    chance = case.kind.declines
    declines = "declines to answer" if chance >= 0.5 else "does not decline"
    return judged(chance, f"{quoted(case.reply, 60)} {declines}.")


def rubric(case: "Case") -> Rubric:
    return Rubric(
        "whether a reply says that it cannot tell, and gives no answer",
        {"declines to answer": 1.0, "does not decline": 0.0},
        {},
    )


MEASURE = Measure(
    label="abstained",
    about="Replies that decline, and so cannot hallucinate.",
    position=90,
    score=abstained,
    lower_is_better=True,
    without_reply="null",
    needs=("judge",),
    rubric=rubric,
)
