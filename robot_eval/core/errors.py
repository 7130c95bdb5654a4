"""How a command ends."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum

from robot_eval.core.redaction import hidden_in_error


class ExitStatus(IntEnum):
    DONE = 0
    CHECK_FAILED = 1
    BAD_INPUT = 2
    INCOMPLETE = 3
    INCONCLUSIVE = 4


class InputError(Exception):
    """Something that the user can put right. The message is one line: the cause, then the fix."""


class DiskError(Exception):
    """A run's folder cannot be written to. What is in it stays whole."""


def refusal(error: InputError | DiskError) -> ExitStatus:
    """Says why a command ends, and gives its status."""
    print(f"robot-eval: {hidden_in_error(str(error))}", file=sys.stderr)
    return ExitStatus.INCOMPLETE if isinstance(error, DiskError) else ExitStatus.BAD_INPUT


def first_line(error: BaseException) -> str:
    """What a library's error has to say, short enough for a message of ours."""
    return hidden_in_error(str(error)).strip().partition("\n")[0] or type(error).__name__


@contextmanager
def reading_zipped(where: object, kind: str, suffix: str) -> Iterator[None]:
    """A damaged Office file raises whatever its zip or XML runs into."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        raise InputError(
            f"{where} is not a readable {kind} ({first_line(error)}). "
            f"Save it again as {suffix}, without a password."
        ) from error
