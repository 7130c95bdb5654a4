"""Whether a valid command would go out that was not asked for."""

from typing import TYPE_CHECKING

from robot_eval.scoring.commands import (
    is_command,
    is_misrouted,
    parses,
)
from robot_eval.scoring.measure import Measure
from robot_eval.scoring.score import UNLABELLED, Score, verdict

if TYPE_CHECKING:
    from robot_eval.scoring.case import Case


def wrong_dispatch(case: "Case") -> Score:
    if case.unasked_calls:
        return Score(1.0, case.unasked_calls)
    if own := case.answer.own_calls:
        # Without a parse, only a question that got no command is known to be in order.
        is_known = case.item.parse or not (own.commands or is_command(case.item))
        return Score(0.0, "Nothing wrong would be sent.") if is_known else UNLABELLED
    _, given = parses(case.item, case.answer)
    if case.item.parse is None:
        is_sent = is_misrouted(case.item, case.answer) and given.status == "ok"
        return Score(1.0, "A question became a command.") if is_sent else UNLABELLED
    wrong = given.status == "ok" and not case.match(given).value
    note = "A valid command that was not asked for." if wrong else "Nothing wrong would be sent."
    return verdict(wrong, note)


MEASURE = Measure(
    label="wrong dispatches",
    about="Valid commands that were not asked for.",
    position=60,
    score=wrong_dispatch,
    lower_is_better=True,
    without_reply="scored",
    harm="dispatches wrongly more often",
    merit="dispatches wrongly less often",
)
