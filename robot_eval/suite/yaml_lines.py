"""Where a YAML suite's items start, and text that YAML would cut short without a word."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from robot_eval.core.errors import InputError

_CUT_SHORT = {
    re.compile(r" #\d"): "YAML takes what follows '#' for a comment. "
    "Put the text in quotes, or a space after the '#'.",
    # 1,500 and 1,5 m, but not 42,43.
    re.compile(r"(?<=\d),(\d{3}\b|\d+ ?[^\W\d])"): "YAML splits this number at its comma. "
    "Put it in quotes, or a space after the comma.",
}
_YAML_LINE_END = re.compile("[\n\x85\u2028\u2029]")


def item_lines(text: str, path: Path) -> list[int]:
    """The line of each entry of the outermost list. The text is valid YAML."""
    lines = _YAML_LINE_END.split(text)
    starts: list[int] = []
    is_list: list[bool] = []
    events: Iterator[Any] = yaml.parse(text, yaml.CSafeLoader)
    for event in events:
        start, end = event.start_mark, event.end_mark
        if isinstance(event, yaml.NodeEvent) and is_list in ([True], [False, True]):
            starts.append(start.line + 1)
        if isinstance(event, yaml.CollectionStartEvent):
            is_list.append(isinstance(event, yaml.SequenceStartEvent))
        elif isinstance(event, yaml.CollectionEndEvent):
            is_list.pop()
        elif isinstance(event, yaml.ScalarEvent) and event.value and not event.style:
            for pattern, cause in _CUT_SHORT.items():
                if cut := pattern.match(lines[end.line], end.column):
                    shown = cut.string[max(cut.start() - 20, 0) : cut.end() + 20].strip()
                    raise InputError(f"{path}, line {end.line + 1}: in {shown!r}, {cause}")
    return starts
