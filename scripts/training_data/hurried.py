"""The intent model's hurried lines as orders for the adapter, filled with many sites' names."""

import random
import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from scripts.intent.lines import MARK, REFERENCES, SLOT, LabelledLine, labelled_lines
from scripts.training_data.orders import Order, Row, vocabulary

# The intent model turns most remarks away, so the adapter needs few.
SHARES = {"order": 0.62, "stop": 0.14, "remark": 0.04, "later": 0.05, "unclear": 0.2}
_REPLIES = {"remark": "none", "later": "unclear", "unclear": "unclear"}
_WITH_NAMES = 0.25
_BARE_NUMBER = 0.55


def generate(rng: random.Random) -> Iterator[Order]:
    data = vocabulary()
    named = [site for site in data["sites"] if "{" not in site["robots"][0]]
    for line in labelled_lines("*.txt"):
        is_built_in = all(call.action != "other" for call in line.calls)
        if is_built_in and rng.random() < SHARES.get(line.kind, 0):
            row = Row(data, rng, rng.choice(named) if rng.random() < _WITH_NAMES else None)
            yield _filled(_without_marks(line), row)


def _without_marks(line: LabelledLine) -> LabelledLine:
    """An arm sees the names that these words were found to mean."""
    numbers, slots = count(6), {}

    def slot(mark: re.Match[str]) -> str:
        name = mark[1] if mark[1] in REFERENCES else "s"
        filled = slots.setdefault(name, f"{'p' if name == 'there' else 'r'}{next(numbers)}")
        return f"{{{filled}}}"

    text = MARK.sub(slot, line.text)
    calls = tuple(
        call._replace(fields={k: [slots.get(v, v) for v in vs] for k, vs in call.fields.items()})
        for call in line.calls
    )
    return line._replace(text=text, calls=calls)


def _filled(line: LabelledLine, row: Row) -> Order:
    def value(slot: str) -> tuple[str, str]:
        lead, name = row.value(slot[0])
        if slot[0] == "r" and "{" in row.site["robots"][0] and row.chance(_BARE_NUMBER):
            lead, name = "", row.value("n")[1] if row.chance(0.2) else str(next(row.numbers))
        is_hurried = line.text == line.text.lower() and row.chance(0.8)
        lead = "" if slot[0] == "r" or (is_hurried and row.chance(0.7)) else lead
        return lead, name.lower() if is_hurried else name.upper() if shouts else name

    shouts = SLOT.sub("", line.text).isupper()
    values = {slot: value(slot) for slot in dict.fromkeys(SLOT.findall(line.text))}
    text = SLOT.sub(lambda slot: "".join(values[slot[1]]), line.text)

    def written(names: Any) -> str:
        return " + ".join(values[name][1] if name in values else name for name in names)

    calls = (
        f"{call.action}({', '.join(f'{k}={written(v)}' for k, v in call.fields.items())})"
        for call in line.calls
    )
    return Order(text, _REPLIES.get(line.kind) or "\n".join(calls))
