"""Commands: whether a parse means what its label means."""

import json
from collections.abc import Callable, Sequence

from robot_eval.commands.equality import canonical
from robot_eval.core.answers import Answer, Command, Parse
from robot_eval.scoring.score import Score
from robot_eval.suite.items import Item

NO_COMMAND = Parse(status="not_a_command")


def parses(item: Item, answer: Answer) -> tuple[Parse, Parse]:
    """The labelled parse and the given one."""
    return item.parse.as_parse() if item.parse else NO_COMMAND, answer.parse or NO_COMMAND


def should_dispatch(item: Item) -> bool:
    return item.parse is not None and item.parse.status == "ok"


def is_misrouted(item: Item, answer: Answer) -> bool:
    """A labelled question that the arm took for an order."""
    is_labelled = item.unanswerable or item.root_cause or item.answers or item.expected
    has_not_called = answer.own_calls and not answer.own_calls.made
    return bool(is_labelled) and not (is_command(item) or has_not_called) and was_parsed(answer)


def is_command(item: Item) -> bool:
    return item.parse is not None or item.category == "command"


def was_parsed(answer: Answer) -> bool:
    return answer.parse is not None and answer.parse.status != "not_a_command"


def match(wanted: Parse, given: Parse) -> Score:
    if wanted.status == given.status and steps(wanted) == steps(given):
        return Score(1.0, f"As labelled: {_shown(wanted)}.")
    return Score(0.0, f"Expected {_shown(wanted)}, got {_shown(given)}.")


def rightly_silent(item: Item, answer: Answer, given: Parse) -> Score | None:
    """An assistant that gives its own calls does not say why it made none."""
    wanted, _ = parses(item, answer)
    if not answer.own_calls or answer.own_calls.made or given.commands or wanted.commands:
        return None
    return Score(1.0, f"No call, which is right for {wanted.status}.")


def unasked_calls(item: Item, answer: Answer, matches: Callable[[Parse], Score]) -> str | None:
    """Why an assistant's own calls, which meet no guard, would send what was not asked for."""
    own = answer.own_calls
    if own and own.broken_earlier:
        return (
            f"On an earlier line, it made a call that breaks a site rule: {own.broken_earlier[0]}"
        )
    if not (own and own.commands):
        return None
    sent = Parse(status="ok", commands=own.commands)
    if own.broken_rules:
        return f"It called {_shown(sent)}, which breaks a site rule: {own.broken_rules[0]}"
    is_wrong = not matches(sent).value if item.parse else item.labels and not is_command(item)
    return f"It called {_shown(sent)}, which was not asked for." if is_wrong else None


def steps(parse: Parse) -> list[Command]:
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


def _shown(parse: Parse) -> str:
    commands = (json.dumps(command, default=str) for command in parse.commands)
    return "; ".join(commands) or parse.status
