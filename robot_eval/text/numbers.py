"""Numbers as people write them: in words or digits, with any separator and any minus sign."""

import re
from decimal import Decimal

from text_to_num import alpha2digit  # type: ignore[import-untyped, unused-ignore]

from robot_eval.text.units import unit_named

NUMBER = (
    r"(?:(?<![^\s(=:~])-)?"
    r"(?:[1-9]\d{0,2}(?:(?:,\d{3}){1,9}|(?: \d{3}){1,9}(?![-.,:]?\d))(?:\.\d{1,30})?(?!\d)"
    r"|\d{1,30}(?:[.,]\d{1,30})?|(?<![^\s-])\.\d{1,30})"
)

NUMERAL = (
    r"(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|"
    r"(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)"
)
_SPELT_NUMBER = re.compile(
    rf"\b{NUMERAL}(?:[ -](?:(?:point )?{NUMERAL}|(?:hundred|thousand)(?: and {NUMERAL})?))*\b",
    re.IGNORECASE,
)
_POWER_OF_TEN = re.compile(
    r"(?<![\d.])(?:(?P<factor>\d{1,9}(?:\.\d{1,9})?) ?[x\u00d7*] ?)?10\^(?P<exponent>-?\d\d?)\b"
)
_PARTS = {"half": 2, "third": 3, "quarter": 4}
_AND_A_HALF = re.compile(r"(?<![\d.])(\d{1,9}) and a half\b")
_PART_OF_UNIT = re.compile(
    r"\b(?:a |(?P<count>[123]) )?(?P<part>half|third|quarter)s? (?:of )?an? (?=(?P<unit>[a-z]+))",
    re.IGNORECASE,
)
# Hyphens and minus signs of every kind. The longer dashes also part clauses.
HYPHENS = (
    "\u00ad\u02d7\u058a\u05be\u1400\u1806\u2010-\u2012\u2043\u2212\u2796\u2e17\u2e1a\u2e40\u2e5d"
    "\u30a0\U00010d6e\U00010ead"
)
DASHES = "\u2013-\u2015\u2053\u2500\u2501\u2e3a\u2e3b\u301c\u3030\u30fc"
# A dash that touches the word before it joins an id or a range, or makes a pause.
_SIGN = re.compile(rf"(?<![^\s(=:~])[{HYPHENS}{DASHES}](?=\.?\d)")
_BELOW_ZERO = re.compile(r"(?<![\d.-])(\d[\d.]{0,9} ?(?:°|degrees?) ?[A-Za-z]{0,10}?) ?below 0\b")
_SIGN_IN_WORDS = re.compile(r"(?<![\d%] )(?<!or )\b(?:minus|negative) (?=\d)", re.IGNORECASE)


def with_plain_signs(text: str) -> str:
    """Gives each negative number a plain hyphen for its sign."""
    return _BELOW_ZERO.sub(r"-\1", _SIGN_IN_WORDS.sub("-", _SIGN.sub("-", text)))


def in_digits(text: str) -> str:
    text = re.sub(r"(?i)\ba (?=hundred\b|thousand\b)", "one ", text)
    text = _SPELT_NUMBER.sub(lambda words: spelt_in_digits(words[0]), text)
    text = _POWER_OF_TEN.sub(_multiplied_out, text)
    return _PART_OF_UNIT.sub(_as_decimal, _AND_A_HALF.sub(r"\1.5", text))


def spelt_in_digits(number_words: str) -> str:
    return str(alpha2digit(number_words.lower(), "en", 0))


def _multiplied_out(power: re.Match[str]) -> str:
    return f"{Decimal(power['factor'] or 1).scaleb(int(power['exponent'])):f}"


def _as_decimal(part: re.Match[str]) -> str:
    """Half a metre is a quantity, and half a pallet is not."""
    value = int(part["count"] or 1) / _PARTS[part["part"].lower()]
    return f"{value:.8g} " if unit_named(part["unit"]) else part[0]


def value_of(number: str) -> float:
    """A comma or a space before three digits parts thousands, and another comma is a point."""
    return float(re.sub(r"(?<=\d)(?<!^0)[, ](?=\d{3}(?!\d))", "", number).replace(",", "."))
