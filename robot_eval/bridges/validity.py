"""Whether a command fits the site. Anybody in the DDS domain can publish one."""

import math
from typing import Any

from robot_eval.commands.rules import maximum_of
from robot_eval.commands.site.actions import Field
from robot_eval.commands.site.site import Site
from robot_eval.core.answers import Command


def fault_in(command: Command, site: Site) -> str | None:
    name = command.get("action")
    action = next((action for action in site.actions if action.name == name), None)
    if action is None:
        return f"The site has no action {name!r:.60}."
    for name, field in action.fields.items():
        may_lack = field.optional or field.type == "flag"
        if not (_fits(command[name], field, site) if name in command else may_lack):
            return f"The command's {name} is missing, or does not fit the site."
    if "target" in command and "target" not in action.fields:
        return "The action takes no target."
    return None


def _fits(value: Any, field: Field, site: Site) -> bool:
    if field.type == "target":
        return _is_target(value, site)
    if field.type == "entity":
        return _is_one_of(value, field.of, site)
    if field.type == "number":
        maximum = maximum_of(field, site)
        return type(value) in (int, float) and -math.inf < value <= (maximum or math.inf)
    return True


def _is_target(target: Any, site: Site) -> bool:
    def are_robots(names: Any) -> bool:
        is_list = isinstance(names, list | tuple)
        return is_list and all(_is_one_of(name, ("robot",), site) for name in names)

    if not isinstance(target, dict) or not are_robots(target.get("except", ())):
        return False
    if target.keys() == {"robots"}:
        return are_robots(target["robots"])
    chosen = {name: value for name, value in target.items() if name != "except"}
    if chosen.keys() == {"zone"}:
        return _is_one_of(chosen["zone"], ("zone",), site)
    return chosen in ({"all": True}, {"any": True})


def _is_one_of(name: Any, kinds: tuple[str, ...], site: Site) -> bool:
    return isinstance(name, str) and name in site.entities and site.entities[name].kind in kinds
