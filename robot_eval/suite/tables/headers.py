"""Which row of a table is its header, and which field each heading names."""

import re
from collections.abc import Iterable, Sequence

from rapidfuzz.distance import OSA

from robot_eval.core.errors import InputError
from robot_eval.suite.tables.table import Cell

MAX_TITLE_ROWS = 50
# Starts the heading of a column, or the name of a sheet, that is to be passed over.
SKIP = "#"


def is_header(cells: Sequence[Cell], columns: Sequence[str]) -> bool:
    """Also with `question` misspelt beside another field, so that the slip gets reported."""
    keys = {_key(cell) for cell in cells if isinstance(cell, str)}
    if "question" in keys:
        return True
    has_field = not keys.isdisjoint(map(_key, columns))
    return has_field and _near_miss(keys, ["question"]) is not None


def fields_by_position(
    headings: Sequence[str], columns: Sequence[str], where: str
) -> dict[int, str]:
    known = {_key(name): name for name in columns}
    fields: dict[int, str] = {}
    for position, heading in enumerate(headings):
        if name := known.get(_key(heading)):
            if name in fields.values():
                raise InputError(f"{where}: two columns are named '{name}'. Keep one.")
            fields[position] = name
    absent = [name for name in columns if name not in fields.values()]
    # "answer 2" is a slip even beside "answers". "Question no." beside "question" is not.
    others = [name for name in columns if name != "question"]
    for position, heading in enumerate(headings):
        if position in fields or heading.startswith(SKIP):
            continue
        words = [_key(heading), *re.split(r"[\W_]+", heading.casefold())]
        if meant := _near_miss([_key(heading)], others) or _near_miss(words, absent):
            raise InputError(
                f"{where}: unknown column {heading!r:.60}. Did you mean '{meant}'? "
                f"If not, start its heading with {SKIP}."
            )
    return fields


def _key(heading: str) -> str:
    return re.sub(rf"[^\w{SKIP}]|_", "", heading.casefold())


def _near_miss(words: Iterable[str], names: Sequence[str]) -> str | None:
    """One slip is allowed in a name of four letters and two in one of eight. `id` is too short."""
    for word in words:
        singular = re.sub("ies$", "y", word)
        for name in names:
            slips = min(len(name) // 4, 2)
            if slips and OSA.distance(singular, _key(name), score_cutoff=slips) <= slips:
                return name
    return None
