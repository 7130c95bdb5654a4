"""Whether the passages that a retrieval arm was shown held the answer."""

from typing import TYPE_CHECKING

from robot_eval.scoring.measure import Measure
from robot_eval.scoring.score import UNLABELLED, Score

if TYPE_CHECKING:
    from robot_eval.scoring.case import Case


def answer_retrieved(case: "Case") -> Score:
    # Reports read the registry, and are spared the models' libraries.
    from robot_eval.scoring.held import holds_answer

    if case.passages is None:
        return UNLABELLED
    return holds_answer(case.item, case.passages, case.models)


MEASURE = Measure(
    label="answer in the passages",
    about="Questions for which retrieval put the answer into the prompt.",
    position=100,
    score=answer_retrieved,
    applies_to=lambda item: item.labels and not (item.parse or item.unanswerable),
    without_reply="scored",
    needs=("judge", "embedder"),
)
