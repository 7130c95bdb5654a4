"""Reads calls that an assistant gives as JSON or as tool calls, into those of the notation."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from robot_eval.commands.notation.calls import WrittenCall
from robot_eval.core.answers import ToolCall

_OPENING = re.compile(r"""\{\s*["']""")
_LOOKS_LIKE_A_CALL = re.compile(r"""["'](action|arguments|parameters)["']\s*:""")
# Each failure to decode costs a pass over the text.
_MOST_BROKEN = 100
_SHOWN = 200


class MalformedCallError(Exception):
    """Its message says what came back, and what is wrong with it."""


def calls_in_text(text: str) -> list[ToolCall]:
    """Every call in a reply, whatever text surrounds it. One that is no JSON has no name."""
    calls: list[ToolCall] = []
    # Where objects that are no JSON begin, and all since the first that was not decoded.
    broken: list[int] = []
    end, unread = 0, ""
    while len(broken) < _MOST_BROKEN and (opening := _OPENING.search(text, end)):
        unread += text[end : opening.start()] if broken else ""
        try:
            value, end = json.JSONDecoder().raw_decode(text, opening.start())
            calls += calls_in_json(value)
        except (ValueError, RecursionError):
            broken.append(opening.start())
            end = opening.start() + 1
    if broken and _LOOKS_LIKE_A_CALL.search(unread + text[end:]):
        calls.append(ToolCall(arguments=text[broken[0] :]))
    return calls


def calls_in_json(value: Any) -> Iterator[ToolCall]:
    """From `{"action", ...}` or `{"name", "arguments"}`, however deep it lies."""
    if isinstance(value, str):
        yield from calls_in_text(value)
    elif isinstance(value, list):
        for entry in value:
            yield from calls_in_json(entry)
    elif not isinstance(value, dict):
        return
    elif isinstance(value.get("action"), str):
        fields = {name: its for name, its in value.items() if name != "action"}
        yield ToolCall.of(value["action"], fields)
    elif isinstance(value.get("name"), str) and value.keys() & {"arguments", "parameters"}:
        yield ToolCall.of(value["name"], value.get("arguments", value.get("parameters")))
    else:
        yield from calls_in_json(list(value.values()))


def arguments_of(call: ToolCall) -> dict[str, Any]:
    try:
        arguments = json.loads(call.arguments.strip() or "{}")
    except (ValueError, RecursionError):
        arguments = None
    if not isinstance(arguments, dict):
        raise MalformedCallError(f"The call {shown(call)} holds no JSON object.")
    if not call.name:
        raise MalformedCallError(f"The call {shown(call)} names no tool.")
    return arguments


def as_written(action: str, arguments: dict[str, Any]) -> WrittenCall:
    fields = {name.lower(): value for name, value in arguments.items()}
    if isinstance(target := fields.get("target"), dict):
        # As in a parse: {"robots": [...]}, {"zone": ...}, {"all": true} or {"any": true}.
        parts = {kind: its for kind, its in target.items() if kind != "except" and its is not False}
        fields["target"] = [kind if its is True else its for kind, its in parts.items()]
        fields["except"] = [fields.get("except"), target.get("except")]
    values = {name: _words(value) for name, value in fields.items()}
    return WrittenCall(action, {name: words for name, words in values.items() if words})


def shown(call: ToolCall) -> str:
    line = " ".join(str(call).split())
    return line[:_SHOWN] + "..." * (len(line) > _SHOWN)


def _words(value: Any) -> str:
    if isinstance(value, list):
        return " + ".join(filter(None, map(_words, value)))
    if isinstance(value, float):
        return f"{Decimal(str(value)):f}".removesuffix(".0")
    if isinstance(value, str):
        return " ".join(value.split())
    return "" if value is None else json.dumps(value)
