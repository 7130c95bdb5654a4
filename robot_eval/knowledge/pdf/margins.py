"""Running headers, footers and page numbers, which would land in the middle of sentences."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from robot_eval.knowledge.pdf.lines import PageLine

_PAGE_NUMBER = re.compile(r"(page )?\W*(\d{1,4}|[ivx]{1,6})( ?(of|/) ?\d+)?\W*", re.IGNORECASE)
_COUNTER = re.compile(
    r"^\d{1,4}(?= )|(?<= )\d{1,4}(?=( ?(of|/) ?\d+)?$)|(?<=page )\d{1,4}", re.IGNORECASE
)
_ADDRESS = re.compile(r"(https?|file)://\S+")
_PRINTED_AT = re.compile(r"\d{1,4}[./-]\d\d?[./-]\d{1,4},? \d\d?:\d\d(\s?[AP]M)?", re.IGNORECASE)
_MOST_ROWS = 3

Row = list[PageLine]


def without_running_lines(pages: list[list[PageLine]], body_size: float) -> list[PageLine]:
    """Doubt keeps a line: a stray header does less harm than a lost fact."""
    rows = [row for page in pages for row in _margin_rows(page, body_size)]
    seen = Counter(mark for row in rows for mark in _marks(row))
    repeating = [row for row in rows if any(seen[mark] > 1 for mark in _marks(row))]
    pages_at = Counter(round(row[0].y) for row in repeating)
    running = [row for row in repeating if pages_at[round(row[0].y)] >= 0.4 * len(pages)]
    running += [row for row in rows if len(row) == 1 and _PAGE_NUMBER.fullmatch(row[0].text)]
    # A browser's own footer and header, which a single page does not repeat.
    if footers := [row for row in rows if _has(row, _ADDRESS) and _has(row, _PAGE_NUMBER)]:
        running += [*footers, *(row for row in rows if _has(row, _PRINTED_AT))]
    dropped = {id(line) for row in running for line in row}
    return [line for page in pages for line in page if id(line) not in dropped]


def _has(row: Row, pattern: re.Pattern[str]) -> bool:
    return any(pattern.fullmatch(line.text) for line in row)


def _margin_rows(page: list[PageLine], body_size: float) -> Iterator[Row]:
    """The few rows at the top and at the bottom that a gap sets apart from the rest."""
    rows: list[Row] = []
    for line in sorted(page, key=lambda line: line.y):
        if not rows or line.y - rows[-1][0].y > line.size / 2:
            rows.append([])
        rows[-1].append(line)
    top = _before_gap(rows, body_size)
    for row in [*top, *_before_gap(rows[len(top) :][::-1], body_size, page_is_cut=bool(top))]:
        if all(line.size <= 1.25 * body_size for line in row):
            yield row


def _before_gap(rows: list[Row], body_size: float, *, page_is_cut: bool = False) -> list[Row]:
    for number, (row, inner) in enumerate(pairwise(rows[: _MOST_ROWS + 1]), start=1):
        if abs(inner[0].y - row[0].y) > 1.7 * min(row[0].size, body_size):
            return rows[:number]
    return rows if page_is_cut and len(rows) == 1 else []


def _marks(row: Row) -> set[tuple[int, str | int]]:
    """What such a row shares with those of other pages: its words, or a count of the pages."""
    y, page = round(row[0].y), row[0].page
    marks: set[tuple[int, str | int]] = {(y, " ".join(line.text for line in row))}
    for line in row:
        found = re.match(r"\d{1,4}", line.text) if _PAGE_NUMBER.fullmatch(line.text) else None
        counters = [found] if found else _COUNTER.finditer(line.text)
        marks |= {(y, int(counter[0]) - page) for counter in counters}
    return marks
