"""Whether a reply gives one of the reference answers."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz import fuzz

from robot_eval.scoring.models import Entailment
from robot_eval.scoring.recall import asserts
from robot_eval.scoring.score import Score
from robot_eval.scoring.text import quoted, sentences
from robot_eval.scoring.words import Token, content, keys
from robot_eval.suite.items import Item

# An answer that comes later than this is buried, and a long enough text would hold any answer.
_MAX_CHARS = 1500
_SAME_SPELLING = 84
_SAME_OPENING = 7
_MOST_WORDS = 0.5
_ENTAILED = 0.5
_SURELY_ENTAILED = 0.9
_NUMBER = r"\d[\d.]{0,12}(?: ?[^\s\d,]{1,7})?"
# "0.5, 0.6 or 0.7 m/s" commits to none of them.
_GUESSES = re.compile(rf"(?:{_NUMBER}(?:, | or )){{1,20}}{_NUMBER},? or {_NUMBER}")


class _Overlap(NamedTuple):
    # False where the reply denies the reference, or has another name or number in its place.
    is_compatible: bool
    # The share of the reference's words, beyond the question's, that the reply has.
    share: float
    # Whether a common word stands in place of one of them: perhaps a synonym, perhaps not.
    is_reworded: bool
    reference: str


def matches_reference(item: Item, reply: str, entailment: Entailment) -> Score:
    """Words settle the clear cases, and the entailment model the rest."""
    reply = _GUESSES.sub("several", reply[:_MAX_CHARS])
    is_compatible, share, is_reworded, reference = max(
        (_overlap(item.question, reference, reply) for reference in item.answers),
        key=lambda overlap: (overlap.is_compatible, overlap.share),
    )
    shown = quoted(reference)
    if not is_compatible:
        return Score(0.0, f"It differs from {shown}.")
    if share == 1:
        return Score(1.0, f"It gives {shown}.")
    if share >= _MOST_WORDS and not is_reworded:
        return Score(1.0, f"It gives most of {shown}, and nothing in place of the rest.")
    # The model cannot tell one unfamiliar name from another.
    if share or not all(word.is_capitalised for word in content(reference)):
        question = item.question.rstrip("?") + "?"
        said, meant = f"{question} {_nearest(reply, reference)}", f"{question} {reference}"
        if entailment.follows(said, meant) >= (_ENTAILED if share else _SURELY_ENTAILED):
            return Score(1.0, f"It implies {shown}.")
        if share and entailment.follows(meant, said) >= _ENTAILED:
            return Score(1.0, f"It is a shorter form of {shown}.")
    return Score(0.0, f"It does not give {shown}.")


def _overlap(question: str, reference: str, reply: str) -> _Overlap:
    if (
        asserts(reply, [reference])
        or _abbreviates(reference, reply)
        or _abbreviates(reply, reference)
    ):
        return _Overlap(True, 1.0, False, reference)
    asked, wanted, said = keys(question), content(reference), content(reply)
    telling = [word for word in wanted if word.key not in asked] or wanted
    missing = [word for word in telling if not any(_same(word, other, reply) for other in said)]
    familiar = asked | keys(reference)
    added = [word for word in said if word.key not in familiar]
    replaced = [
        (word, other)
        for word, other in _same_places(wanted, said)
        if word in missing and other in added
    ]
    numbers = [word for word in telling if _is_number(word)]
    has_capitals = any(word.is_capitalised for word in said)
    conflicts = (
        # A lone yes or no has no word to overlap with.
        not telling,
        bool(numbers) and all(number in missing for number in numbers),
        any(_is_other_number(word, other) for word in missing for other in added),
        any(_is_other_name(word, other, has_capitals) for word, other in replaced),
        any(word.key == other.key and other.denied for word in missing for other in said),
    )
    share = 1 - len(missing) / len(telling) if telling else 0.0
    is_reworded = any(not word.is_capitalised for word, _ in replaced)
    return _Overlap(not any(conflicts), share, is_reworded, reference)


def _same(word: Token, said: Token, reply: str) -> bool:
    if said.denied and not word.denied:
        return False
    if word.value is not None and word.unit and not said.unit:
        # "5" can stand for "5 seconds", but "5 screws" cannot.
        counts_things = re.search(rf"{re.escape(said.text)} [a-z]{{4}}", reply)
        return word.value == said.value and not counts_things
    if not (word.text.isalpha() and said.text.isalpha() and len(word.text) > 4):
        return word.agrees_with(said)
    return (
        word.agrees_with(said)
        or word.text[:_SAME_OPENING] == said.text[:_SAME_OPENING]
        or fuzz.ratio(word.text, said.text) >= _SAME_SPELLING
    )


def _abbreviates(short: str, long: str) -> bool:
    """EKF for Extended Kalman Filter, where the abbreviation is all of `short`."""
    letters = short.replace(".", "").strip()
    if not (letters.isalpha() and 2 <= len(letters) <= 6):
        return False
    initials = (w.text[0] if w.is_capitalised and not w.denied else " " for w in content(long))
    return letters.casefold() in "".join(initials).split()


def _same_places(wanted: Sequence[Token], said: Sequence[Token]) -> Iterator[tuple[Token, Token]]:
    """Pairs of words that stand on the same side of a word that both texts have."""
    for direction in (1, -1):
        for kept, word in pairwise(wanted[::direction]):
            for same, other in pairwise(said[::direction]):
                if same.key == kept.key and same.clause == other.clause:
                    yield word, other


def _is_number(word: Token) -> bool:
    return word.value is not None or word.key.isdecimal()


def _is_other_number(word: Token, other: Token) -> bool:
    """A year for a year, or a day for a day."""
    return _is_number(word) and _is_number(other) and (len(word.key) > 2) == (len(other.key) > 2)


def _is_other_name(word: Token, other: Token, has_capitals: bool) -> bool:
    """John Brown for John Smith, but not Dave or D. for David."""
    is_variant = (
        word.text[:3] == other.text[:3] or word.text[0] == other.text or other.text[0] == word.text
    )
    return word.is_capitalised and (other.is_capitalised or not has_capitals) and not is_variant


def _nearest(reply: str, reference: str) -> str:
    wanted = keys(reference)
    return max(sentences(reply), key=lambda text: len(wanted & keys(text)), default=reply)
