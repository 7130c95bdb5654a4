"""`results.csv`: a row per draw, for a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from robot_eval.core.records import Row
from robot_eval.core.writing import replacing
from robot_eval.report.text import visible
from robot_eval.suite.items import Item

_BEFORE = ("item", "arm", "draw", "cluster", "category", "difficulty", "tags", "outcome")
_AFTER = ("question", "response", "parse", "unsupported_claims", "failure", "retrieval_fault")
# Where Excel expects semicolons between cells, it also starts one inside our quotes.
_FORMULA = re.compile(r"^(?=\s*[-=+@\uff0d\uff1d\uff0b\uff20])|(?<=[;\t\n])(?=[ \"]*=)")
# Excel spills a cell of over 32,767 UTF-16 units into the next rows.
_LONGEST_CELL = 16_000


def write_csv(
    path: Path, rows: Iterable[Row], items: Mapping[str, Item], measures: Sequence[str]
) -> None:
    # Without the byte order mark, Excel reads the file in the local code page.
    with replacing(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        scores = [f"{name} (score)" if name in _BEFORE + _AFTER else name for name in measures]
        writer.writerow([*_BEFORE, *scores, *_AFTER])
        writer.writerows(_cells(row, items[row.item], measures) for row in rows)


def _cells(row: Row, item: Item, measures: Sequence[str]) -> list[str | float | None]:
    kind = item.cluster, item.category, item.difficulty, ", ".join(item.tags), row.outcome
    parse = row.parse.model_dump_json() if row.parse else None
    said = item.question, row.response, parse, "\n".join(row.unsupported_claims)
    return [
        text_cell(row.item),
        row.arm,
        row.draw,
        *map(text_cell, kind),
        *map(row.scores.get, measures),
        *map(text_cell, (*said, row.failure, row.retrieval_fault)),
    ]


def text_cell(text: str | None) -> str:
    if not text:
        return ""
    cell = _FORMULA.sub("'", visible(text))
    return cell if len(cell) <= _LONGEST_CELL else f"{cell[:_LONGEST_CELL]}…"
