"""Wrapped lines joined again. The document's own words tell a compound from a broken word."""

import re
from collections.abc import Sequence
from itertools import pairwise

_WORD = re.compile(r"\w+(?:-\w+)*")
_HYPHEN_AT_END = re.compile(r"(?<=\w)[-\u2010]$")
_UNSPACED_SCRIPT = re.compile(r"[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]")


class Unwrapper:
    def __init__(self, lines: Sequence[str]) -> None:
        self._words: set[str] = set()
        breaks = []
        for last, line in pairwise(["", *lines]):
            words = _WORD.findall(line.lower())
            if halves := _halves(last, line):
                breaks.append(halves)
            # The halves of a broken word are no evidence that either is a word.
            whole = words[bool(halves) : -1 if _HYPHEN_AT_END.search(line) else None]
            self._words.update(whole, (part for word in whole for part in word.split("-")))
        # Browsers and word processors, left to themselves, break only at hyphens that are there.
        self._breaks_words = any(head + tail in self._words for head, tail in breaks)

    def join(self, lines: Sequence[str]) -> str:
        endings = (self._ending(last, line) for last, line in pairwise(lines))
        return "".join([*endings, lines[-1]])

    def _ending(self, last: str, line: str) -> str:
        """`last`, ready to have `line` put after it."""
        if halves := _halves(last, line):
            is_plain = line[0].islower() and last[-2].islower()
            return last[:-1] if self._is_one_word(*halves, is_plain) else last
        is_unspaced = _UNSPACED_SCRIPT.match(last[-1]) and _UNSPACED_SCRIPT.match(line)
        return last if is_unspaced or last.endswith("\xad") else f"{last} "

    def _is_one_word(self, head: str, tail: str, is_plain: bool) -> bool:
        if f"{head}-{tail}" in self._words or not (head[-1] + tail[0]).isalpha():
            return False
        if head + tail in self._words:
            return True
        known = [len(half) > 2 and half in self._words for half in (head, tail)]
        is_compound = all(known) if self._breaks_words else any(known)
        return is_plain and not is_compound and "-" not in head + tail


def _halves(last: str, line: str) -> tuple[str, str] | None:
    tail = _WORD.match(line)
    if not tail or not _HYPHEN_AT_END.search(last):
        return None
    return _WORD.findall(last)[-1].lower(), tail[0].lower()
