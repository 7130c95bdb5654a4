"""Numbers with units."""

import math
import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from robot_eval.commands.words import is_number, words_of

SPEED = "m/s"

_METRES = {
    r"m|met(?:re|er)s?": 1.0,
    r"cm|centimet(?:re|er)s?": 0.01,
    r"mm|millimet(?:re|er)s?": 0.001,
    r"km|kilomet(?:re|er)s?": 1000.0,
    r"miles?": 1609.344,
    r"ft|foot|feet": 0.3048,
    r"inch(?:es)?": 0.0254,
}
_SECONDS = {r"s|secs?|second": 1.0, r"min|minute": 60.0, r"h|hr|hour": 3600.0}
# Speeds come before lengths, since "m / s" starts with "m".
_UNITS = [
    (re.compile(rf"(?:{words})\b"), unit, factor)
    for words, unit, factor in [
        *(
            (f"(?:{length}) (?:/|per|an?|every) (?:{time})", SPEED, metres / seconds)
            for length, metres in _METRES.items()
            for time, seconds in _SECONDS.items()
        ),
        ("mps", SPEED, 1.0),
        ("kph|kmh|kmph", SPEED, 1 / 3.6),
        ("mph", SPEED, 0.44704),
        ("knots?", SPEED, 1852 / 3600),
        *((length, "m", metres) for length, metres in _METRES.items()),
    ]
]
UNIT_WORDS = frozenset(
    f"{prefix}{metre}{plural}"
    for prefix in ("", "centi", "milli", "kilo")
    for metre in ("metre", "meter")
    for plural in ("", "s")
) | {"per", "miles", "percent"}


class Quantity(NamedTuple):
    """A speed is in m/s and a length in m. A bare number has no unit."""

    value: float
    unit: str = ""

    def expressed_in(self, unit: str) -> float | None:
        """A bare number is taken to be in the unit that is asked for."""
        one, _ = read_quantity(["1", *words_of(unit)], [unit]) or (Quantity(1), 0)
        if self.unit not in ("", one.unit):
            return None
        return round(self.value / one.value if self.unit else self.value, 3)


def read_quantity(words: Sequence[str], own_units: Collection[str]) -> tuple[Quantity, int] | None:
    """The quantity that the words start with, and how many words it takes."""
    if not is_number(words[0]) or not math.isfinite(value := float(words[0])):
        return None
    rest = " ".join(words[1:5])
    for pattern, unit, factor in _UNITS:
        if found := pattern.match(rest):
            return Quantity(value * factor, unit), 1 + len(found[0].split())
    for unit in own_units:
        spelt = words_of(unit)
        if spelt and list(words[1 : 1 + len(spelt)]) == spelt:
            return Quantity(value, unit), 1 + len(spelt)
    return Quantity(value), 1
