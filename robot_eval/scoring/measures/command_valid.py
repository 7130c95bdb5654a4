"""Whether an order that should dispatch gave any valid command."""

from typing import TYPE_CHECKING

from robot_eval.scoring.commands import (
    parses,
    should_dispatch,
)
from robot_eval.scoring.measure import Measure
from robot_eval.scoring.score import Score, verdict

if TYPE_CHECKING:
    from robot_eval.scoring.case import Case


def command_valid(case: "Case") -> Score:
    _, given = parses(case.item, case.answer)
    return verdict(given.status == "ok", f"The status is {given.status}.")


MEASURE = Measure(
    label="valid commands",
    about="Orders that gave a valid command, right or not.",
    position=110,
    score=command_valid,
    applies_to=should_dispatch,
    is_detail=True,
)
