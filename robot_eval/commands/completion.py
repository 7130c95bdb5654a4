"""An order with a gap, and the operator's answer to the question back, as one whole order.

The result is only text. It goes to the model and the guard like any other, so it can lift no rule.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from robot_eval.commands.notation.calls import MAX_VALUE_CHARACTERS, read_calls
from robot_eval.commands.readback import spoken
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.resolution import fits
from robot_eval.commands.site.actions import Action
from robot_eval.commands.site.site import Site

_LEAD = re.compile(r"^\s*(?:to|from|at)\b|[,.!]+(?!\d)", re.IGNORECASE)


class _Gap(NamedTuple):
    action: Action
    field: str
    # What the order gave in its place: an unknown or ambiguous name. Empty where it gave nothing.
    words: str
    # The values of every field of the order.
    values: list[str]


def completed(order: str, notation: str, answer: str, site: Site) -> str | None:
    """None where the order has no gap, or `answer` is something other than what fills it."""
    gap = next(_gaps(notation, site), None) if len(answer) <= MAX_VALUE_CHARACTERS else None
    filling = _filling(gap, answer, site) if gap else None
    if gap is None or filling is None:
        return None
    places = (
        _places(rf"(?<!\w)(?:the )?{re.escape(gap.words)}(?!\w)", order, gap) if gap.words else []
    )
    if places:
        # Of "from the rack to the rack", nothing says which one was answered.
        (start, end), *others = places
        return None if others else order[:start] + filling + order[end:]
    if gap.field == "target":
        return f"{filling}, {order}"
    field = gap.action.fields.get(gap.field)
    return f"{order.rstrip('.!? ')} {(field and field.lead) or spoken(gap.field)} {filling}"


def _places(pattern: str, order: str, gap: _Gap) -> list[tuple[int, int]]:
    """Where the pattern stands, other than inside another value: the 2 of "rack 2" is no robot."""
    for value in gap.values:
        if len(value) > len(gap.words):
            order = re.sub(re.escape(value), "#" * len(value), order, flags=re.IGNORECASE)
    return [found.span() for found in re.finditer(pattern, order, re.IGNORECASE)]


def _gaps(notation: str, site: Site) -> Iterator[_Gap]:
    """In the order in which they are asked about."""
    try:
        calls = read_calls(notation)
    except RefusalError:
        return
    values = [
        part.strip() for c in calls for words in c.values.values() for part in words.split("+")
    ]
    for call in calls:
        if (action := site.action(call.action)) is None:
            return
        for name in sorted([*action.fields, "except"], key=lambda n: n not in ("target", "except")):
            field, words = action.fields.get(name), call.values.get(name.lower())
            if field and field.type == "flag":
                continue
            if words is None and field and not (field.optional or field.default):
                yield _Gap(action, name, "", values)
            for part in map(str.strip, words.split("+")) if words else ():
                if not fits(part, name, action, site):
                    yield _Gap(action, name, part, values)


def _filling(gap: _Gap, answer: str, site: Site) -> str | None:
    words = " ".join(_LEAD.sub(" ", answer).split())
    field = gap.action.fields.get(gap.field)
    # Any words fit free text, even those of a new order.
    is_new_order = field and field.type == "text" and site.lexicon.cues(words.lower())
    if not words or is_new_order or "?" in answer:
        return None
    # After "which dock?" and "which rack?", people answer "inbound" and "2".
    vague = gap.words.lower().removeprefix("the ")
    wordings = (f"{words} {vague}", f"{vague} {words}", words)
    return next((w.strip() for w in wordings if fits(w, gap.field, gap.action, site)), None)
