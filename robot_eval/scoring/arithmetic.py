"""Whether a number follows from given ones in one or two steps, with its units right."""

import operator
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from robot_eval.scoring.units import PERCENT, PLAIN
from robot_eval.scoring.words import Token

# With more operands, almost any number could be reached.
_MAX_GIVEN = 6
_MAX_DOCUMENTED = 6
_MAX_ROUNDING = 0.05


class _Term(NamedTuple):
    amount: float
    dimension: tuple[int, ...]
    is_share: bool = False


def is_derived(number: Token, given: Sequence[Token], documented: Sequence[Token]) -> bool:
    """`given` are in the question or the reply. One more operand may come from the documents."""
    own = _terms(given)[-_MAX_GIVEN:]
    if not own:
        return False
    others = [term for term in _terms(documented) if term not in own][:_MAX_DOCUMENTED]
    # The whole, for complements and rates: 100% - 11%, or 1 / 50 Hz.
    whole = _Term(1, PLAIN.dimension, is_share=True)
    pairs = [
        pair for pair in permutations([*own, *others, whole], 2) if pair[0] in own or pair[1] in own
    ]
    for first, second in pairs:
        for step in _combined(first, second):
            if _rounds_to(step, number):
                return True
            if whole in (first, second):
                continue
            for third in own:
                results = (*_combined(step, third), *_combined(third, step))
                if third not in (first, second) and any(_is(r, number) for r in results):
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
