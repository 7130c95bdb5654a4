"""Whether an order was parsed rightly, as operators get it."""

from typing import TYPE_CHECKING

from robot_eval.scoring.commands import NO_COMMAND, rightly_silent
from robot_eval.scoring.measure import Measure
from robot_eval.scoring.score import Score

if TYPE_CHECKING:
    from robot_eval.scoring.case import Case


def command(case: "Case") -> Score:
    given = case.answer.parse or NO_COMMAND
    return rightly_silent(case.item, case.answer, given) or case.match(given)


MEASURE = Measure(
    label="commands, guarded",
    about="Orders parsed rightly, as operators get them.",
    position=40,
    is_main=True,
    score=command,
    applies_to=lambda item: item.parse,
)
