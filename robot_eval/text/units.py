"""The units of a robot's manuals and orders. pint knows their spellings and sizes."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

# pint also reads "has" as hectares and "pin" as picoinches, so only these count, by prefix.
_PREFIXES = {
    "meter": "micro milli centi kilo",
    "second": "micro milli",
    "gram": "milli kilo",
    "liter": "milli",
    "hertz": "kilo mega giga",
    "volt": "milli kilo",
    "ampere": "milli",
    "ampere_hour": "milli",
    "watt": "kilo",
    "watt_hour": "kilo",
    "newton": "kilo",
    "pascal": "kilo",
    "bar": "milli",
    "byte": "kilo mega giga tera",
} | dict.fromkeys(
    """minute hour day week month year inch foot mile pound kilos metric_ton gallon ohm lux knot
    percent degree radian degree_Celsius degree_Fahrenheit newton_meter meter_per_second
    mile_per_hour kilometer_per_hour revolutions_per_minute pound_force_per_square_inch""".split(),  # noqa: SIM905
    "",
)
_KNOWN = {(prefix, name) for name, given in _PREFIXES.items() for prefix in ("", *given.split())}
_DEFINITIONS = (
    "newton_meter = newton * meter = Nm = N_m = newton_metre",
    "kilos = kilogram = _ = kgs",
    "@alias ampere_hour = amp_hour",
    "@alias percent = per_cent",
    "@alias volt = VDC = VAC",
    "@alias kilometer_per_hour = kmh = kmph",
    "@alias degree_Celsius = centigrade",
)
# Symbols of pint's that in English are far more often words, or the name of a thing.
_WORDS = frozenset("a as As in In am um us US has mil mon B b d D t T M G S n".split())  # noqa: SIM905
_PIECE = r"(?:°|%|[^\W\d_]{1,20}(?:\^?2)?(?![^\W_]))"
_UNIT_WORDS = re.compile(rf"{_PIECE}(?:(?: ?/ ?|[ ·⋅-]|(?<=°)){_PIECE}){{0,4}}")
_WORD_END = re.compile(_PIECE)
_PER = re.compile(r" ?/ ?| (?:per|an?|each|every) ")


class Unit(NamedTuple):
    # The powers of pint's root units. Unlike its dimensions, these tell an angle from a share.
    dimension: frozenset[tuple[str, int]]
    factor: float
    offset: float = 0.0

    def times(self, other: "Unit", power: int = 1) -> "Unit":
        powers = dict(self.dimension)
        for root, exponent in other.dimension:
            powers[root] = powers.get(root, 0) + power * exponent
        dimension = frozenset(entry for entry in powers.items() if entry[1])
        return Unit(dimension, self.factor * other.factor**power)

    def amount(self, value: float) -> float:
        """The value in root units."""
        return value * self.factor + self.offset


PLAIN = Unit(frozenset(), 1.0)
PERCENT = Unit(frozenset(), 0.01)
METRE = Unit(frozenset({("meter", 1)}), 1.0)
SECOND = Unit(frozenset({("second", 1)}), 1.0)
ANGLE = frozenset({("radian", 1)})
TEMPERATURE = frozenset({("kelvin", 1)})


def leading_unit(text: str) -> tuple[Unit, int] | None:
    """The longest unit that the text starts with, and how many characters it takes."""
    start = _UNIT_WORDS.match(text)
    ends = [word.end() for word in _WORD_END.finditer(start[0])] if start else []
    for end in reversed(ends):
        if unit := unit_named(text[:end]):
            return unit, end
    return None


@lru_cache(maxsize=16384)
def unit_named(text: str) -> Unit | None:
    """Reads "m/s²", "metres per second", "N·m" and "degrees Celsius" alike."""
    above, *below = _PER.split(text)
    unit = _product(above)
    for name in below:
        divisor = _power(name)
        unit = unit and divisor and unit.times(divisor, -1)
    # In "20 minutes a day", the quantity is 20 minutes.
    return unit if unit and (unit.dimension or not below) else None


def same_kind(first: Unit, second: Unit) -> bool:
    """Whether both could measure one thing. Plain degrees may be an angle or a temperature."""
    if {first.dimension, second.dimension} == {ANGLE, TEMPERATURE}:
        return True
    return first.dimension == second.dimension and (first == PERCENT) == (second == PERCENT)


def _product(text: str) -> Unit | None:
    if scale := re.fullmatch(
        r"(?i)(?:° ?|deg(?:rees?)? )([cf])(?:elsius|entigrade|ahrenheit)?", text
    ):
        return _single(f"deg{scale[1].upper()}")
    return _single("degree" if text == "°" else re.sub("[ ·⋅-]", "_", text))


def _power(text: str) -> Unit | None:
    name = re.sub(r"(?:\^?2| squared)$", "", text)
    unit = _single(name)
    return unit.times(unit) if unit and name != text else unit


def _single(name: str) -> Unit | None:
    """People seldom keep the case of a symbol: mhz is MHz, and KG is kg."""
    if name in _WORDS or not re.fullmatch(r"[^\W\d]{1,30}|%", name):
        return None
    registry = unit_registry()
    for spelling, is_exact in (
        (name, True),
        (name, False),
        (name.lower(), False),
        (name.upper(), False),
    ):
        for prefix, unit, _ in registry.parse_unit_name(spelling, case_sensitive=is_exact):
            if (prefix, unit) in _KNOWN:
                zero, one = (registry.Quantity(x, prefix + unit).to_root_units() for x in (0, 1))
                return Unit(frozenset(one.unit_items()), one.m - zero.m, zero.m)
    return None


@cache
def unit_registry() -> Any:
    # Half a second, which a text without numbers is spared.
    import pint

    registry: Any = pint.UnitRegistry()
    for definition in _DEFINITIONS:
        registry.define(definition)
    return registry
