"""Numbers with units."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from robot_eval.commands.words import is_number, words_of
from robot_eval.text.units import METRE, SECOND, leading_unit

SPEED = "m/s"
PERCENT = ("%", "percent")

_NAMES = {METRE.dimension: "m", METRE.times(SECOND, -1).dimension: SPEED}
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
    known, end = leading_unit(rest) or (None, 0)
    if known and known.dimension in _NAMES:
        return Quantity(value * known.factor, _NAMES[known.dimension]), 1 + len(rest[:end].split())
    for unit in own_units:
        spelt = words_of(unit)
        if spelt and list(words[1 : 1 + len(spelt)]) == spelt:
            return Quantity(value, unit), 1 + len(spelt)
    return Quantity(value), 1
