"""What CSV files and a workbook's sheets have in common."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Unreadable:
    """A cell whose text is lost. That is a fault only in a column that is read."""

    cause: str


Cell = str | Unreadable
# The number that a spreadsheet shows beside the row, and its cells without spaces around them.
Row = tuple[int, Sequence[Cell]]


@dataclass(frozen=True)
class Table:
    rows: Iterable[Row]
    # None for a CSV file.
    sheet: str | None = None
