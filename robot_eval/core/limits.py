"""How long and how deep users' data may be."""

from dataclasses import dataclass
from typing import Any

import yaml

MAX_ROWS = 100_000
MAX_DEPTH = 32
MAX_YAML_VALUES = 5_000_000

TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"
TOO_LONG = f"more than the limit of {MAX_ROWS:,} rows"


def is_too_deep(value: Any, depth: int = 0) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return depth == MAX_DEPTH or any(is_too_deep(entry, depth + 1) for entry in inside)


@dataclass
class _Extent:
    """The size of a YAML value once its aliases are written out."""

    values: int = 1
    characters: int = 0
    depth: int = 0
    entries: int = 0

    def add(self, entry: "_Extent") -> None:
        self.values += entry.values
        self.characters += entry.characters
        self.depth = max(self.depth, entry.depth + 1)
        self.entries += 1


def check_yaml_extent(text: str, max_characters: int) -> None:
    """Builds no value, since a few lines of aliases can stand for billions of them."""
    anchored: dict[str | None, _Extent] = {}
    unfinished: list[tuple[str | None, _Extent]] = [(None, _Extent())]
    for event in yaml.parse(text, yaml.CSafeLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            # An alias inside the value that it names would nest without end.
            anchored[event.anchor] = _Extent(depth=MAX_DEPTH + 1)
            unfinished.append((event.anchor, _Extent(depth=1)))
            if len(unfinished) > MAX_DEPTH + 1:
                raise _refusal(TOO_DEEP, event)
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            anchor, extent = unfinished.pop()
            anchored[anchor] = extent
        elif isinstance(event, yaml.ScalarEvent):
            extent = anchored[event.anchor] = _Extent(characters=len(event.value))
        elif isinstance(event, yaml.AliasEvent):
            extent = anchored.get(event.anchor, _Extent())
        else:
            continue
        _, parent = unfinished[-1]
        parent.add(extent)
        if extent.depth > MAX_DEPTH:
            raise _refusal(TOO_DEEP, event)
        if parent.entries > MAX_ROWS:
            raise _refusal(TOO_LONG, event)
        if parent.values > MAX_YAML_VALUES or parent.characters > max_characters:
            limits = f"{MAX_YAML_VALUES:,} values or {max_characters:,} characters"
            raise _refusal(f"more than the limit of {limits}, counting what aliases repeat", event)


def _refusal(problem: str, event: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
