"""A workbook's number as its cell shows it, since the keyword 1.50 is stored as 1.5."""

import re
from decimal import Decimal

from robot_eval.suite.tables.table import Cell, Unreadable

# Excel keeps this many, and puts zeros in place of the rest.
_MAX_DIGITS = 15
_COLOUR_OR_PADDING = re.compile(r"\[[A-Za-z]+\d*\]|\[\$-[^\]]*\]|[_*].")
_CURRENCY = re.compile(r"\[\$([^\]-]+)[^\]]*\]")
_LITERAL = r"""(?:"[^"]*"|\\.|[-+$€£¥%() ])*"""
_FORMAT = re.compile(
    rf"(?P<before>{_LITERAL})"
    r"(?:(?P<general>(?i:general)|@)|(?P<whole>[#0,]*[#0])(?:\.(?P<decimals>0*#*))?)"
    rf"(?P<after>{_LITERAL})"
)


def shown_number(value: float, number_format: str) -> Cell:
    if not abs(value) < 10**_MAX_DIGITS:
        return Unreadable(
            f"a number cell keeps only {_MAX_DIGITS} digits. Format it as Text, and type it again."
        )
    positive, *others = number_format.split(";")
    section = others[0] if others and value < 0 else positive
    parts = _FORMAT.fullmatch(_CURRENCY.sub(r'"\1"', _COLOUR_OR_PADDING.sub("", section)))
    if parts is None:
        return Unreadable(
            f"the number format {number_format!r} hides what was typed. "
            "Format the cell as Text, and type it again."
        )
    number = Decimal(f"{abs(value):.{_MAX_DIGITS}g}")
    if "%" in re.sub(r'"[^"]*"|\\.', "", section):
        number = number.scaleb(2)
    digits = f"{number:f}" if parts["general"] else _digits(number, parts)
    before, after = (re.sub(r'"|\\(.)', r"\1", parts[side]) for side in ("before", "after"))
    sign = "-" if value < 0 and not others else ""
    return f"{sign}{before}{digits}{after}".strip()


def _digits(number: Decimal, parts: re.Match[str]) -> str:
    pattern = parts["decimals"] or ""
    rounded = number.scaleb(len(pattern)).to_integral_value("ROUND_HALF_UP").scaleb(-len(pattern))
    whole, _, decimals = f"{rounded:{',' if ',' in parts['whole'] else ''}f}".partition(".")
    decimals = decimals.rstrip("0").ljust(pattern.count("0"), "0")
    return f"{whole.zfill(parts['whole'].count('0'))}.{decimals}".removesuffix(".")
