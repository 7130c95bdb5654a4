"""People's labels on replies, as the page exports them or as a table holds them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, NonNegativeInt, PlainSerializer

from robot_eval.core.errors import InputError
from robot_eval.core.validation import UserModel, validated
from robot_eval.suite.formats import read_entries
from robot_eval.suite.tables.delimited import read_delimited
from robot_eval.suite.tables.table import Cell, Table, Unreadable

# The measures that people can label.
REVIEWED = ("correct", "hallucinated")
MAX_NOTE_CHARS = 10_000

_MARKS = {"1.0": True, "0.0": False, "1,0": True, "0,0": False}


def _mark(value: Any) -> Any:
    return _MARKS.get(value, value) if isinstance(value, str) else value


def _lowered(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


Mark = Annotated[bool, BeforeValidator(_mark), PlainSerializer(int)]


class Label(UserModel):
    item: str
    arm: str
    draw: NonNegativeInt | None = None
    human_correct: Mark | None = None
    human_hallucinated: Mark | None = None
    note: str = Field("", max_length=MAX_NOTE_CHARS)
    # How the reply was picked: by the page's queue, by the user's own lot, or else by a reader.
    sample: Annotated[Literal["queue", "random"], BeforeValidator(_lowered)] | None = None
    run: str | None = None
    # A hash of the item and the reply, by which a later run finds the same reply.
    reply: str | None = None

    @property
    def marks(self) -> dict[str, float]:
        given = zip(REVIEWED, (self.human_correct, self.human_hallucinated), strict=True)
        return {measure: float(mark) for measure, mark in given if mark is not None}


# A label with its file and row, for messages.
Sourced = tuple[str, Label]


def read_labels(path: Path) -> Iterator[Sourced]:
    """Other columns are passed over, and so are the rows that nobody filled in."""
    for where, entry in _entries(path):
        if not isinstance(entry, dict):
            raise InputError(f"{where}: is no label. Give item, arm, draw and human_correct.")
        fields = {name: value for name, value in _known(entry.items(), where) if _is_given(value)}
        if fields.keys() & {"human_correct", "human_hallucinated", "note", "sample"}:
            yield where, validated(Label, fields, where)


def _entries(path: Path) -> Iterable[tuple[str, Any]]:
    match path.suffix.lower():
        case ".csv" | ".tsv" | ".txt":
            return _rows(path, [read_delimited(path, list(Label.model_fields), _is_header)])
        case ".xlsx" | ".xlsm":
            from robot_eval.suite.tables.workbook import read_workbook

            return _rows(path, read_workbook(path))
    return read_entries(path, ()).rows


def _rows(path: Path, tables: Iterable[Table]) -> Iterator[tuple[str, dict[str, Cell]]]:
    has_header = False
    for table in tables:
        place, rows = f"{path}, sheet {table.sheet!r}" if table.sheet else path, iter(table.rows)
        if not (header := next((row for row in rows if _is_header(row[1], ())), None)):
            continue
        has_header = True
        first, headings = header
        positions = ((str(heading), at) for at, heading in enumerate(headings))
        columns = dict(_known(positions, f"{place}, row {first}"))
        for number, cells in rows:
            where = f"{place}, row {number}"
            if table.sheet is None and any(cells[len(headings) :]):
                raise InputError(f"{where}: has more cells than the header. Quote the note.")
            entry = {name: cells[at] for name, at in columns.items() if at < len(cells)}
            for name, cell in entry.items():
                if isinstance(cell, Unreadable):
                    raise InputError(f"{where}: {name}: {cell.cause}")
            if cells != headings:
                yield where, entry
    if not has_header:
        raise InputError(f"{path} has no columns named item and arm. Put a header row on top.")


def _is_header(cells: Sequence[Cell], _: Sequence[str]) -> bool:
    return {"item", "arm"} <= {_field(cell) for cell in cells if isinstance(cell, str)}


def _known(pairs: Iterable[tuple[Any, Any]], where: str) -> Iterator[tuple[str, Any]]:
    """A misspelt name would lose its labels without a word."""
    seen = set()
    for heading, value in pairs:
        if (name := _field(str(heading))) in seen:
            raise InputError(f"{where}: two columns are named '{name}'. Keep one.")
        if name in Label.model_fields:
            seen.add(name)
            yield name, value
        elif name not in REVIEWED and (near := get_close_matches(name, Label.model_fields, 1, 0.8)):
            raise InputError(f"{where}: unknown name {heading!r:.60}. Did you mean '{near[0]}'?")


def _field(heading: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", heading.casefold()))


def _is_given(value: Any) -> bool:
    return bool(value.strip()) if isinstance(value, str) else value is not None
