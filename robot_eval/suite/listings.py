"""The entries of a JSON or YAML file, each with its place."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from robot_eval.core.errors import InputError
from robot_eval.core.files import parse_json, parse_jsonl, parse_yaml
from robot_eval.suite.chats import is_chat
from robot_eval.suite.yaml_lines import item_lines

_OBJECT_ON_EACH_LINE = re.compile(r"\s*\{.*\}[ \t]*\n\s*\{")
_OPENS_A_LIST = re.compile(r"\s*\[")


def json_rows(text: str, path: Path) -> Iterator[tuple[str, Any]]:
    """By the content, since exporters write a list and lines under either suffix."""
    if path.suffix.lower() == ".json":
        has_lines = bool(_OBJECT_ON_EACH_LINE.match(text)) or not text.strip()
    else:
        has_lines = not _OPENS_A_LIST.match(text)
    if has_lines:
        return parse_jsonl(text, path)
    entries = _listed(parse_json(text, str(path)), path)
    return ((f"{path}, item {number}", entry) for number, entry in enumerate(entries, start=1))


def yaml_rows(text: str, path: Path) -> Iterator[tuple[str, Any]]:
    parsed = parse_yaml(text, str(path)) or []
    lines = dict(enumerate(item_lines(text, path), start=1))
    for number, entry in enumerate(_listed(parsed, path), start=1):
        # A lone item stands in no list, and a list that a merge brings in has no lines of its own.
        line = 1 if entry is parsed else lines.get(number, 1)
        yield f"{path}, line {line}, item {number}", entry


def _listed(entries: Any, path: Path) -> list[Any]:
    if is_chat(entries) or (isinstance(entries, dict) and isinstance(entries.get("question"), str)):
        return [entries]
    if isinstance(entries, dict) and entries.keys() == {"version", "data"}:
        # As SQuAD has it.
        entries = entries["data"]
    if isinstance(entries, dict) and len(entries) == 1:
        # The list may stand under a name, such as `items`.
        [entries] = entries.values()
    if not isinstance(entries, list):
        raise InputError(f"{path} is not a list. Give a list of items, each with a question.")
    return entries
