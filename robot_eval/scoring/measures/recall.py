"""The share of an item's keywords that a reply asserts."""

from typing import TYPE_CHECKING

from robot_eval.scoring.keywords import found_keywords, mentions
from robot_eval.scoring.measure import Measure
from robot_eval.scoring.score import Score

if TYPE_CHECKING:
    from robot_eval.scoring.case import Case


def recall(case: "Case") -> Score:
    expected, found = case.item.expected, found_keywords(case.item, case.reply)
    notes = [
        keyword[0] + (" (denied)" if mentions(case.reply, keyword) else "")
        for keyword in expected
        if keyword not in found
    ]
    missing = f" Missing: {', '.join(notes)}." if notes else ""
    return Score(len(found) / len(expected), f"{len(found)} of {len(expected)} keywords.{missing}")


MEASURE = Measure(
    label="keyword recall",
    about="Expected keywords that the reply asserts.",
    position=20,
    is_main=True,
    score=recall,
    applies_to=lambda item: item.expected,
)
