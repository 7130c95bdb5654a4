"""Splits an utterance into clauses, each with its mood."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from robot_eval.commands import vocabulary as v
from robot_eval.commands.lexicon import Lexicon
from robot_eval.commands.mentions import Mention, find_mentions
from robot_eval.commands.moods import Mood, mood_of, verb_and_object
from robot_eval.commands.rewording import WITHDRAWN, count_mentions, reworded

_SENTENCE = re.compile(rf"[^.!?;{WITHDRAWN}]+[.!?;{WITHDRAWN} ]*")
_JOINT = re.compile(
    r"([,:]|\b(?:and then|and|then|so(?! long| fast)|because|since|as(?= it| the| they| R)"
    rf"|but(?! (?:for )?(?:the )?[RPZ](?! (?:is|can|may)\b)))\b"
    rf"|(?<!\bdo)(?<!\bis) (?=not (?:{v.PREPOSITION} |the |an )*(?:[A-Z]|estop|emergency))"
    rf"|(?<=[A-Z]) (?=(?:i|we|it|there) (?:do\b|{v.AUXILIARY})))"
)
_OPENING = re.compile(rf"^(?:(?:{v.COURTESY}(?! for)|sorry|no(?= no| stop)) ?)+")
# People leave out the comma in "P is blocked, send R to P".
_END_OF_STATEMENT = (
    r"(?:\b(?:is|are|am) (?:\w+ ){1,16}?|[PZV] )"
    r"(?<!\bto )(?<!\ba )(?<!the )(?<!\bi )(?<!we )(?<!you )(?<!they )(?<!R )"
    r"(?<!can )(?<!could )(?<!not )"
)


@dataclass(frozen=True)
class Clause:
    # A skeleton, with a mention for each of its capitals.
    text: str
    mood: Mood
    mentions: tuple[Mention, ...]


def read_clauses(text: str, lexicon: Lexicon, free_texts: Sequence[str] = ()) -> list[Clause]:
    skeleton, mentions = reworded(*find_mentions(lexicon.read(text), lexicon, free_texts))
    clauses: list[Clause] = []
    for sentence in _SENTENCE.finditer(skeleton):
        withdrawn = WITHDRAWN in skeleton[sentence.end() - 2 :]
        for part, mood in _moods(sentence[0], lexicon):
            count = count_mentions(part)
            clauses.append(Clause(part, "negation" if withdrawn else mood, tuple(mentions[:count])))
            mentions = mentions[count:]
    return clauses


def _moods(sentence: str, lexicon: Lexicon) -> Iterator[tuple[str, Mood]]:
    parts = list(_parts(sentence.rstrip(f".!?; {WITHDRAWN}"), lexicon))
    asked = "?" in sentence and "please" not in sentence
    previous: tuple[str, Mood] = ("", "order")
    for number, (joint, part) in enumerate(parts, start=1):
        mood = mood_of(part, lexicon, asked and number == len(parts))
        if mood == "question" and part.startswith("should") and number < len(parts):
            mood = "condition"
        if mood == "order" and _carries_over(*previous, joint, part, lexicon):
            mood = previous[1]
        previous = part, mood
        yield previous


def _parts(sentence: str, lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    """Each clause, after the word or mark that joins it to the one before."""
    new_start = (
        rf"please|i (?:need|want)|(?:where|how|what) (?:is|are) R|{verb_and_object(lexicon)}"
    )
    pieces = ["", *_JOINT.split(sentence)]
    for joint, piece in zip(pieces[::2], pieces[1::2], strict=True):
        part = _OPENING.sub("", piece.strip())
        run_on = re.search(rf"{_END_OF_STATEMENT}(?={new_start})", part)
        if run_on and mood_of(part[: run_on.end()], lexicon) == "statement":
            yield joint, part[: run_on.end()].strip()
            joint, part = ",", _OPENING.sub("", part[run_on.end() :])
        if part:
            yield joint, part


def _carries_over(before: str, mood: Mood, joint: str, part: str, lexicon: Lexicon) -> bool:
    """Whether a clause that looks like an order only continues the one before it."""
    if mood in ("order", "condition", "enquiry") or re.match(
        r"not (?:\w+ )?(?:the )?[A-Z]$", before
    ):
        return False
    if mood == "hearsay":
        return joint != "so"
    linked = joint in ("and", "then", "and then")
    if mood == "statement":
        quotes = joint == ":" and bool(re.search(r"\b(?:is|was|were)$", before))
        return quotes or (linked and not lexicon.cues(part))
    # "Do not, whatever happens, send R" has yet to say what is forbidden.
    unfinished = re.search(r"\b(?:not|never|ever|circumstances?)$|^whatever", before)
    return linked or bool(unfinished or re.match(v.PREPOSITION, part))
