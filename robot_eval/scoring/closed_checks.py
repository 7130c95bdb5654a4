"""What code can settle before the judge reads: numbers, units, versions, ids and arithmetic."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from robot_eval.text.arithmetic import comparison, derivation, operands, rounds_to
from robot_eval.text.sentences import sentences
from robot_eval.text.tokens import Token, content, keys, quantities, tokenise

if TYPE_CHECKING:
    from robot_eval.scoring.evidence import Excerpt

_IDENTIFIER = re.compile(r"\w+_\w+|\d+(?:\.\d+){2,}|\d+:1")
# Small plain numbers often count the things that a passage lists, so the judge reads them.
_COUNTS = range(1, 11)
# Each result is an operand for the next, so a long chain could reach any number.
_MAX_CALCULATED = 4
_MAX_COMPARISONS = 2
_NEAREST = 3
_ROUNDED = 0.05
_MAX_WORDS_BESIDE_VALUE = 3


class Reckoning(NamedTuple):
    # A number or an id that no source gives and that follows from none.
    unknown: str | None
    # Sums, conversions and comparisons in words, since the judge cannot calculate.
    working: Sequence[str]


def reckon(question: str, earlier: Sequence[str], claim: str, excerpt: "Excerpt") -> Reckoning:
    """A claim may build on the question and on the reply's `earlier` claims."""
    known = keys(question).union(*(source.keys for source in excerpt.sources))
    for token in content(claim):
        if _IDENTIFIER.fullmatch(token.key) and token.key not in known:
            return Reckoning(token.text.upper(), ())

    shown = [number for s in excerpt.statements for number in quantities(s.titled)]
    documented = [
        token
        for source in excerpt.sources
        for text in (source.title, *source.statements)
        for token in tokenise(text)
        if token.value is not None
    ]
    given = [number for text in (question, *earlier) for number in operands(text)]
    nearest = [statement.text for statement in excerpt.statements[:_NEAREST]]
    working, calculated = list(_comparisons(quantities(question), shown)), 0
    for number in quantities(claim):
        if same := [other for other in (*given, *shown) if rounds_to(other, number)]:
            if all(other.key != number.key for other in same):
                working.append(f"{same[0].text} is {number.text}.")
        elif calculated < _MAX_CALCULATED and (sum_ := _sum_for(number, given, nearest)):
            working.append(f"{sum_} = {number.text}.")
            calculated += 1
        elif not (
            _is_count(number) or number.denied or any(_is_near(number, d) for d in documented)
        ):
            return Reckoning(number.text, ())
        given.append(number)
    return Reckoning(None, list(dict.fromkeys(working)))


def lacking_value(question: str, reply: str, reference: str) -> str | None:
    """The value that a reference turns on, where the reply has other values only."""
    asked = quantities(question)
    wanted = [n for n in quantities(reference) if not any(map(n.agrees_with, asked))]
    said = [
        token for part in sentences(reply) for token in tokenise(part) if token.value is not None
    ]
    if not wanted or any(w.agrees_with(s) or rounds_to(w, s) for w in wanted for s in said):
        return None
    # A longer reference may give a value only as its reason: "No, the limit is 500 kg."
    words = [token.text for token in tokenise(reference) if not token.is_quantity]
    is_a_value = len(words) <= _MAX_WORDS_BESIDE_VALUE and not {"yes", "no"}.intersection(words)
    return wanted[0].text if said and is_a_value else None


def _is_near(number: Token, documented: Token) -> bool:
    """Whether a rounded figure is fair is for the judge to say."""
    is_alike = number.unit == documented.unit
    is_close = abs(number.amount - documented.amount) <= _ROUNDED * abs(documented.amount)
    return number.agrees_with(documented) or (is_alike and is_close and number.key.endswith("00"))


def _is_count(number: Token) -> bool:
    return number.unit is None and number.value in _COUNTS


def _sum_for(number: Token, given: Sequence[Token], nearest: Sequence[str]) -> str | None:
    """A question without numbers may still ask for the sum or difference of documented ones."""
    if _is_count(number) and not given:
        return None
    both = " ".join(nearest[:2])
    return derivation(number, given or operands(both), [*nearest, both])


def _comparisons(asked: Sequence[Token], shown: Sequence[Token]) -> Iterator[str]:
    found = (text for a in asked for s in shown if (text := comparison(a, s)))
    yield from list(dict.fromkeys(found))[:_MAX_COMPARISONS]
