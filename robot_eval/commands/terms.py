"""A line as terms: the site's names, numbers with their units, and the words between them."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from robot_eval.commands.quantities import PERCENT, Quantity, read_quantity
from robot_eval.commands.site.entities import Entity
from robot_eval.commands.site.lexicon import Lexicon, is_label, name_key
from robot_eval.commands.words import is_number

TermKind = Literal["robot", "place", "zone", "number", "word"]


class Term(NamedTuple):
    kind: TermKind
    text: str
    # None for a name that the site lacks. A number or a word may also name something.
    entity: Entity | None = None
    quantity: Quantity | None = None


_Found = tuple[Term, int]


def terms_of(text: str, lexicon: Lexicon) -> list[Term]:
    words = _with_series_spelt_out(lexicon.read(text), lexicon)
    terms, at = [], 0
    while at < len(words):
        rest = words[at : at + lexicon.longest_name + 6]
        term, length = (
            _name(rest, lexicon)
            or _unknown_of_series(rest, lexicon)
            or _number(rest, lexicon)
            or _word(rest[0], lexicon)
        )
        terms.append(term)
        at += length
    return terms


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


def _name(words: list[str], lexicon: Lexicon) -> _Found | None:
    for length in range(min(len(words), lexicon.longest_name + 1), 0, -1):
        for entity in lexicon.by_name.get(name_key(words[:length]), ()):
            after = words[length] if length < len(words) else ""
            if is_number(words[length - 1]) and re.fullmatch("[b-h]", after):
                # Rack 2b is not rack 2.
                return Term(entity.kind, " ".join(words[: length + 1])), length + 1
            # "The shipping dock" joins two of one place's names.
            length += after.isalpha() and after in lexicon.words_by_id[entity.id] - {
                *words[:length]
            }
            return Term(entity.kind, " ".join(words[:length]), entity), length
    # A possessive, typed without its apostrophe.
    owners = lexicon.by_name.get(words[0].removesuffix("s"), ())
    return next(((Term("robot", words[0], one), 1) for one in owners if one.kind == "robot"), None)


def _unknown_of_series(words: list[str], lexicon: Lexicon) -> _Found | None:
    kind = lexicon.series.get(words[0])
    if kind is None or len(words) < 2 or not is_label(words[1]):
        return None
    return Term(kind, " ".join(words[:2])), 2


def _number(words: list[str], lexicon: Lexicon) -> _Found | None:
    if (read := read_quantity(words, [*lexicon.units, *PERCENT])) is None:
        return None
    quantity, length = read
    robots = [] if quantity.unit else lexicon.robots_by_number.get(words[0], [])
    robot = robots[0] if len(robots) == 1 else None
    return Term("number", " ".join(words[:length]), robot, quantity), length


def _word(word: str, lexicon: Lexicon) -> _Found:
    """'inbound' is the inbound dock. 'charging' may be the charging station, or an action."""
    entities = lexicon.by_first_word.get(word, [])
    entity = entities[0] if len(entities) == 1 else None
    is_name = entity and word not in lexicon.action_words
    return Term(entity.kind if entity and is_name else "word", word, entity), 1
