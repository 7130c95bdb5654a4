"""Reads what the model writes: one call per line, or `none`, or `unclear`."""

import re
from typing import NamedTuple

from robot_eval.commands.refusal import RefusalError

NONE = "none"
UNCLEAR = "unclear"
MAX_CALLS = 4
MAX_VALUE_CHARACTERS = 200

_CALL = re.compile(r"([\w-]+) ?\((.*)\)[.;,]?")
# A comma separates fields only before a name and '=', so free text may hold commas.
_FIELD = re.compile(r"(?:^|,) ?([\w-]+) ?=")


class UnreadableError(RefusalError):
    def __init__(self) -> None:
        super().__init__("I could not work out that order. Please say it another way.")


class WrittenCall(NamedTuple):
    action: str
    # By lower-case name, in the operator's words.
    values: dict[str, str]


def read_calls(notation: str) -> list[WrittenCall]:
    """Forgives code fences, quotes, spacing and letter case, which change no meaning."""
    lines = [
        " ".join(line.strip().strip("`").split())
        for line in notation.splitlines()
        if not re.fullmatch(r"\s*(```\w*)?", line.rstrip())
    ]
    only = " ".join(lines).lower().rstrip(".")
    if only == NONE:
        raise RefusalError("That is not an order, so nothing was sent.", "not_a_command")
    if only == UNCLEAR:
        raise RefusalError("No command can express that. What should be done right now?")
    if not 0 < len(lines) <= MAX_CALLS:
        raise UnreadableError
    return [_read_call(line) for line in lines]


def is_notation(text: str) -> bool:
    try:
        read_calls(text)
    except RefusalError:
        return text.strip() in (NONE, UNCLEAR)
    return True


def write_calls(calls: list[WrittenCall]) -> str:
    return "\n".join(
        f"{action}({', '.join(f'{name}={value}' for name, value in values.items())})"
        for action, values in calls
    )


def _read_call(line: str) -> WrittenCall:
    call = _CALL.fullmatch(line)
    if call is None:
        raise UnreadableError
    unnamed, *parts = _FIELD.split(call[2].strip())
    values = {
        name.lower(): value.strip(" ,\"'")
        for name, value in zip(parts[::2], parts[1::2], strict=True)
    }
    repeated = len(values) < len(parts) // 2
    if unnamed or repeated or any(len(value) > MAX_VALUE_CHARACTERS for value in values.values()):
        raise UnreadableError
    return WrittenCall(call[1], {name: value for name, value in values.items() if value})
