"""Commands: whether a parse means what its label means."""

import json
from collections.abc import Sequence
from itertools import zip_longest

from robot_eval.commands.equality import canonical
from robot_eval.core.answers import FAILED_OUTCOMES, Answer, Command, Parse
from robot_eval.scoring.score import Score, verdict, why_failed
from robot_eval.suite.items import Item

_NO_COMMAND = Parse(status="not_a_command")


def command_scores(item: Item, answer: Answer) -> dict[str, Score]:
    """The command metrics that apply to this item."""
    given = answer.parse or _NO_COMMAND
    if item.parse is None:
        dispatched = is_misrouted(item, answer) and given.status == "ok"
        return {"wrong_dispatch": Score(1.0, "A question became a command.")} if dispatched else {}

    wanted = item.parse.as_parse()
    scores = {"command": _match(wanted, given)}
    if answer.raw_parse or not answer.parse:
        scores["command_raw"] = _match(wanted, answer.raw_parse or _NO_COMMAND)
    else:
        scores["command_raw"] = Score(None, "The answer has no parse from the model alone.")
    if wanted.status == "ok":
        scores["command_valid"] = verdict(given.status == "ok", f"The status is {given.status}.")
        scores["command_action"] = _actions(wanted, given)
        scores["command_fields"] = _fields(wanted, given)
    if answer.outcome in FAILED_OUTCOMES:
        scores = dict.fromkeys(scores, Score(0.0, why_failed(answer)))
    wrong = given.status == "ok" and not _match(wanted, given).value
    note = "A valid command that was not asked for." if wrong else "Nothing wrong would be sent."
    return scores | {"wrong_dispatch": verdict(wrong, note)}


def is_misrouted(item: Item, answer: Answer) -> bool:
    """A labelled question that the arm took for an order."""
    is_labelled = item.unanswerable or item.root_cause or item.answers or item.expected
    return bool(is_labelled) and not is_command(item) and was_parsed(answer)


def is_command(item: Item) -> bool:
    return item.parse is not None or item.category == "command"


def was_parsed(answer: Answer) -> bool:
    return answer.parse is not None and answer.parse.status != "not_a_command"


def _match(wanted: Parse, given: Parse) -> Score:
    if wanted.status == given.status and _steps(wanted) == _steps(given):
        return Score(1.0, f"As labelled: {_shown(wanted)}.")
    return Score(0.0, f"Expected {_shown(wanted)}, got {_shown(given)}.")


def _steps(parse: Parse) -> list[Command]:
    """One command per robot. Order counts only where two commands can reach the same robot."""
    commands = [canonical(command) for command in parse.commands]
    if not all(map(_robots, commands)):
        return commands
    return [
        command | {"target": robot}
        for robot in sorted({robot for command in commands for robot in _robots(command)})
        for command in commands
        if robot in _robots(command)
    ]


def _robots(command: Command) -> Sequence[str]:
    target = command.get("target")
    robots = target["robots"] if isinstance(target, dict) and set(target) == {"robots"} else None
    return robots if isinstance(robots, list) else ()


def _actions(wanted: Parse, given: Parse) -> Score:
    right, got = (sorted({str(c.get("action")) for c in _steps(p)}) for p in (wanted, given))
    return verdict(right == got, f"Expected {', '.join(right)}, got {', '.join(got) or 'none'}.")


def _fields(wanted: Parse, given: Parse) -> Score:
    """The share of the fields, in either parse, on which both agree."""
    if _steps(wanted) == _steps(given):
        return Score(1.0, "Every field is right.")
    pairs: list[tuple[Command, Command]] = list(
        zip_longest(map(canonical, wanted.commands), map(canonical, given.commands), fillvalue={})
    )
    fields = [
        (name, right.get(name) == got.get(name))
        for right, got in pairs
        for name in right | got
        if name != "action"
    ]
    wrong = [name for name, agrees in fields if not agrees]
    note = f"Wrong: {', '.join(dict.fromkeys(wrong))}." if wrong else "Only the action is wrong."
    return Score(1 - len(wrong) / len(fields) if fields else 0.0, note)


def _shown(parse: Parse) -> str:
    commands = (json.dumps(command, default=str) for command in parse.commands)
    return "; ".join(commands) or parse.status
