"""XLSX files, with each cell as the text that it shows."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import iterparse
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import MAX_ROW, SHEET_MAIN_NS

from robot_eval.core.errors import InputError, reading_zipped
from robot_eval.core.files import MAX_FILE_BYTES, MAX_FILE_MB, read_bytes
from robot_eval.core.limits import MAX_ROWS, TOO_LONG
from robot_eval.suite.names import SKIP
from robot_eval.suite.tables.headers import MAX_TITLE_ROWS
from robot_eval.suite.tables.numbers import shown_number
from robot_eval.suite.tables.table import Cell, Row, Table, Unreadable

MAX_COLUMNS = 1_000

_ROW, _FORMULA, _VALUE, _INLINE_TEXT, _MERGE = (
    f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("row", "f", "v", "is", "mergeCell")
)
_DATE = Unreadable("the cell is a date or time. Format it as Text, and type it again.")
_UNCOMPUTED = Unreadable("the formula has no saved result. Open and save it in a spreadsheet.")


@dataclass
class _Layout:
    """What openpyxl does not tell of a sheet that it streams. Cells are (row, column), from 1."""

    uncomputed: set[tuple[int, int]] = field(default_factory=set)
    # From the first cell of a merged range to its last row.
    merged_down_to: dict[tuple[int, int], int] = field(default_factory=dict)


def read_workbook(path: Path) -> Iterator[Table]:
    """A table for each sheet. One that is hidden, or marked to be passed over, has no rows."""
    packed = io.BytesIO(read_bytes(path))
    with _reading(path):
        if sum(part.file_size for part in ZipFile(packed).infolist()) > MAX_FILE_BYTES:
            raise InputError(
                f"{path} unpacks to more than the limit of {MAX_FILE_MB} MB. Split it."
            )
        workbook = load_workbook(packed, read_only=True, data_only=True, keep_links=False)
    for sheet in workbook.worksheets:
        is_read = sheet.sheet_state == "visible" and not sheet.title.startswith(SKIP)
        yield Table(_rows(sheet, path) if is_read else (), sheet.title)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    # openpyxl warns of features that it could not write back, such as drop-down lists.
    warnings.filterwarnings("ignore", module="openpyxl")
    with reading_zipped(path, "workbook", ".xlsx"):
        yield


def _rows(sheet: Any, path: Path) -> Iterator[Row]:
    with _reading(path):
        layout = _layout(sheet, f"{path}, sheet {sheet.title!r}")
        # Some programs state a smaller range than they fill.
        sheet.reset_dimensions()
        merged: dict[int, tuple[int, Cell]] = {}
        for number, stored in enumerate(sheet.iter_rows(max_row=MAX_ROW), start=1):
            cells = [_shown(cell) for cell in stored[:MAX_COLUMNS]]
            for position, cell in enumerate(cells):
                if (number, position + 1) in layout.uncomputed:
                    cells[position] = _UNCOMPUTED
                if last_row := layout.merged_down_to.get((number, position + 1)):
                    merged[position] = last_row, cell
            if any(cells):
                merged = {at: held for at, held in merged.items() if number <= held[0]}
                for position, (_, cell) in merged.items():
                    cells += [""] * (position + 1 - len(cells))
                    cells[position] = cells[position] or cell
                yield number, cells


def _layout(sheet: Any, where: str) -> _Layout:
    layout = _Layout()
    filled_rows = 0
    with sheet._get_source() as source:
        for _, element in iterparse(source):
            if element.tag == _MERGE:
                first, _, last = element.attrib["ref"].partition(":")
                last_row, _ = coordinate_to_tuple(last or first)
                layout.merged_down_to[coordinate_to_tuple(first)] = last_row
            elif element.tag == _ROW:
                for cell in element:
                    # Only a formula that gives text can have an empty result.
                    has_result = cell.findtext(_VALUE) or cell.get("t") == "str"
                    if not has_result and cell.find(_FORMULA) is not None:
                        layout.uncomputed.add(coordinate_to_tuple(cell.attrib["r"]))
                filled_rows += any(part.tag in (_VALUE, _INLINE_TEXT) for part in element.iter())
                if filled_rows > MAX_TITLE_ROWS + 1 + MAX_ROWS:
                    raise InputError(f"{where} has {TOO_LONG}. Split it, or hide the sheet.")
                element.clear()
    return layout


def _shown(cell: Any) -> Cell:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        return Unreadable(f"the cell shows the error {value}. Correct its formula.")
    if isinstance(value, str):
        text = unescape(value).replace("\r\n", "\n").replace("\xa0", " ")
        return text.strip()
    if isinstance(value, bool):
        return str(value).lower()
    return shown_number(value, cell.number_format) if isinstance(value, int | float) else _DATE
