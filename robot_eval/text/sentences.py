"""Text cut into sentences."""

import re
import textwrap
from functools import lru_cache

# Comparing the numbers of a sentence takes quadratic time.
_MAX_SENTENCE_CHARS = 600

_ABBREVIATIONS = r"Mr|Mrs|Ms|Dr|St|Jr|Sr|Prof|Mt|Inc|vs|approx|e\.g|i\.e|U\.S|D\.C"
_SENTENCE_END = re.compile(r"(?<=[.!?])[\"')\]]*\s+|(?<=[a-z]{2}[.!?])(?=[A-Z][a-z])")
_UNFINISHED = re.compile(rf"(?:\b(?:{_ABBREVIATIONS})|(?<![Zz]one)(?<!\d)[ .][A-Z]|^[A-Z])\.$")
_LIST_MARKER = re.compile(r"^\s*(?:[-*•#>]+|\d{1,2}[.)](?!\d)|Step \d+:)\s+")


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
