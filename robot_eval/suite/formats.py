"""A file of items in any format, as entries that await validation."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from robot_eval.core.errors import InputError
from robot_eval.core.files import read_text
from robot_eval.core.limits import MAX_ROWS, TOO_DEEP, TOO_LONG, is_too_deep
from robot_eval.suite.foreign import own_entries
from robot_eval.suite.listings import json_rows, yaml_rows
from robot_eval.suite.tables.delimited import read_delimited
from robot_eval.suite.tables.entries import table_entries

Rows = Iterable[tuple[str, Any]]


@dataclass(frozen=True)
class Entries:
    # Each with its place, for use in messages.
    rows: list[tuple[str, Any]]
    # The sheets, columns and fields that were not read.
    passed_over: list[str]


def read_entries(path: Path, fields: tuple[str, ...]) -> Entries:
    """Of a table, only these fields are read. Other formats also give those of unknown names."""
    rows: list[tuple[str, Any]] = []
    passed_over: dict[str, None] = {}
    for row in _rows(path, fields, passed_over):
        if len(rows) == MAX_ROWS:
            raise InputError(f"{path} has {TOO_LONG}. Split it.")
        rows.append(row)
    return Entries(rows, list(passed_over))


def _rows(path: Path, fields: tuple[str, ...], passed_over: dict[str, None]) -> Rows:
    match path.suffix.lower():
        case ".json" | ".jsonl" | ".ndjson":
            rows: Rows = json_rows(read_text(path), path)
        case ".yaml" | ".yml":
            rows = yaml_rows(read_text(path), path)
        case ".csv" | ".tsv" | ".txt":
            rows = table_entries(path, [read_delimited(path, fields)], fields, passed_over)
        case ".xlsx" | ".xlsm":
            # openpyxl takes a third of a second to import, and every node loads a suite.
            from robot_eval.suite.tables.workbook import read_workbook

            rows = table_entries(path, read_workbook(path), fields, passed_over)
        case _:
            raise InputError(
                f"{path} is not a known format. "
                "Save it as .xlsx, .csv, .tsv, .yaml, .json or .jsonl."
            )
    for where, entry in rows:
        if is_too_deep(entry):
            raise InputError(f"{where}: {TOO_DEEP}. Flatten it.")
        yield from own_entries(entry, where, fields, passed_over)
