"""How a number follows from given ones in one or two steps, with its units right."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from robot_eval.text.tokens import Token, quantities, tokenise
from robot_eval.text.units import ANGLE, PERCENT, PLAIN, SECOND, TEMPERATURE, Unit

# With more operands, almost any number could be reached.
_MAX_GIVEN = 5
_MAX_DOCUMENTED = 4
_MAX_ROUNDING = 0.05


class _Term(NamedTuple):
    # The unit's factor is the whole amount.
    size: Unit
    written: str
    is_share: bool = False


# For complements and rates: 100% - 11%, 1 / 50 Hz, 360° - 270°.
_WHOLES = (_Term(PLAIN, "1", is_share=True), _Term(Unit(ANGLE, 6.283185307179586), "360°"))


def operands(text: str) -> list[Token]:
    """The text's quantities, and its ratios such as 18:1."""
    ratios = [token for token in tokenise(text) if re.fullmatch(r"\d{1,9}:1", token.key)]
    return [*quantities(text), *(r._replace(value=float(r.key[:-2])) for r in ratios)]


def derivation(number: Token, given: Sequence[Token], statements: Sequence[str]) -> str | None:
    """A sum that gives the number, such as "2 x 50 minutes".

    At least one operand is `given`. The others may come from any one of the statements.
    """
    own = _terms(given)[-_MAX_GIVEN:]
    documented = (tuple(_terms(operands(text))[:_MAX_DOCUMENTED]) for text in ("", *statements))
    groups = [list(dict.fromkeys([*own, *group])) for group in dict.fromkeys(documented) if own]
    for terms in groups:
        for pair in permutations([*terms, *_WHOLES], 2):
            for result in _combined(*pair) if set(own).intersection(pair) else ():
                if _is(result, number, _rounding(number)):
                    return result.written
    for terms in groups:
        for first, second, third in permutations(terms, 3):
            for step in _combined(first, second) if {first, second, third} & set(own) else ():
                part = step._replace(written=f"({step.written})")
                # Two steps reach so many numbers that only an exact one counts.
                for result in (*_combined(part, third), *_combined(third, part)):
                    if _is(result, number):
                        return result.written
    return None


def rounds_to(exact: Token, number: Token) -> bool:
    """Whether `number` is `exact`, or is it in another unit and to fewer digits."""
    if exact.unit and number.unit and exact.unit != number.unit:
        is_near = abs(exact.amount - number.amount) <= _rounding(number)
        return exact.agrees_with(number) or (
            is_near and exact.unit.dimension == number.unit.dimension
        )
    return exact.agrees_with(number)


def comparison(first: Token, second: Token) -> str | None:
    """Says in words how two quantities of one kind compare."""
    if not (first.unit and second.unit and first.unit.dimension == second.unit.dimension):
        return None
    if first.agrees_with(second):
        return f"{first.text} equals {second.text}." if first.key != second.key else None
    return (
        f"{first.text} is {'more' if first.amount > second.amount else 'less'} than {second.text}."
    )


def _size(number: Token) -> Unit:
    """Temperatures are reckoned on their own scale, so that a difference is a temperature too."""
    unit = number.unit or PLAIN
    return Unit(unit.dimension, (number.value or 0) * unit.factor)


def _terms(numbers: Sequence[Token]) -> list[_Term]:
    terms = {(_size(n), n.unit == PERCENT): n.text for n in numbers}
    return [_Term(size, written, is_share) for (size, is_share), written in terms.items()]


def _combined(first: _Term, second: _Term) -> Iterator[_Term]:
    a, b = first.size, second.size
    if (a.dimension, first.is_share) == (b.dimension, second.is_share):
        for sign, amount in (("+", a.factor + b.factor), ("-", a.factor - b.factor)):
            written = f"{first.written} {sign} {second.written}"
            yield _Term(Unit(a.dimension, amount), written, first.is_share)
    yield _Term(a.times(b), f"{first.written} x {second.written}")
    if b.factor:
        yield _Term(a.times(b, -1), f"{first.written} / {second.written}")


def _rounding(number: Token) -> float:
    decimals = len(number.key.partition(".")[2])
    half_a_digit = 0.5 * 10**-decimals * (number.unit or PLAIN).factor
    return min(half_a_digit, _MAX_ROUNDING * abs(_size(number).factor))


def _is(term: _Term, number: Token, tolerance: float = 0) -> bool:
    wanted, (dimension, amount, _) = _size(number), term.size
    amounts = [amount] if dimension == wanted.dimension else []
    if number.unit is None and dimension == SECOND.dimension:
        # A rate "per hour" is written as a plain count, so hours may multiply it.
        amounts.append(amount / 3600)
    if dimension == TEMPERATURE and wanted.dimension == ANGLE:
        amounts.append(amount * (number.unit or PLAIN).factor)
    return any(abs(a - wanted.factor) <= tolerance + 1e-9 * abs(a) for a in amounts)
