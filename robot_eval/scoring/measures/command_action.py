"""Whether an order's commands have the right actions."""

from typing import TYPE_CHECKING

from robot_eval.scoring.commands import (
    parses,
    should_dispatch,
    steps,
)
from robot_eval.scoring.measure import Measure
from robot_eval.scoring.score import Score, verdict

if TYPE_CHECKING:
    from robot_eval.scoring.case import Case


def command_action(case: "Case") -> Score:
    if case.item.state and (whole := case.score("command")).value:
        return whole
    right, got = (
        sorted({str(command.get("action")) for command in steps(parse)})
        for parse in parses(case.item, case.answer)
    )
    return verdict(right == got, f"Expected {', '.join(right)}, got {', '.join(got) or 'none'}.")


MEASURE = Measure(
    label="command actions",
    about="Orders whose commands have the right actions.",
    position=120,
    score=command_action,
    applies_to=should_dispatch,
    is_detail=True,
)
