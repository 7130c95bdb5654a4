"""Whether the model alone parsed an order rightly."""

from typing import TYPE_CHECKING

from robot_eval.scoring.commands import (
    NO_COMMAND,
    rightly_silent,
)
from robot_eval.scoring.measure import Measure
from robot_eval.scoring.score import Score

if TYPE_CHECKING:
    from robot_eval.scoring.case import Case


def command_raw(case: "Case") -> Score:
    answer = case.answer
    if answer.parse and not (answer.raw_parse or answer.own_calls):
        return Score(None, "The answer has no parse from the model alone.")
    if case.unasked_calls:
        return Score(0.0, case.unasked_calls)
    given = answer.raw_parse or NO_COMMAND
    return rightly_silent(case.item, answer, given) or case.match(given)


MEASURE = Measure(
    label="commands, model alone",
    about="The same orders, before the guard checks them against the site.",
    position=50,
    score=command_raw,
    applies_to=lambda item: item.parse,
)
