"""A site's actions as tools, and a user's own tools as the site's actions."""

from collections.abc import Mapping, Sequence
from typing import Any

from robot_eval.commands.notation.calls import WrittenCall
from robot_eval.commands.notation.json_calls import (
    MalformedCallError,
    arguments_of,
    as_written,
    shown,
)
from robot_eval.commands.site.actions import Action, Field
from robot_eval.commands.site.entities import Kind
from robot_eval.commands.site.site import Site
from robot_eval.core.answers import ToolCall
from robot_eval.core.arm_settings import ToolAction
from robot_eval.core.errors import InputError
from robot_eval.core.tool_schemas import ToolSchema
from robot_eval.core.validation import suggest

ToolActions = Mapping[str, ToolAction | None]

_MOST_IDS = 40


def site_tools(site: Site) -> tuple[ToolSchema, ...]:
    """Ids are listed and not enforced, so that an unknown name is not forced to a valid one."""
    return tuple(_tool(action, site) for action in site.actions)


def check_tool_actions(tools: Sequence[ToolSchema], actions: ToolActions, site: Site) -> None:
    """Refuses a tool whose calls could not be read as orders."""
    arguments = {tool.name: list(tool.parameters.properties) for tool in tools}
    for name in dict.fromkeys([*arguments, *actions]):
        if tools and name not in arguments:
            raise InputError(f"tool_actions: there is no tool '{name}'. {suggest(name, arguments)}")
        if (mapped := actions.get(name, ToolAction(action=name))) is None:
            continue
        if (action := site.action(mapped.action)) is None:
            known = ", ".join(action.name for action in site.actions)
            raise InputError(
                f"The tool '{name}' stands for none of the site's actions ({known}). "
                f"Set tool_actions.{name} to one of them, or to null if it gives no order."
            )
        given = [*arguments.get(name, ()), *mapped.fields]
        for field in [*(mapped.fields.get(its, its) for its in given), *mapped.fixed]:
            if field and field.lower() not in _fields(action):
                raise InputError(
                    f"The tool '{name}' gives '{field}', which {action.signature()} lacks. Under "
                    f"tool_actions.{name}.fields, map the argument to a field, or to null."
                )


def as_order(call: ToolCall, actions: ToolActions, site: Site) -> WrittenCall | None:
    """None for a tool that gives no order."""
    if (mapped := actions.get(call.name, ToolAction(action=call.name))) is None:
        return None
    renamed = {mapped.fields.get(name, name): its for name, its in arguments_of(call).items()}
    given = {name: value for name, value in renamed.items() if name}
    written = as_written(mapped.action, mapped.fixed | given)
    fix = "If it should, map it under tool_actions."
    if (action := site.action(written.action)) is None:
        raise MalformedCallError(f"The call {shown(call)} names no action of the site. {fix}")
    if unknown := sorted(written.values.keys() - _fields(action)):
        raise MalformedCallError(
            f"The call {shown(call)} gives '{unknown[0]:.40}', which {action.name} lacks. {fix}"
        )
    return written


def _fields(action: Action) -> set[str]:
    names = {name.lower() for name in action.fields}
    return names | {"except"} if "target" in names else names


def _tool(action: Action, site: Site) -> ToolSchema:
    properties = {name: _property(field, site) for name, field in action.fields.items()}
    if "target" in action.fields:
        properties["except"] = _texts("Robots to leave out of a zone or of all.")
    required = [
        name
        for name, field in action.fields.items()
        if not (field.optional or field.default or field.type == "flag")
    ]
    return ToolSchema.model_validate(
        {
            "name": action.name,
            "description": f"Gives robots the order '{action.name.replace('_', ' ')}'.",
            "parameters": {"properties": properties, "required": required},
        }
    )


def _property(field: Field, site: Site) -> dict[str, Any]:
    if field.type == "target":
        anyone = ', or "any" for any free robot' if field.default == "any" else ""
        return _texts(f'Robots, a zone, or "all"{anyone}, as the operator names them.')
    if field.type == "entity":
        return {"type": "string", "description": _one_of(field.of, site)}
    if field.type == "number":
        return {"type": "number"} | ({"description": f"In {field.unit}."} if field.unit else {})
    if field.type == "choice":
        return {"type": "string", "enum": list(field.choices)}
    return {"type": "boolean" if field.type == "flag" else "string"}


def _texts(description: str) -> dict[str, Any]:
    return {"type": "array", "items": {"type": "string"}, "description": description}


def _one_of(kinds: Sequence[Kind], site: Site) -> str:
    ids = [entity.id for entity in site.entities.values() if entity.kind in kinds]
    listed = f" The site has: {', '.join(ids)}." if 0 < len(ids) <= _MOST_IDS else ""
    return f"A {' or '.join(kinds)}, by its id or as the operator names it.{listed}"
