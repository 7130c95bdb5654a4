"""Reads the labelled lines from which the intent model and the adapter learn.

Each line of a file is `KIND | text | meaning`. In the text, `{r1}` is a slot for a robot, `{p1}`
for a place, `{z1}` for a zone and `{v1}` for a speed. `[it|him]`, `[them|both]` and `[there|there]`
refer to an earlier line, and `[one,idle|a free one]` selects robots by their state. An order's
meaning is its calls, in which a selection is `s`. A question about the present has its topic
first, and a follow-up has bare fields.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("lines")
SLOT = re.compile(r"\{([rpzv]\d)\}")
MARK = re.compile(r"\[([a-z, ]+)\|([^\]]*)\]")
REFERENCES = ("it", "them", "there")

_FIELD = re.compile(r"(\w+)=([\w+ ]+?)(?=,|\)|$)")


class LabelledCall(NamedTuple):
    # Empty for bare fields.
    action: str
    fields: dict[str, list[str]]


class LabelledLine(NamedTuple):
    kind: str
    text: str
    calls: tuple[LabelledCall, ...] = ()
    topic: str = ""


def labelled_lines(pattern: str = "**/*.txt") -> Iterator[LabelledLine]:
    for path in sorted(FOLDER.glob(pattern)):
        for line in path.read_text(encoding="utf-8").splitlines():
            kind, text, meaning = [*line.split(" | "), ""][:3]
            calls = tuple(_call(part) for part in meaning.split(" ; ") if part)
            yield LabelledLine(kind, text, calls, meaning.split()[0] if kind == "state" else "")


def _call(text: str) -> LabelledCall:
    fields = {name: value.replace(" ", "").split("+") for name, value in _FIELD.findall(text)}
    return LabelledCall(text.partition("(")[0] if "(" in text else "", fields)
