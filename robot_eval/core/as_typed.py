"""YAML and JSON that keep `no`, `1.50`, `007` and `18:1` as typed, and refuse a repeated key."""

import json
import re
from collections import Counter
from collections.abc import Hashable
from typing import Any

import yaml


class _Decimal(float):
    """1.50 is the number 1.5 to a field that takes numbers, and '1.50' to one that takes text."""

    typed: str

    def __str__(self) -> str:
        return self.typed


def _decimal(typed: str) -> float:
    if str(float(typed)) == typed:
        return float(typed)
    number = _Decimal(typed)
    number.typed = typed
    return number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = dict(pairs)
    if len(values) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise ValueError(f"{name!r} is given twice")
    return values


def _constant(name: str) -> str | None:
    """A table that went through pandas has NaN for each blank cell."""
    return None if name == "NaN" else name


JSON_AS_TYPED = json.JSONDecoder(
    parse_float=_decimal, parse_constant=_constant, object_pairs_hook=_without_repeats
)


class YamlAsTyped(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                problem = f"'{key.value}' is given twice"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


# Only scalars that read back letter for letter change type. The models convert the rest.
YamlAsTyped.yaml_implicit_resolvers = {
    None: [
        (f"tag:yaml.org,2002:{tag}", re.compile(f"(?:{pattern})$"))
        for tag, pattern in {
            "null": r"|~|null",
            "bool": r"true|True|TRUE|false|False|FALSE",
            "int": r"0|-?[1-9][0-9]{0,17}",
            "float": r"-?(0|[1-9][0-9]{0,17})\.[0-9]+",
            "merge": r"<<",
        }.items()
    ]
}
YamlAsTyped.add_constructor("tag:yaml.org,2002:float", lambda _, node: _decimal(node.value))
