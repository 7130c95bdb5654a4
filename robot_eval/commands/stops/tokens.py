"""A line as the stop rule sees it: stop words, the site's names, marks and other words."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from robot_eval.commands.site.lexicon import Lexicon, is_label, name_key
from robot_eval.commands.words import is_typo, words_of

# `number` is a robot's bare number, which may also count something.
Kind = Literal["stop", "robot", "number", "zone", "place", "mark", "word", "end"]

# Reading takes time, and the next stop may be waiting.
_MOST_READ = 4000
_VERBS = ("stop", "estop", "halt", "freeze", "pause")
_REPEATED_VERB = re.compile("(?:stop|halt)+")
_STRETCH = re.compile(r"(\D)\1{3,}")
_SPELT_OUT = re.compile(r"\bs\W{1,2}t\W{1,2}o\W{1,2}p\b")
_THE_ONE = re.compile(r"\bthe one\b")
_LETTERS = re.compile("[a-z]+")
# So many different words can come before a stop: some shouting, and a list of robots.
_MOST_WORDS_BEFORE = 16
_PHRASES = [
    (re.compile(rf"\b(?:{phrases})\b"), word)
    for word, phrases in {
        "now": "at once|right away|straight away|thank you|as well",
        "except": "except for|apart from|aside from|other than|with the exception of|excluding",
        "hit": "(?:hit|press|trigger)(?: the| an)?",
        "help": "(?:watch|look) out|(?:hold|hang) on",
    }.items()
]
_ROBOT_NOUNS = ("robot", "bot", "unit", "number")


class StopToken(NamedTuple):
    kind: Kind
    text: str
    # None for a name that the site does not have.
    id: str | None = None


END = StopToken("end", "")


def head_and_tail(text: str) -> tuple[str, str]:
    """What is read and what is not, with no letter or mark more than three times in a row."""
    text = _STRETCH.sub(r"\1\1\1", text.casefold())
    end = len(text) if len(text) <= _MOST_READ else text.rfind(" ", _MOST_READ // 2, _MOST_READ)
    end = _MOST_READ if end < 0 else end
    return _SPELT_OUT.sub("stop", unicodedata.normalize("NFKC", text[:end])), text[end:]


def may_open_with_stop(text: str) -> bool:
    """A quick test of a line's head, since every request of a flood has to pass it."""
    return any(map(_verb, list(dict.fromkeys(_LETTERS.findall(text)))[:_MOST_WORDS_BEFORE]))


def unstretched(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))


def tokens_of(text: str, lexicon: Lexicon) -> list[StopToken]:
    line = " ".join(words_of(_THE_ONE.sub("it", text)))
    for phrases, word in _PHRASES:
        line = phrases.sub(word, line)
    # No robot has a negative number, so a dash before one is only a dash.
    words = [word.lstrip("-") or "," for word in line.split()]
    tokens: list[StopToken] = []
    at, series = 0, ""
    while at < len(words):
        ahead = words[at : at + lexicon.longest_name + 2]
        if verb := _verb(ahead[0]):
            token, length = StopToken("stop", verb), 1
        elif series and (zone := _next_of_series(series, ahead, lexicon)):
            token, length = zone, 1
        else:
            token, length = _name(ahead, lexicon) or (_word(ahead[0]), 1)
            if token.kind == "zone":
                series = ahead[0]
            elif token.text not in ("and", ",", "/"):
                series = ""
        tokens.append(token)
        at += length
    return tokens


@lru_cache(maxsize=4096)
def _verb(word: str) -> str | None:
    short = unstretched(word)
    if _REPEATED_VERB.fullmatch(short):
        return "stop"
    fitting = (v for v in _VERBS if short == unstretched(v) or is_typo(word, v, is_name=False))
    return next(fitting, None)


def _word(word: str) -> StopToken:
    if word in ",.;:!?/":
        return StopToken("mark", word)
    return StopToken("word", as_emergency(word))


def as_emergency(word: str) -> str:
    is_emergency = unstretched(word) == "emergency" or is_typo(word, "emergency", is_name=True)
    return "emergency" if is_emergency else word


def _name(words: list[str], lexicon: Lexicon) -> tuple[StopToken, int] | None:
    """The name that the words start with, and how many of them it takes."""
    first, second = [*words, ""][:2]
    singular = first.removesuffix("s")
    if singular in lexicon.series and is_label(second):
        first = singular
    for length in range(len(words), 0, -1):
        spelt = [first, *words[1:length]]
        for entity in lexicon.by_name.get(name_key(spelt), ()):
            return StopToken(entity.kind, " ".join(spelt), entity.id), length
    if first in _ROBOT_NOUNS and second.isdecimal():
        return StopToken("robot", second, _numbered(second, lexicon)), 2
    if first in lexicon.series and is_label(second):
        return StopToken(lexicon.series[first], f"{first} {second}"), 2
    return (StopToken("number", first, _numbered(first, lexicon)), 1) if first.isdecimal() else None


def _numbered(number: str, lexicon: Lexicon) -> str | None:
    robots = lexicon.robots_by_number.get(number, [])
    return robots[0].id if len(robots) == 1 else None


def _next_of_series(head: str, words: list[str], lexicon: Lexicon) -> StopToken | None:
    """The b of 'zone a and b'. After a singular, a number is a robot's if one has it."""
    label = words[0]
    if not is_label(label) or (not head.endswith("s") and _numbered(label, lexicon)):
        return None
    found = _name([head, label], lexicon)
    return found[0] if found and found[0].id and found[1] == 2 else None
