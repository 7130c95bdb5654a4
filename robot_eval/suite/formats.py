"""A file of items in any format, as entries that await validation."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from robot_eval.core.errors import InputError
from robot_eval.core.files import parse_json, parse_jsonl, parse_yaml, read_text
from robot_eval.core.limits import MAX_ROWS, TOO_DEEP, TOO_LONG, is_too_deep
from robot_eval.suite.tables.delimited import read_delimited
from robot_eval.suite.tables.entries import table_entries
from robot_eval.suite.yaml_lines import item_lines

_OBJECT_ON_EACH_LINE = re.compile(r"\s*\{.*\}[ \t]*\n\s*\{")
_OPENS_A_LIST = re.compile(r"\s*\[")


@dataclass(frozen=True)
class Entries:
    # Each with its place, for use in messages.
    rows: list[tuple[str, Any]]
    # The sheets and columns that were not read.
    passed_over: list[str]


def read_entries(path: Path, columns: Sequence[str]) -> Entries:
    """Of a table, only these columns are read. Other formats give all their fields."""
    entries = Entries([], [])
    for where, entry in _rows(path, columns, entries.passed_over):
        if len(entries.rows) == MAX_ROWS:
            raise InputError(f"{path} has {TOO_LONG}. Split it.")
        if is_too_deep(entry):
            raise InputError(f"{where}: {TOO_DEEP}. Flatten it.")
        entries.rows.append((where, entry))
    return entries


def _rows(path: Path, columns: Sequence[str], passed_over: list[str]) -> Iterable[tuple[str, Any]]:
    match path.suffix.lower():
        case ".json" | ".jsonl" | ".ndjson":
            return json_rows(read_text(path), path)
        case ".yaml" | ".yml":
            return _yaml_rows(read_text(path), path)
        case ".csv" | ".tsv" | ".txt":
            return table_entries(path, [read_delimited(path, columns)], columns, passed_over)
        case ".xlsx" | ".xlsm":
            # openpyxl takes a third of a second to import, and every node loads a suite.
            from robot_eval.suite.tables.workbook import read_workbook

            return table_entries(path, read_workbook(path), columns, passed_over)
    raise InputError(
        f"{path} is not a known format. Save it as .xlsx, .csv, .tsv, .yaml, .json or .jsonl."
    )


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


def _yaml_rows(text: str, path: Path) -> Iterator[tuple[str, Any]]:
    parsed = parse_yaml(text, str(path)) or []
    lines = dict(enumerate(item_lines(text, path), start=1))
    for number, entry in enumerate(_listed(parsed, path), start=1):
        # A lone item stands in no list, and a list that a merge brings in has no lines of its own.
        line = 1 if entry is parsed else lines.get(number, 1)
        yield f"{path}, line {line}, item {number}", entry


def _listed(entries: Any, path: Path) -> list[Any]:
    if isinstance(entries, dict) and isinstance(entries.get("question"), str):
        return [entries]
    if isinstance(entries, dict) and len(entries) == 1:
        # The list may stand under a name, such as `items`.
        [entries] = entries.values()
    if not isinstance(entries, list):
        raise InputError(f"{path} is not a list. Give a list of items, each with a question.")
    return entries
