"""Turns the words in a call into the site's ids and units. It never picks the nearest name."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from robot_eval.commands import vocabulary as v
from robot_eval.commands.actions import Action, Field
from robot_eval.commands.entities import Entity, Kind
from robot_eval.commands.mentions import find_mentions
from robot_eval.commands.notation import WrittenCall
from robot_eval.commands.readback import listed, spoken
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.site import Site
from robot_eval.core.answers import Command

# What a model may copy along with a name.
_PADDING = re.compile(rf"{v.FILLER}|{v.ROBOT}|{v.PREPOSITION}|'s|[,.!?/]")
_GROUP_PADDING = re.compile(rf"{v.EVERYONE}|\b(?:them|crew|last|single)\b")
_VOLUNTEER = re.compile(rf"{v.ANYONE}|^an? {v.ROBOT}$")


class Order(NamedTuple):
    """A command, beside the declaration that it follows."""

    action: Action
    command: Command


def resolve(call: WrittenCall, site: Site) -> list[Order]:
    """One order, or one for each zone where the target has several."""
    action = site.action(call.action)
    if action is None:
        known = listed([spoken(action.name) for action in site.actions], "or")
        raise RefusalError(f"I cannot do that here. Did you mean {known}?")
    allowed = {name.lower() for name in action.fields}
    for name in call.values:
        if name not in allowed and not (name == "except" and "target" in action.fields):
            raise RefusalError(f"'{spoken(action.name)}' takes no {spoken(name)}. Please rephrase.")

    targets = _targets(call, action, site) if "target" in action.fields else []
    values: Command = {}
    for name, field in action.fields.items():
        text = call.values.get(name.lower())
        if field.type == "flag":
            values[name] = _flag(name, text)
        elif field.type != "target" and text is not None:
            values[name] = resolve_value(text, name, field, site)
        elif field.type != "target" and not field.optional:
            raise RefusalError(f"What is the {spoken(name)} for '{spoken(action.name)}'?")
    aimed = [{"target": target} for target in targets] or [{}]
    return [Order(action, {"action": action.name, **target, **values}) for target in aimed]


def fits(words: str, name: str, action: Action, site: Site) -> bool:
    """Whether these words would do for one field of the action, or for `except`."""
    try:
        if name == "except":
            _entities(words, ("robot",), site)
        elif name == "target":
            _targets(WrittenCall(action.name, {name: words}), action, site)
        else:
            resolve_value(words, name, action.fields[name], site)
    except RefusalError:
        return False
    return True


def _targets(call: WrittenCall, action: Action, site: Site) -> list[dict[str, Any]]:
    field = action.fields["target"]
    text = call.values.get("target", field.default)
    which = RefusalError(f"Which robot is '{spoken(action.name)}' for?")
    if text is None:
        if field.optional and "except" not in call.values:
            return []
        raise which
    targets = _named_targets(text, site)
    if targets == [{"any": True}] and field.default != "any":
        raise which
    if "except" not in call.values:
        return targets
    if not all("zone" in target or "all" in target for target in targets):
        raise RefusalError("Robots can be left out of a zone or of all. Which robots do you mean?")
    spared = [robot.id for robot in _entities(call.values["except"], ("robot",), site)]
    return [target | {"except": spared} for target in targets]


def _named_targets(text: str, site: Site) -> list[dict[str, Any]]:
    skeleton, mentions = find_mentions(site.lexicon.read(text), site.lexicon)
    if not mentions and _VOLUNTEER.search(skeleton):
        return [{"any": True}]
    if not mentions and re.search(v.EVERYONE, skeleton) and not _left_over(skeleton):
        return [{"all": True}]
    entities = _entities(text, ("robot", "zone"), site)
    robots = [entity.id for entity in entities if entity.kind == "robot"]
    zones: list[dict[str, Any]] = [{"zone": e.id} for e in entities if e.kind == "zone"]
    if robots and zones and "+" not in text:  # "42 in zone B" says where 42 is
        zones = []
    return [{"robots": robots}, *zones] if robots else zones


def _entities(text: str, kinds: Sequence[Kind], site: Site) -> list[Entity]:
    found: dict[str, Entity] = {}
    for part in text.split("+"):
        skeleton, mentions = find_mentions(site.lexicon.read(part), site.lexicon)
        entities = [m.entity for m in mentions if m.entity and m.entity.kind in kinds]
        if not entities or len(entities) < len(mentions) or _left_over(skeleton):
            raise unknown(part.strip(), kinds, site)
        found |= {entity.id: entity for entity in entities}
    return list(found.values())


def _left_over(skeleton: str) -> str:
    return re.sub("[A-Z ]", "", _PADDING.sub("", _GROUP_PADDING.sub("", skeleton)))


def unknown(text: str, kinds: Sequence[Kind], site: Site) -> RefusalError:
    """Asks which was meant where the words fit several things, and says so where they fit none."""
    words = set(_PADDING.sub("", " ".join(site.lexicon.read(text))).split())
    fitting = [
        entity.label
        for entity in site.entities.values()
        if words and entity.kind in kinds and words <= site.lexicon.words_by_id[entity.id]
    ]
    if fitting:
        return RefusalError(f"By '{text}', do you mean {listed(fitting, 'or')}?")
    return RefusalError(f"I know no {listed(kinds, 'or')} called '{text}'. Which do you mean?")


def _flag(name: str, text: str | None) -> bool:
    word = (text or "false").lower()
    if word not in ("true", "yes", name.lower(), "false", "no"):
        raise RefusalError(f"Does '{spoken(name)}' apply? Please say the order again.")
    return word not in ("false", "no")


def resolve_value(text: str, name: str, field: Field, site: Site) -> str | float:
    if field.type == "entity":
        first, *others = _entities(text, field.of, site)
        if others:
            raise RefusalError(f"An order has one {spoken(name)}. Which comes first?")
        return first.id
    if field.type == "number":
        return _number(text, name, field, site)
    if field.type == "choice":
        for choice in field.choices:
            if site.lexicon.read(choice) == site.lexicon.read(text):
                return choice
        raise RefusalError(f"Which {spoken(name)}: {listed(field.choices, 'or')}?")
    return text


def _number(text: str, name: str, field: Field, site: Site) -> float:
    skeleton, mentions = find_mentions(site.lexicon.read(text), site.lexicon)
    quantity = mentions[0].quantity if len(mentions) == 1 and not _left_over(skeleton) else None
    value = quantity.expressed_in(field.unit) if quantity else None
    if value is None:
        unit = f"in {field.unit}" if field.unit else "as a number"
        raise RefusalError(f"What is the {spoken(name)}, {unit}?")
    return value
