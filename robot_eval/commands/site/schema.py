"""A JSON Schema of a site's commands, for whatever consumes them."""

from collections.abc import Sequence
from typing import Any

from robot_eval.commands.rules import maximum_of
from robot_eval.commands.site.actions import Action, Field
from robot_eval.commands.site.entities import Kind
from robot_eval.commands.site.site import Site

Schema = dict[str, Any]


def command_schema(site: Site) -> Schema:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Command",
        "oneOf": [_command(action, site) for action in site.actions],
    }


def _command(action: Action, site: Site) -> Schema:
    fields = {name: _field(field, site) for name, field in action.fields.items()}
    optional = [name for name, field in action.fields.items() if field.optional]
    return _object({"action": {"const": action.name}, **fields}, optional)


def _field(field: Field, site: Site) -> Schema:
    if field.type == "target":
        return _target(field, site)
    if field.type == "entity":
        return _ids(field.of, site)
    if field.type == "choice":
        return {"enum": list(field.choices)}
    if field.type == "number":
        limits = {"minimum": field.minimum, "maximum": maximum_of(field, site)}
        return {"type": "number"} | {k: limit for k, limit in limits.items() if limit is not None}
    return {"type": "boolean"} if field.type == "flag" else {"type": "string", "minLength": 1}


def _target(field: Field, site: Site) -> Schema:
    robots = {"type": "array", "items": _ids(["robot"], site), "minItems": 1, "uniqueItems": True}
    forms = [
        _object({"robots": robots}),
        _object({"zone": _ids(["zone"], site), "except": robots}, optional=["except"]),
        _object({"all": {"const": True}, "except": robots}, optional=["except"]),
    ]
    if field.default == "any":
        forms.append(_object({"any": {"const": True}}))
    return {"oneOf": forms}


def _ids(kinds: Sequence[Kind], site: Site) -> Schema:
    return {"enum": [entity.id for entity in site.entities.values() if entity.kind in kinds]}


def _object(properties: Schema, optional: Sequence[str] = ()) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": [name for name in properties if name not in optional],
        "additionalProperties": False,
    }
