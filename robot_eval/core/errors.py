"""How a command ends."""

from enum import IntEnum


class ExitStatus(IntEnum):
    DONE = 0
    CHECK_FAILED = 1
    BAD_INPUT = 2
    INCOMPLETE = 3
    INCONCLUSIVE = 4


class InputError(Exception):
    """Something that the user can put right. The message is one line: the cause, then the fix."""


def first_line(error: BaseException) -> str:
    """What a library's error has to say, short enough for a message of ours."""
    return str(error).strip().partition("\n")[0] or type(error).__name__
