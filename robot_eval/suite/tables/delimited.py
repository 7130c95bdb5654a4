"""CSV and TSV files."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from robot_eval.core.errors import InputError
from robot_eval.core.files import MAX_FILE_BYTES, read_text
from robot_eval.suite.tables.headers import MAX_TITLE_ROWS, is_header
from robot_eval.suite.tables.table import Cell, Row, Table, Unreadable

_SEPARATORS = ",;\t|"
# A control character that nobody types: in a lone column of questions, a comma is text.
_NO_SEPARATOR = "\x1f"
# Excel saves these in place of a formula that failed, or of text that starts with - or =.
_ERRORS = {"#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#N/A", "#NUM!", "#NULL!"}


_HeaderTest = Callable[[Sequence[Cell], Sequence[str]], bool]


def read_delimited(path: Path, columns: Sequence[str], heads: _HeaderTest = is_header) -> Table:
    text = read_text(path)
    return Table(_rows(text, _separator(text, columns, heads), path))


def _separator(text: str, columns: Sequence[str], heads: _HeaderTest) -> str:
    """The one that stands between the header's names."""
    for line in text.split("\n", MAX_TITLE_ROWS + 1)[: MAX_TITLE_ROWS + 1]:
        for separator in (*filter(line.__contains__, _SEPARATORS), _NO_SEPARATOR):
            if heads(line.split(separator), columns):
                return separator
    return ","


def _rows(text: str, separator: str, path: Path) -> Iterator[Row]:
    # A cell may hold a whole document.
    csv.field_size_limit(MAX_FILE_BYTES)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, start=1):
            yield number, [_cell(cell.strip()) for cell in cells]
    except csv.Error as error:
        raise InputError(
            f"{path}, row {number + 1}: badly quoted ({error}). "
            "Put the whole cell in quotes, and double each quote inside it."
        ) from error


def _cell(text: str) -> Cell:
    if text in _ERRORS:
        return Unreadable(f"the cell holds the spreadsheet error {text}. Type it again as Text.")
    return text
