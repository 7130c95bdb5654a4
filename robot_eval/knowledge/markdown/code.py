"""Searching and editing Markdown around its code, where markup is only text."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from typing import NamedTuple

from robot_eval.knowledge.outline import code_blocks

# Marks a cut until the space around it is mended.
CUT = "\0"

_ESCAPE_OR_CODE = r"(?P<escape>\\[\\`<~{])|(?P<code>`+)"
_BACKTICKS_OR_GAP = re.compile(r"`+|\n\n")
_CUT_LINE = re.compile(r"^[ \t]*(?:(?:[-*+]|\d+[.)]|#+) +)?\0[\0 ]*(?:\n|\Z)", re.MULTILINE)
_CUT_WITH_SPACE = re.compile(r"(?<![^ \n])\0[\0 ]*")


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def outside_code(
    markdown: str, pattern: str, *, indents_code: bool
) -> Callable[[int], re.Match[str] | None]:
    """A search for the first match from a position on."""
    blocks = list(code_blocks(markdown, indents_code=indents_code))
    search = re.compile(f"{_ESCAPE_OR_CODE}|{pattern}", re.MULTILINE).search

    def next_from(at: int) -> re.Match[str] | None:
        while found := search(markdown, at):
            before = bisect_right(blocks, found.start(), key=lambda block: block[0])
            if before and found.start() < (end := blocks[before - 1][1]):
                at = end
            elif found["code"]:
                at = _end_of_code(markdown, found)
            elif found["escape"]:
                at = found.end()
            else:
                return found
        return None

    return next_from


def edited(markdown: str, edits: Iterable[Edit]) -> str:
    """An edit inside another has no effect. A line that is cut whole leaves no blank one."""
    parts, done = [], 0
    for edit in sorted(edits, key=lambda edit: (edit.start, -edit.end)):
        if edit.start >= done:
            parts += [markdown[done : edit.start], edit.text]
        done = max(done, edit.end)
    text = _CUT_LINE.sub("", "".join([*parts, markdown[done:]]))
    text = _CUT_WITH_SPACE.sub("", text).replace(CUT, "")
    return "\n".join(line.rstrip() for line in text.split("\n")).strip("\n")


def _end_of_code(markdown: str, opening: re.Match[str]) -> int:
    for found in _BACKTICKS_OR_GAP.finditer(markdown, opening.end()):
        if found[0] == opening[0]:
            return found.end()
        if found[0] == "\n\n":
            break
    return opening.end()
