"""The notation as a Lark grammar, to which llguidance holds the model."""

import json
from collections.abc import Sequence

from robot_eval.commands.notation.calls import MAX_CALLS, NONE, UNCLEAR, WrittenCall, write_calls
from robot_eval.commands.site.actions import Action
from robot_eval.commands.site.site import Site

# Values are free, or the grammar would force an unknown robot into the nearest known one.
# A comma ends a value. Free text may hold commas, so it is read a piece at a time.
_VALUES = r"""
WORDS: /[^\s(),=][^\n(),=]*/
PIECE: /[^\s(),=]+/
free_text: PIECE ((" " | ", " | ",") PIECE)*
"""
_VALUE_BY_TYPE = {"flag": '("true" | "false")', "text": "free_text"}


def order_grammar(site: Site) -> str:
    """Fields come in the declared order, and any may be left out, so that none is invented."""
    calls = [f"call_{number}" for number in range(len(site.actions))]
    rules = [
        f'start: "{NONE}" | "{UNCLEAR}" | call ("\\n" call){{0,{MAX_CALLS - 1}}}',
        f"call: {' | '.join(calls)}",
        *(_rule(call, action) for call, action in zip(calls, site.actions, strict=True)),
    ]
    return "\n".join(rules) + _VALUES


def choice_grammar(choices: Sequence[Sequence[WrittenCall]]) -> str:
    """One call of each choice in turn, unless the model declines."""
    calls = (
        " | ".join(json.dumps(write_calls([call]), ensure_ascii=False) for call in choice)
        for choice in choices
    )
    in_turn = ' "\\n" '.join(f"({alternatives})" for alternatives in calls)
    return f'start: "{NONE}" | "{UNCLEAR}" | {in_turn}'


def _rule(call: str, action: Action) -> str:
    fields = [
        f'"{name}" "=" {_VALUE_BY_TYPE.get(field.type, "WORDS")}'
        + (' (", " "except" "=" WORDS)?' if field.type == "target" else "")
        for name, field in action.fields.items()
    ]
    # One alternative for each field that can come first, since it has no comma before it.
    starts = [
        " ".join([first, *(f'(", " {later})?' for later in fields[number + 1 :])])
        for number, first in enumerate(fields)
    ]
    arguments = f"({' | '.join(starts)})? " if starts else ""
    return f'{call}: "{action.name}(" {arguments}")"'
