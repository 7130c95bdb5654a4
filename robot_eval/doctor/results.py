"""What a check makes of its measurements."""

from typing import NamedTuple

from robot_eval.report.doctor import Level

_QUOTED_CHARACTERS = 60


class Result(NamedTuple):
    level: Level
    measured: str
    fix: str = ""


def by_share(bad: int, total: int, *, fault_from: float, measured: str, fix: str) -> Result:
    """Any at all is a warning."""
    if not bad:
        return Result("ok", measured)
    return Result("fault" if bad >= fault_from * total else "warning", measured, fix)


def quoted(text: str) -> str:
    line = " ".join(text.split())
    return f"'{line[:_QUOTED_CHARACTERS]}{'...' if len(line) > _QUOTED_CHARACTERS else ''}'"
