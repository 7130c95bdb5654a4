"""The units of a robot's manuals, in the ways that people write them."""

import re
from typing import NamedTuple


class Unit(NamedTuple):
    # Powers of length, time, mass, current, temperature and angle.
    dimension: tuple[int, ...]
    factor: float


def _unit(factor: float, m: int = 0, s: int = 0, kg: int = 0, a: int = 0, k: int = 0) -> Unit:
    return Unit((m, s, kg, a, k, 0), factor)


PLAIN = _unit(1)
PERCENT = _unit(0.01)
CELSIUS = _unit(1, k=1)
SECOND = _unit(1, s=1)
DEGREE = Unit((0, 0, 0, 0, 0, 1), 1)
# It has an offset, so it is kept as a kind of its own and never converted.
_FAHRENHEIT = _unit(1, k=2)
_RADIAN = 57.29578

_METRES = r"met(?:re|er)s?"
_PER = r" ?(?:/|per|a|each|every) ?"
_SECONDS = r"(?:seconds?|secs?|s)"

# Longer spellings come before those that they start with.
_SPELLINGS = {
    rf"(?:m|{_METRES}){_PER}{_SECONDS}(?:\^?2| squared|/s| per second)": _unit(1, m=1, s=-2),
    rf"(?:m|{_METRES}){_PER}{_SECONDS}|mps": _unit(1, m=1, s=-1),
    rf"(?:cm|centi{_METRES}){_PER}{_SECONDS}": _unit(0.01, m=1, s=-1),
    rf"(?:mm|milli{_METRES}){_PER}{_SECONDS}": _unit(0.001, m=1, s=-1),
    rf"(?:km|kilo{_METRES}){_PER}(?:hour|hr?)|km?ph": _unit(1 / 3.6, m=1, s=-1),
    rf"miles{_PER}hour|mph": _unit(0.44704, m=1, s=-1),
    rf"(?:radians?|rad){_PER}{_SECONDS}": Unit((0, -1, 0, 0, 0, 1), _RADIAN),
    rf"(?:degrees?|deg|°){_PER}{_SECONDS}": Unit((0, -1, 0, 0, 0, 1), 1),
    rf"n[·⋅. -]m|(?-i:N)m|newton[ -]?{_METRES}": _unit(1, m=2, s=-2, kg=1),
    r"(?:° ?|degrees? |deg )(?:c|celsius|centigrade)|celsius": CELSIUS,
    r"(?:° ?|degrees? |deg )(?:f|fahrenheit)|fahrenheit": _FAHRENHEIT,
    r"degrees?|deg|°": DEGREE,
    r"%|per ?cent": PERCENT,
    rf"mm|milli{_METRES}": _unit(0.001, m=1),
    rf"cm|centi{_METRES}": _unit(0.01, m=1),
    rf"km|kilo{_METRES}": _unit(1000, m=1),
    rf"(?-i:m)|{_METRES}": _unit(1, m=1),
    r"miles?": _unit(1609.344, m=1),
    r"feet|foot|ft": _unit(0.3048, m=1),
    r"inch(?:es)?": _unit(0.0254, m=1),
    r"ms|milliseconds?": _unit(0.001, s=1),
    _SECONDS: SECOND,
    r"minutes?|mins?": _unit(60, s=1),
    r"hours?|hrs?|h": _unit(3600, s=1),
    r"days?": _unit(86_400, s=1),
    r"weeks?": _unit(604_800, s=1),
    r"hz|hertz|times (?:a|per) second": _unit(1, s=-1),
    r"khz|kilohertz": _unit(1e3, s=-1),
    r"mhz|megahertz": _unit(1e6, s=-1),
    r"ghz|gigahertz": _unit(1e9, s=-1),
    r"kgs?|kilo(?:gram)?s?": _unit(1, kg=1),
    r"(?-i:g)|grams?": _unit(0.001, kg=1),
    r"lbs?": _unit(0.45359237, kg=1),
    r"v|volts?": _unit(1, m=2, s=-3, kg=1, a=-1),
    r"mv|millivolts?": _unit(0.001, m=2, s=-3, kg=1, a=-1),
    r"wh|watt[ -]hours?": _unit(3600, m=2, s=-2, kg=1),
    r"kwh|kilowatt[ -]hours?": _unit(3.6e6, m=2, s=-2, kg=1),
    r"w|watts?": _unit(1, m=2, s=-3, kg=1),
    r"kw|kilowatts?": _unit(1000, m=2, s=-3, kg=1),
    r"ah|amp(?:ere)?[ -]hours?": _unit(3600, s=1, a=1),
    r"(?-i:A)|amp(?:ere)?s?": _unit(1, a=1),
    r"mb|megabytes?": _unit(1e6),
    r"gb|gigabytes?": _unit(1e9),
    r"tb|terabytes?": _unit(1e12),
}

UNIT_PATTERN = "(?i:" + "|".join(_SPELLINGS) + r")(?![^\W_])"
_PATTERNS = {re.compile(spelling, re.IGNORECASE): unit for spelling, unit in _SPELLINGS.items()}


def unit_named(text: str) -> Unit | None:
    return next((unit for pattern, unit in _PATTERNS.items() if pattern.fullmatch(text)), None)


def same_kind(first: Unit, second: Unit) -> bool:
    """Whether both could measure one thing. Plain degrees may be an angle or a temperature."""
    if {first, second} in ({DEGREE, CELSIUS}, {DEGREE, _FAHRENHEIT}):
        return True
    if first.dimension == second.dimension == PLAIN.dimension:
        return (first == PERCENT, first == PLAIN) == (second == PERCENT, second == PLAIN)
    return first.dimension == second.dimension
