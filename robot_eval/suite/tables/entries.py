"""The rows of tables, as the entries that a YAML suite would hold."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from robot_eval.core.errors import InputError
from robot_eval.suite.names import SKIP
from robot_eval.suite.tables.cells import cell_value
from robot_eval.suite.tables.headers import MAX_TITLE_ROWS, fields_by_position, is_header
from robot_eval.suite.tables.table import Cell, Row, Table, Unreadable


def table_entries(
    path: Path, tables: Iterable[Table], columns: Sequence[str], passed_over: dict[str, None]
) -> Iterator[tuple[str, dict[str, Any]]]:
    """Of every table that has a header. Adds each sheet and column left unread to `passed_over`."""
    has_header = False
    for table in tables:
        place = f"{path}, sheet {table.sheet!r}" if table.sheet else str(path)
        rows = iter(table.rows)
        header = _header(rows, columns)
        if header is None:
            passed_over[f"sheet {table.sheet!r}"] = None
            continue
        has_header = True
        number, header_cells = header
        headings = [cell if isinstance(cell, str) else "" for cell in header_cells]
        fields = fields_by_position(headings, columns, f"{place}, row {number}")
        filled: set[int] = set()
        for number, cells in rows:
            where = f"{place}, row {number}"
            if table.sheet is None and any(cells[len(headings) :]):
                raise InputError(
                    f"{where}: has more cells than the header. "
                    "Put quotes around a cell that holds the separator."
                )
            filled.update(position for position, cell in enumerate(cells) if cell)
            given = {name: cells[at] if at < len(cells) else "" for at, name in fields.items()}
            if any(given.values()) and cells != header_cells:
                yield where, _entry(given, columns, path.parent, where)
        unread = (_column_name(at, headings) for at in sorted(filled.difference(fields)))
        passed_over.update(dict.fromkeys(unread))
    if not has_header:
        raise InputError(
            f"{path} has no column named 'question'. Put a header row above the items."
        )


def _header(rows: Iterator[Row], columns: Sequence[str]) -> Row | None:
    for number, cells in rows:
        if number > MAX_TITLE_ROWS + 1:
            break
        if is_header(cells, columns):
            return number, cells
    return None


def _entry(
    given: dict[str, Cell], columns: Sequence[str], folder: Path, where: str
) -> dict[str, Any]:
    if str(given.get("question")).lower() in columns:
        raise InputError(
            f"{where}: the question is a column's name, {given['question']!r}. Remove the row, "
            f"or start the sheet's name with {SKIP} if it only explains the columns."
        )
    entry = {}
    for name, cell in given.items():
        if isinstance(cell, Unreadable):
            raise InputError(f"{where}: {name}: {cell.cause}")
        entry[name] = cell_value(name, cell, folder, where) if cell else None
    return entry


def _column_name(position: int, headings: Sequence[str]) -> str:
    heading = headings[position] if position < len(headings) else ""
    return f"column {heading!r}" if heading else f"column {position + 1}"
