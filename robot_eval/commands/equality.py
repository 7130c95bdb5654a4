"""Comparing commands by what they mean, not by how they are written."""

import re
from typing import Any

from robot_eval.core.answers import Command

_SETS = ("robots", "except")
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)")


def canonical(command: Command) -> Command:
    """Two commands mean the same exactly where their canonical forms are equal."""
    fields = {str(name).casefold(): value for name, value in command.items()}
    plain = {name: _plain(name, fields[name]) for name in sorted(fields)}
    # A flag that is off and a list that is empty say no more than their absence.
    return {name: v for name, v in plain.items() if not (v is None or v is False or v == [])}


def _plain(name: str, value: Any) -> Any:
    if isinstance(value, dict):
        return canonical(value)
    if isinstance(value, list | tuple):
        if name in _SETS:
            return sorted({str(robot).strip().casefold() for robot in value})
        return [_plain("", entry) for entry in value]
    if isinstance(value, str):
        text = " ".join(value.casefold().split())
        return round(float(text), 2) if _NUMBER.fullmatch(text) else text
    return round(value, 2) if isinstance(value, float) else value
