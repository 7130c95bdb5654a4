"""A file of items in any format, as entries that await validation."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from robot_eval.core.errors import InputError
from robot_eval.core.files import parse_json, read_jsonl, read_text, read_yaml
from robot_eval.core.limits import MAX_ROWS, TOO_DEEP, TOO_LONG, is_too_deep
from robot_eval.suite.tables.delimited import read_delimited
from robot_eval.suite.tables.entries import table_entries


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
        case ".jsonl" | ".ndjson":
            return read_jsonl(path)
        case ".yaml" | ".yml":
            return _numbered(read_yaml(path) or [], path)
        case ".json":
            return _numbered(parse_json(read_text(path), str(path)), path)
        case ".csv" | ".tsv" | ".txt":
            return table_entries(path, [read_delimited(path, columns)], columns, passed_over)
        case ".xlsx" | ".xlsm":
            # openpyxl takes a third of a second to import, and every node loads a suite.
            from robot_eval.suite.tables.workbook import read_workbook

            return table_entries(path, read_workbook(path), columns, passed_over)
    raise InputError(
        f"{path} is not a known format. Save it as .xlsx, .csv, .tsv, .yaml, .json or .jsonl."
    )


def _numbered(entries: Any, path: Path) -> Iterator[tuple[str, Any]]:
    if isinstance(entries, dict) and len(entries) == 1:
        # The list may stand under a name, such as `items`.
        [entries] = entries.values()
    if not isinstance(entries, list):
        raise InputError(f"{path} is not a list. Give a list of items, each with a question.")
    return ((f"{path}, item {number}", entry) for number, entry in enumerate(entries, start=1))
