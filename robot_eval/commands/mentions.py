"""Finds what a text names, and leaves a skeleton: 'send oks 42 to rack 9' is 'send R to P'.

R is a robot, P a place, Z a zone, V a number with a unit, N any other number and T free text.
The skeleton is otherwise in lower case, so its n-th capital stands for the n-th mention.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from robot_eval.commands import vocabulary as v
from robot_eval.commands.entities import Entity
from robot_eval.commands.lexicon import Lexicon, is_label, name_key
from robot_eval.commands.quantities import Quantity, read_quantity
from robot_eval.commands.words import is_number

_MEASURED = re.compile(rf"{v.DURATION}|%|percent|[ap]m|oclock|o|times|of|more|kg|degrees|c")
_PRONOUN = re.compile(rf"{v.PRONOUN}|i|you|which")


@dataclass(frozen=True)
class Mention:
    symbol: str
    text: str
    # None where the site has no such thing, or several.
    entity: Entity | None = None
    # A bare number can be a robot or a speed, so it may have both.
    quantity: Quantity | None = None


Found = tuple[Mention, int]


def find_mentions(
    words: Sequence[str], lexicon: Lexicon, free_texts: Sequence[str] = ()
) -> tuple[str, list[Mention]]:
    """Each of `free_texts` is one mention where it first occurs: its words order nothing."""
    skeleton: list[str] = []
    mentions: list[Mention] = []
    # A pronoun stays a word, since the grammar of its clause depends on it.
    texts = [lexicon.read(text) for text in free_texts if not _PRONOUN.fullmatch(text.lower())]
    texts.sort(key=len, reverse=True)
    words = _with_series_spelt_out(words, lexicon)
    at = 0
    while at < len(words):
        before, rest = words[at - 1] if at else "", words[at:]
        found = (
            _free_text(rest, texts)
            or _name(rest, lexicon)
            or _unknown_of_series(rest, lexicon)
            or _short_name(rest, before, lexicon)
            or _number(rest, before, lexicon)
        )
        if found:
            mentions.append(found[0])
        skeleton.append(found[0].symbol if found else words[at].lower())
        at += found[1] if found else 1
    return " ".join(skeleton), mentions


def _with_series_spelt_out(words: Sequence[str], lexicon: Lexicon) -> list[str]:
    """'zones a and b' becomes 'zone a and zone b'."""
    text = " ".join(words)
    for head, kind in lexicon.series.items():
        label = r"(?:\d+|[a-z])\b"
        # After a singular, a number may be a robot and an 'a' an article.
        lists = (
            rf"\b{re.escape(head)}(?:s {label}(?: (?:, and|,|and) {label})*"
            rf"| [a-z](?: (?:, and|,|and) [b-h]\b)+)"
        )
        for found in re.findall(lists, text) if kind != "robot" and head in text else ():
            labels = [word for word in found.split()[1:] if is_label(word)]
            text = text.replace(found, " and ".join(f"{head} {label}" for label in labels), 1)
    return text.split()


def _free_text(words: list[str], texts: list[list[str]]) -> Found | None:
    for text in texts:
        if text and words[: len(text)] == text:
            texts.remove(text)
            return Mention("T", " ".join(text)), len(text)
    return None


def _name(words: list[str], lexicon: Lexicon) -> Found | None:
    for length in range(min(len(words), lexicon.longest_name + 1), 0, -1):
        for entity in lexicon.by_name.get(name_key(words[:length]), ()):
            after = words[length] if length < len(words) else ""
            if is_number(words[length - 1]) and re.fullmatch("[b-h]", after):
                return _of(entity, words[: length + 1], known=False)  # rack 2b is not rack 2
            if after.isalpha() and after in lexicon.words_by_id[entity.id] - {words[0]}:
                length += after not in lexicon.common or bool(re.match(v.NUMBERED, after))
            return _of(entity, words[:length])
    return None


def _short_name(words: list[str], before: str, lexicon: Lexicon) -> Found | None:
    """'inbound' is the inbound dock, unless it goes on to name something else."""
    first, after = words[0], "".join(words[1:2])
    entities = lexicon.by_first_word.get(first, [])
    if len(entities) != 1 or first in lexicon.common:
        return None
    if before.isalpha() and before not in lexicon.common:
        return None
    goes_on = after.isalpha() and (after not in lexicon.common or re.match(v.NUMBERED, after))
    return None if goes_on else _of(entities[0], [first])


def _unknown_of_series(words: list[str], lexicon: Lexicon) -> Found | None:
    kind = lexicon.series.get(words[0])
    if kind is None or len(words) < 2 or not is_label(words[1]):
        return None
    if kind == "robot" and re.match(v.ROBOT, words[0]):
        return None
    return Mention(kind[0].upper(), " ".join(words[:2])), 2


def _number(words: list[str], before: str, lexicon: Lexicon) -> Found | None:
    read = read_quantity(words, lexicon.units)
    if read is None:
        return None
    quantity, length = read
    text = " ".join(words[:length])
    if quantity.unit:
        return Mention("V", text, quantity=quantity), length
    # A few unknown letters are another fleet's prefix: AMR-42 is not OKS-42.
    foreign = before.isalpha() and len(before) <= 3 and before not in lexicon.known
    labelled = foreign or re.match(v.NUMBERED, before)
    counts = _counts(words[1:3], lexicon) and not re.match(v.ROBOT, before)
    robots = lexicon.robots_by_number.get(text, [])
    after = "".join(words[1:2])
    measures = not robots and after.isalpha() and after not in lexicon.known  # "10 Hz"
    if labelled or counts or measures or not (lexicon.robots_by_number and text.isdecimal()):
        return Mention("N", text, quantity=quantity), 1
    return Mention("R", text, robots[0] if len(robots) == 1 else None, quantity), 1


def _counts(following: list[str], lexicon: Lexicon) -> bool:
    """Whether the number before these words counts or measures: '3 robots', '2 empty totes'."""
    first, second = [*following, "", ""][:2]
    if _MEASURED.fullmatch(first) or re.match(v.CARGO, first):
        return True
    if first.endswith("s") and re.match(v.NUMBERED, first[:-1]):
        return True
    if first.removesuffix("s") in lexicon.common or first in lexicon.common:
        return bool(re.match(v.ROBOT, first))
    plural = first.isalpha() and first.endswith("s") and first not in lexicon.name_words
    return plural or (first.isalpha() and bool(re.match(v.CARGO, second)))


def _of(entity: Entity, words: list[str], known: bool = True) -> Found:
    return Mention(entity.kind[0].upper(), " ".join(words), entity if known else None), len(words)
