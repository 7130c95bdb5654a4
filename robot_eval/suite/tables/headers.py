"""Which row of a table is its header, and which field each heading names."""

import re
from collections.abc import Iterable, Sequence

from rapidfuzz.distance import OSA

from robot_eval.core.errors import InputError
from robot_eval.suite.names import KNOWN_KEYS, SKIP, fields_named, key_of
from robot_eval.suite.tables.table import Cell

MAX_TITLE_ROWS = 50


def is_header(cells: Sequence[Cell], columns: Sequence[str]) -> bool:
    """Also with `question` misspelt beside another field, so that the slip gets reported."""
    headings = [cell for cell in cells if isinstance(cell, str)]
    keys = set(map(key_of, headings))
    fields = set(fields_named(headings, columns).values())
    has_question = "question" in fields or _near_miss(keys, ["question"]) is not None
    return "question" in keys or (has_question and bool(fields - {"question"}))


def fields_by_position(
    headings: Sequence[str], columns: Sequence[str], where: str
) -> dict[int, str]:
    fields = fields_named(headings, columns)
    keys = [key_of(heading) for heading in headings]
    for position in fields:
        if keys.count(keys[position]) > 1:
            raise InputError(f"{where}: two columns are named '{fields[position]}'. Keep one.")
    # Headings such as "Stage" and "Review state" are too common to be slips.
    columns = [name for name in columns if name != "state"]
    absent = [name for name in columns if name not in fields.values()]
    # "answer 2" is a slip even beside "answers". "Question no." beside "question" is not.
    others = [name for name in columns if name != "question"]
    for position, heading in enumerate(headings):
        if position in fields or keys[position] in KNOWN_KEYS or heading.startswith(SKIP):
            continue
        words = [keys[position], *re.split(r"[\W_]+", heading.casefold())]
        if meant := _near_miss([keys[position]], others) or _near_miss(words, absent):
            raise InputError(
                f"{where}: unknown column {heading!r:.60}. Did you mean '{meant}'? "
                f"If not, start its heading with {SKIP}."
            )
    return fields


def _near_miss(words: Iterable[str], names: Sequence[str]) -> str | None:
    """One slip is allowed in a name of four letters and two in one of eight. `id` is too short."""
    for word in words:
        singular = re.sub("ies$", "y", word)
        for name in names:
            slips = min(len(name) // 4, 2)
            if slips and OSA.distance(singular, key_of(name), score_cutoff=slips) <= slips:
                return name
    return None
