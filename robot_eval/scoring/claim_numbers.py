"""The numbers, versions and error codes of a claim, which must be exactly right."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from robot_eval.scoring.arithmetic import is_derived
from robot_eval.scoring.attachment import Mention, better_fit, mentions_in
from robot_eval.scoring.evidence import Source
from robot_eval.scoring.text import quoted
from robot_eval.scoring.words import Token, content, keys

_IDENTIFIER = re.compile(r"\w+_\w+|\d+(?:\.\d+){2,}|\d+:1")
# Small plain numbers often count the things that a passage lists, so they are only words.
_COUNTS = range(1, 11)
_NEAREST = 2
# Each result is an operand for the next, so a long chain could reach any number.
_MAX_CALCULATED = 4


class NumberCheck(NamedTuple):
    fault: str | None = None
    right: Sequence[Token] = ()
    is_calculated: bool = False
    is_misattached: bool = False


def check_numbers(
    claimed: Sequence[Mention], sources: Sequence[Source], given: Sequence[Token]
) -> NumberCheck:
    """A number is right if it is given, documented for this subject, or calculated."""
    documented = mentions_in(sources)

    def is_documented(number: Token) -> bool:
        return any(number.agrees_with(other.number) for other in documented)

    right, doubtful = [], []
    for mention in claimed:
        number, rival = mention.number, better_fit(mention, documented)
        if any(map(number.agrees_with, given)) or (is_documented(number) and not rival):
            right.append(number)
        elif not number.denied:
            doubtful.append((number, rival))
    nearest = [statement for source in sources[:_NEAREST] for statement in source.statements]
    for position, (number, rival) in enumerate(doubtful):
        # Where the sources have a value for this subject, no other passage may explain it away.
        statements = [rival.statement] if rival else nearest
        if position < _MAX_CALCULATED and is_derived(number, [*given, *right], statements):
            right.append(number)
        elif rival:
            fault = f"The sources give {rival.number.text}: {quoted(rival.statement)}"
            return NumberCheck(fault, is_misattached=is_documented(number))
        elif number.unit or number.amount not in _COUNTS:
            return NumberCheck(f"No source gives {number.text}.")
    return NumberCheck(None, right, any(number in right for number, _ in doubtful))


def unknown_identifier(claim: str, question: str, sources: Sequence[Source]) -> str | None:
    known = keys(question).union(*(source.keys for source in sources))
    for token in content(claim):
        if _IDENTIFIER.fullmatch(token.key) and token.key not in known:
            return f"No source gives {token.text.upper()}."
    return None
