"""A command in plain words, for the operator to check before it is released."""

from collections.abc import Sequence
from typing import Any

from robot_eval.commands.site.actions import Action, Field
from robot_eval.commands.site.entities import Entity
from robot_eval.commands.site.site import Site
from robot_eval.core.answers import Command


def read_back(action: Action, command: Command, site: Site) -> str:
    """For example 'Navigate: OKS-42 to the charging station.'"""
    flags = [spoken(name) for name in action.flags() if command[name]]
    heading = " ".join([*flags, spoken(action.name)]).capitalize()
    details = ""
    for name, field in action.fields.items():
        if name in command and field.type != "flag":
            # Without a leading word, only its name tells one field from the next.
            lead = field.lead or ("" if field.type == "target" else spoken(name))
            comma = "," if details and not field.lead else ""
            details += f"{comma} {lead}".rstrip() + f" {_value(command[name], field, site)}"
    return f"{heading}:{details}." if details else f"{heading}."


def spoken(name: str) -> str:
    return name.removesuffix("_mps").replace("_", " ").lower()


def listed(names: Sequence[str], joiner: str = "and") -> str:
    *most, last = names
    return f"{', '.join(most)} {joiner} {last}" if most else last


def named(entity: Entity) -> str:
    """'the inbound dock', but 'rack 2', 'zone B' and 'OKS-42'."""
    label = entity.label
    common_noun = label.islower() and label.split()[-1].isalpha() and not label.startswith("the ")
    return f"the {label}" if common_noun and entity.kind != "robot" else label


def _value(value: Any, field: Field, site: Site) -> str:
    if field.type == "target":
        return _target(value, site)
    if field.type == "entity":
        return named(site.entities[value])
    if field.type == "number":
        return f"{value:.12g} {field.unit}".strip()
    return f'"{value}"' if field.type == "text" else str(value)


def _target(target: dict[str, Any], site: Site) -> str:
    def robots(key: str) -> str:
        return listed([named(site.entities[robot]) for robot in target[key]])

    if "robots" in target:
        return robots("robots")
    if "any" in target:
        return "any robot"
    zone = f" in {named(site.entities[target['zone']])}" if "zone" in target else ""
    spared = f" except {robots('except')}" if "except" in target else ""
    return f"all robots{zone}{spared}"
