"""The share of the fields, in the label or the parse, on which both agree."""

from itertools import zip_longest
from typing import TYPE_CHECKING

from robot_eval.commands.equality import canonical
from robot_eval.core.answers import Command
from robot_eval.scoring.commands import (
    parses,
    should_dispatch,
)
from robot_eval.scoring.measure import Measure
from robot_eval.scoring.score import Score

if TYPE_CHECKING:
    from robot_eval.scoring.case import Case


def command_fields(case: "Case") -> Score:
    wanted, given = parses(case.item, case.answer)
    if case.match(given).value:
        return Score(1.0, "Every field is right.")
    pairs: list[tuple[Command, Command]] = list(
        zip_longest(map(canonical, wanted.commands), map(canonical, given.commands), fillvalue={})
    )
    agreed = [
        (name, right.get(name) == got.get(name))
        for right, got in pairs
        for name in right | got
        if name != "action"
    ]
    wrong = [name for name, agrees in agreed if not agrees]
    note = f"Wrong: {', '.join(dict.fromkeys(wrong))}." if wrong else "Only the action is wrong."
    return Score(1 - len(wrong) / len(agreed) if agreed else 0.0, note)


MEASURE = Measure(
    label="command fields",
    about="The fields of an order's commands that are right.",
    position=130,
    score=command_fields,
    applies_to=should_dispatch,
    is_detail=True,
)
