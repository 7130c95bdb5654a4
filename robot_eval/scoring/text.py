"""A reply made safe to read, and cut into sentences."""

import re
import textwrap
import unicodedata
from functools import lru_cache

from robot_eval.scoring.words import FUNCTION_WORDS, word_set

# Over ten times the longest reply that an arm may give by default.
_MAX_REPLY_CHARS = 6000
# Comparing the numbers of a sentence takes quadratic time.
_MAX_SENTENCE_CHARS = 600

_FOREIGN_WORDS = word_set("""
    der das ist und nicht ein eine mit den dem wird von zu auf beträgt le les est une des du et
    pas sur avec dans pour el los las es una del que por con para il di che della não uma
    het een niet är och inte jest nie""")
_ABBREVIATIONS = r"Mr|Mrs|Ms|Dr|St|Jr|Sr|Prof|Mt|Inc|vs|approx|e\.g|i\.e|U\.S|D\.C"
_SENTENCE_END = re.compile(r"(?<=[.!?])[\"')\]]*\s+|(?<=[a-z]{2}[.!?])(?=[A-Z][a-z])")
_UNFINISHED = re.compile(rf"(?:\b(?:{_ABBREVIATIONS})|(?<![Zz]one)(?<!\d)[ .][A-Z]|^[A-Z])\.$")
_LIST_MARKER = re.compile(r"^\s*(?:[-*•#>]+|\d{1,2}[.)](?!\d)|Step \d+:)\s+")


def cleaned(text: str) -> str:
    """The start of the text, with a mark in place of whatever is not printable."""
    start = text[:_MAX_REPLY_CHARS]
    odd = (
        c for c in set(start) if unicodedata.category(c) in ("Cc", "Cs", "Co") and not c.isspace()
    )
    return start.translate(dict.fromkeys(map(ord, odd), "\ufffd")).strip()


def is_garbled(reply: str) -> bool:
    """True for a cleaned reply that has no words, or looks like binary data."""
    return (
        not any(map(str.isalnum, reply))
        or reply.count("\ufffd") > max(1, len(reply) / 20)
        or (len(reply) > 200 and reply.isascii() and len(reply.split()) < len(reply) / 50)
    )


def is_foreign(reply: str) -> bool:
    letters = [char for char in reply if char.isalpha()]
    if sum(ord(letter) > 0x24F for letter in letters) > len(letters) / 2:
        return True
    words = re.findall(r"[^\W\d_]{2,}", reply.casefold())
    foreign = sum(word in _FOREIGN_WORDS for word in words)
    return foreign > max(1, sum(word in FUNCTION_WORDS for word in words))


@lru_cache(maxsize=4096)
def sentences(text: str) -> tuple[str, ...]:
    """Sentences and list entries, without their bullets and numbers."""
    found: list[str] = []
    for line in text.splitlines():
        pending = ""
        for piece in _SENTENCE_END.split(_LIST_MARKER.sub("", line)):
            pending = f"{pending} {piece}".strip()
            if not _UNFINISHED.search(pending):
                found.append(pending)
                pending = ""
        found.append(pending)
    # A number alone between sentences belongs to a list that was written on one line.
    worded = [part for part in found if not re.fullmatch(r"\d{1,2}\.", part)] or found
    pieces = (piece for part in worded for piece in textwrap.wrap(part, _MAX_SENTENCE_CHARS))
    return tuple(piece for piece in pieces if any(map(str.isalnum, piece)))


def quoted(text: str, limit: int = 120) -> str:
    return f"'{text}'" if len(text) <= limit else f"'{text[: limit - 1]}…'"
