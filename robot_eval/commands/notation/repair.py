"""Mending calls that no grammar held in shape.

The first readable calls are frozen. A repair is a list of edits, and may touch only what is faulty,
so it can neither drop an order nor swap a robot. What is wrong with the order itself, such as an
unknown robot or a broken site rule, is no fault of the model's and is never repaired.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from robot_eval.commands.notation.calls import UnreadableError, WrittenCall, read_calls, write_calls
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.resolution import resolve_value
from robot_eval.commands.site.site import Site

_EDITS = re.compile(r"<edits>(.*?)</edits>", re.DOTALL)
_EDIT = re.compile(r"(\d{1,2})\.([\w-]+) *(=|->) *([^()=]+)")
_HOW_TO_EDIT = (
    "Reply only with edits between <edits> and </edits>, one per line. "
    "1.field = words sets a field of call 1 to words of the order. 1.field -> name renames it."
)


@dataclass(frozen=True)
class Fault:
    kind: Literal["action", "name", "missing", "value"]
    call: int
    field: str
    explanation: str


class Draft:
    """What the model wrote for an utterance, and what is faulty in it."""

    def __init__(self, utterance: str, notation: str, site: Site) -> None:
        self.notation = notation
        self._utterance = utterance
        self._site = site
        self._calls: list[WrittenCall] = []
        self._unreadable = False
        try:
            self._calls = read_calls(notation)
        except UnreadableError:
            self._unreadable = True
        except RefusalError:
            pass
        self.faults = [
            fault
            for number, call in enumerate(self._calls, start=1)
            for fault in self._faults_of(number, call)
        ]

    def complaint(self) -> str | None:
        """What to ask of the model, or None where there is nothing that it may mend."""
        if self._unreadable:
            return "That is not in the notation. Reply only with calls, as action(field=words)."
        named = [f"{fault.call}.{fault.field}: {fault.explanation}" for fault in self.faults]
        return "\n".join([*named, _HOW_TO_EDIT]) if named else None

    def mended(self, reply: str) -> "Draft":
        """With the reply's edits applied. If any of them oversteps, none is."""
        if self._unreadable:
            return Draft(self._utterance, reply, self._site)
        calls = [WrittenCall(call.action, dict(call.values)) for call in self._calls]
        block = _EDITS.search(reply)
        lines = [line.strip() for line in block[1].strip().splitlines()] if block else []
        if not lines or not all(self._apply(line, calls) for line in lines):
            return self
        return Draft(self._utterance, write_calls(calls), self._site)

    def _apply(self, line: str, calls: list[WrittenCall]) -> bool:
        edit = _EDIT.fullmatch(line)
        if edit is None:
            return False
        number, field, sign, words = int(edit[1]), edit[2].lower(), edit[3], edit[4].strip("\"' ")
        kind = next((f.kind for f in self.faults if (f.call, f.field) == (number, field)), None)
        if kind is None or (kind == "name") != (sign == "->"):
            return False
        values = calls[number - 1].values
        if kind == "action":
            calls[number - 1] = WrittenCall(words, values)
            return self._site.action(words) is not None
        if kind == "name":
            if field not in values or words.lower() in values or not words.isidentifier():
                return False
            values[words.lower()] = values.pop(field)
            return True
        values[field] = words
        return self._was_said(words)

    def _faults_of(self, number: int, call: WrittenCall) -> Iterator[Fault]:
        action = self._site.action(call.action)
        if action is None:
            known = ", ".join(action.name for action in self._site.actions)
            yield Fault("action", number, "action", f"'{call.action}' is not one of {known}.")
            return
        fields = {name.lower(): field for name, field in action.fields.items()}
        for name in sorted(call.values.keys() - fields.keys() - {"except"}):
            yield Fault("name", number, name, f"{action.signature()} has no such field.")
        for name, field in fields.items():
            words = call.values.get(name)
            if words is None:
                if not (field.optional or field.default or field.type == "flag"):
                    yield Fault("missing", number, name, "it is missing.")
            elif field.type not in ("target", "flag") and not self._was_said(words):
                try:
                    resolve_value(words, name, field, self._site)
                except RefusalError:
                    yield Fault("value", number, name, f"'{words}' is not in the order.")

    def _was_said(self, words: str) -> bool:
        return bool(re.search(rf"(?<!\w){re.escape(words)}(?!\w)", self._utterance, re.IGNORECASE))
