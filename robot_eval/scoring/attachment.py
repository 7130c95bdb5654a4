"""Whether the sources give a number for the thing that a claim gives it for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from robot_eval.scoring.evidence import Source
from robot_eval.scoring.units import same_kind
from robot_eval.scoring.words import Token, content, keys

# How much a word says about a number: in its clause, its sentence, or only its heading.
_CLAUSE, _SENTENCE, _HEADING = 1.0, 0.6, 0.4
# A word that fits the other number's clause, and is at best in this one's heading.
_MARGIN = 0.55


class Mention(NamedTuple):
    number: Token
    statement: str
    subject: dict[str, float]


def mentions_in(sources: Sequence[Source]) -> list[Mention]:
    return [
        mention
        for source in sources
        for statement in source.statements
        for mention in mentions(statement, keys(source.title))
    ]


def mentions(statement: str, heading: set[str], *, leans: bool = False) -> Iterator[Mention]:
    """Each quantity, with the words that say what it measures.

    A statement that `leans` on its heading, as "It is 50 Hz" does, has no subject of its own.
    """
    tokens = content(statement)
    numbers = [token for token in tokens if token.is_quantity]
    for number in numbers:
        taken = {other.clause for other in numbers if _competes(number, other)} - {number.clause}
        subject = dict.fromkeys(heading, _CLAUSE if leans else _HEADING)
        for token in tokens:
            if not token.is_quantity and token.clause not in taken:
                weight = _CLAUSE if token.clause == number.clause else _SENTENCE
                subject[token.key] = max(weight, subject.get(token.key, 0))
        yield Mention(number, statement, subject)


def better_fit(claimed: Mention, documented: Sequence[Mention]) -> Mention | None:
    """A different value, which the sources give for the claim's subject."""

    def fit(mention: Mention) -> float:
        return sum(weight * mention.subject.get(key, 0) for key, weight in claimed.subject.items())

    same = [fit(mention) for mention in documented if claimed.number.agrees_with(mention.number)]
    # In "warns at 85 °C, not 95 °C" both values share every word.
    beside = [
        token for token in content(claimed.statement) if token.clause == claimed.number.clause
    ]
    rivals = [
        mention
        for mention in documented
        if _competes(claimed.number, mention.number)
        and not any(mention.number.agrees_with(token) for token in beside)
    ]
    best = max(rivals, key=fit, default=None)
    return best if best and fit(best) >= max(same, default=_CLAUSE) + _MARGIN else None


def _competes(first: Token, second: Token) -> bool:
    if first.unit is None or second.unit is None:
        return False
    return same_kind(first.unit, second.unit) and not first.agrees_with(second)
