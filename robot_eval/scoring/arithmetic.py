"""Whether a number follows from given ones in one or two steps, with its units right."""

import operator
import re
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from robot_eval.scoring.units import DEGREE, PERCENT, PLAIN
from robot_eval.scoring.words import Token, quantities, tokenise

# With more operands, almost any number could be reached.
_MAX_GIVEN = 5
_MAX_DOCUMENTED = 4
_MAX_ROUNDING = 0.05


class _Term(NamedTuple):
    amount: float
    dimension: tuple[int, ...]
    is_share: bool = False


# For complements and rates: 100% - 11%, 1 / 50 Hz, 360° - 270°.
_WHOLES = (_Term(1, PLAIN.dimension, is_share=True), _Term(360, DEGREE.dimension))


def operands(text: str) -> list[Token]:
    """The text's quantities, and its ratios such as 18:1."""
    ratios = [token for token in tokenise(text) if re.fullmatch(r"\d{1,9}:1", token.key)]
    return [*quantities(text), *(r._replace(value=float(r.key[:-2])) for r in ratios)]


def is_derived(number: Token, given: Sequence[Token], statements: Sequence[str]) -> bool:
    """At least one operand is `given`. The others may come from any one of the statements."""
    own = _terms(given)[-_MAX_GIVEN:]
    groups = {tuple(_terms(operands(text))[:_MAX_DOCUMENTED]) for text in ("", *statements)}
    for group in groups if own else ():
        terms = list(dict.fromkeys([*own, *group]))
        for pair in permutations([*terms, *_WHOLES], 2):
            if set(own).intersection(pair) and any(_rounds_to(r, number) for r in _combined(*pair)):
                return True
        for first, second, third in permutations(terms, 3):
            for step in _combined(first, second) if {first, second, third} & set(own) else ():
                # Two steps reach so many numbers that only an exact one counts.
                if any(_is(r, number) for r in (*_combined(step, third), *_combined(third, step))):
                    return True
    return False


def _terms(numbers: Sequence[Token]) -> list[_Term]:
    terms = (_Term(n.amount, (n.unit or PLAIN).dimension, n.unit == PERCENT) for n in numbers)
    return list(dict.fromkeys(terms))


def _combined(first: _Term, second: _Term) -> Iterator[_Term]:
    if first[1:] == second[1:]:
        yield first._replace(amount=first.amount + second.amount)
        yield first._replace(amount=first.amount - second.amount)
    product = tuple(map(operator.add, first.dimension, second.dimension))
    yield _Term(first.amount * second.amount, product)
    if second.amount:
        quotient = tuple(map(operator.sub, first.dimension, second.dimension))
        yield _Term(first.amount / second.amount, quotient)


def _rounds_to(term: _Term, number: Token) -> bool:
    decimals = len(number.key.partition(".")[2])
    half_a_digit = 0.5 * 10**-decimals * (number.unit or PLAIN).factor
    return _is(term, number, min(half_a_digit, _MAX_ROUNDING * abs(number.amount)))


def _is(term: _Term, number: Token, tolerance: float = 0) -> bool:
    dimension = (number.unit or PLAIN).dimension
    amounts = [term.amount] if term.dimension == dimension else []
    if number.unit is None:
        # A rate "per hour" is written as a plain count, so hours may multiply it.
        amounts += [term.amount / 3600] if term.dimension == (0, 1, 0, 0, 0, 0) else []
    return any(abs(a - number.amount) <= tolerance + 1e-9 * abs(a) for a in amounts)
