"""A parse that another system wrote as JSON, read as the answer that an arm would have given."""

import json
import re
from typing import Any

from robot_eval.commands.equality import canonical
from robot_eval.commands.readback import read_back
from robot_eval.commands.site.site import Site
from robot_eval.core.answers import Answer, Command, Parse, Trace
from robot_eval.core.errors import first_line

_TARGETS = [{"robots"}, {"zone"}, {"all"}, {"any"}, {"zone", "except"}, {"all", "except"}]


def answer_from_json(response: str, label: Parse, site: Site) -> Answer:
    """Takes a parse, a command or a list of commands. Prose counts as `not_a_command`."""
    opening = re.search(r"\{|\[\s*\{", response)
    if opening is None:
        return Answer(outcome="answered", response=response)
    try:
        parse = _parse(json.JSONDecoder().raw_decode(response, opening.start())[0])
    except (ValueError, RecursionError) as error:
        return _invalid(response, f"not a parse in JSON ({first_line(error)})")
    try:
        parse = at_site(parse, site)
    except ValueError as error:
        # Labels from another site can still be compared, though not checked or read back.
        if _fits(label, site):
            return _invalid(response, f"not a valid command ({error})")
    return Answer(outcome="answered", response=parse.message, parse=parse, raw_parse=parse)


def _invalid(response: str, reason: str) -> Answer:
    return Answer(outcome="error", response=response, trace=Trace(error=reason))


def _parse(written: Any) -> Parse:
    if isinstance(written, list):
        written = {"commands": written}
    elif not {"status", "commands"}.intersection(written):
        written = {"commands": [written]}
    parse = Parse.model_validate({"status": "ok"} | written)
    if (parse.status == "ok") != bool(parse.commands):
        raise ValueError("commands go with status 'ok', and only with it")
    return parse


def _fits(parse: Parse, site: Site) -> bool:
    try:
        at_site(parse, site)
    except ValueError:
        return False
    return True


def at_site(parse: Parse, site: Site) -> Parse:
    """With the site's ids and defaults. Raises ValueError where a command does not fit it."""
    if not parse.commands:
        return parse
    commands, read_backs = zip(
        *(_checked(command, site) for command in parse.commands), strict=True
    )
    return Parse(status="ok", message=" ".join(read_backs), commands=commands)


def _checked(written: Command, site: Site) -> tuple[Command, str]:
    """The command with the site's ids and defaults, and its read-back."""
    given = canonical(written)
    action = site.action(str(given.pop("action", "")))
    if action is None:
        raise ValueError("the site has no such action")
    command: Command = {"action": action.name}
    for name, field in action.fields.items():
        value = given.pop(name.casefold(), {field.default: True} if field.default else None)
        if field.type == "flag":
            command[name] = value is True
        elif value is None:
            if not field.optional:
                raise ValueError(f"it lacks {name}")
        elif field.type == "target":
            command[name] = _target(value, site)
        elif field.type == "entity":
            command[name] = _id(value, site)
        elif field.type == "number" and not (isinstance(value, int | float) and abs(value) < 1e99):
            raise ValueError(f"{name} is not a number")
        else:
            command[name] = value
    if given:
        raise ValueError(f"{action.name} takes no {min(given)}")
    return command, read_back(action, command, site)


def _target(target: Any, site: Site) -> dict[str, Any]:
    if not isinstance(target, dict) or set(target) not in _TARGETS:
        raise ValueError("the target is not robots, a zone, all or any")
    checked = dict(target)
    for name, value in target.items():
        if name == "zone":
            checked[name] = _id(value, site)
        elif name in ("robots", "except"):
            checked[name] = [_id(r, site) for r in (value if isinstance(value, list) else [value])]
    return checked


def _id(name: Any, site: Site) -> str:
    for known in site.entities:
        if known.casefold() == str(name):
            return known
    raise ValueError(f"the site has no {name!s:.40}")
