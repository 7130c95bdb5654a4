"""Turns the words in a call into the site's ids and units. It never picks the nearest name."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from robot_eval.commands.notation.calls import UnreadableError, WrittenCall
from robot_eval.commands.quantities import SPEED
from robot_eval.commands.readback import listed, spoken
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.site.actions import Action, Field
from robot_eval.commands.site.entities import Entity, Kind
from robot_eval.commands.site.site import Site
from robot_eval.commands.terms import Term, terms_of
from robot_eval.commands.words import word_set
from robot_eval.core.answers import Command

# What an arm may copy along with a name, and the notation's two words for nobody in particular.
_PADDING = word_set(
    "the a an and both to from at in on of for by area robot robots bot bots unit units number no "
    "s 's , . ! ? /"
)
_ALL = word_set("all every everyone everybody everything fleet whole")
_ANY = word_set("any anyone someone")


class Order(NamedTuple):
    """A command, beside the declaration that it follows."""

    action: Action
    command: Command


def resolve(call: WrittenCall, site: Site) -> list[Order]:
    """One order, or one for each zone where the target has several."""
    action = site.action(call.action)
    if action is None:
        raise RefusalError("The robots here cannot do that. Please say it another way.")
    allowed = {name.lower() for name in action.fields}
    for name in call.values:
        if name not in allowed and not (name == "except" and "target" in action.fields):
            raise UnreadableError

    targets = _targets(call, action, site) if "target" in action.fields else []
    values: Command = {}
    for name, field in action.fields.items():
        text = call.values.get(name.lower())
        if field.type == "flag":
            values[name] = _flag(name, text)
        elif field.type != "target" and text is not None:
            values[name] = resolve_value(text, name, field, site)
        elif field.type != "target" and not field.optional:
            raise RefusalError(_question_for(name, field))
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
    only = site.robots[0].id if len(site.robots) == 1 else None
    text = call.values.get("target", field.default or only)
    which = RefusalError("Which robot?")
    if text is None:
        if field.optional and "except" not in call.values:
            return []
        raise which
    targets = _named_targets(text, site)
    if targets == [{"any": True}] and field.default != "any":
        if only is None:
            raise which
        targets = [{"robots": [only]}]
    if "except" not in call.values:
        return targets
    if not all("zone" in target or "all" in target for target in targets):
        raise RefusalError("Robots can be left out of a zone or of all. Which robots do you mean?")
    spared = [robot.id for robot in _entities(call.values["except"], ("robot",), site)]
    return [target | {"except": spared} for target in targets]


def _named_targets(text: str, site: Site) -> list[dict[str, Any]]:
    words = {term.text for term in _terms(text, site)}
    if words and words <= _ANY:
        return [{"any": True}]
    if words and words <= _ALL:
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
        terms = [term for term in _terms(part, site) if term.text not in _ALL]
        entities = [term.entity for term in terms if term.entity and term.entity.kind in kinds]
        if not entities or len(entities) < len(terms):
            raise unknown(part.strip(), kinds, site)
        found |= {entity.id: entity for entity in entities}
    return list(found.values())


def _terms(text: str, site: Site) -> list[Term]:
    return [
        term for term in terms_of(text, site.lexicon) if term.entity or term.text not in _PADDING
    ]


def names_anybody(word: str) -> bool:
    return word in _ANY


def names_nobody(word: str) -> bool:
    return len(word) < 2 or word in _PADDING | _ALL | _ANY


def unknown(text: str, kinds: Sequence[Kind], site: Site) -> RefusalError:
    """Asks which was meant where the words fit several things, and says so where they fit none."""
    words = set(site.lexicon.read(text)) - _PADDING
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
        raise UnreadableError
    return word not in ("false", "no")


def resolve_value(text: str, name: str, field: Field, site: Site) -> str | float:
    if field.type == "entity":
        first, *others = _entities(text, field.of, site)
        if others:
            raise RefusalError("An order takes one place at a time. Which comes first?")
        return first.id
    if field.type == "number":
        return _number(text, name, field, site)
    if field.type == "choice":
        for choice in field.choices:
            if site.lexicon.read(choice) == site.lexicon.read(text):
                return choice
        raise RefusalError(_question_for(name, field))
    return text


def _number(text: str, name: str, field: Field, site: Site) -> float:
    terms = _terms(text, site)
    quantity = terms[0].quantity if len(terms) == 1 else None
    value = quantity.expressed_in(field.unit) if quantity else None
    if value is None:
        raise RefusalError(_question_for(name, field))
    return value


def _question_for(name: str, field: Field) -> str:
    if field.type == "entity":
        ways = {"from": "From where?", "to": "Where to?"}
        return "Which robot?" if field.of == ("robot",) else ways.get(field.lead, "Where?")
    if field.type == "choice":
        return f"Which one: {listed(field.choices, 'or')}?"
    if field.unit:
        return f"How {'fast' if field.unit == SPEED else 'much'}, in {field.unit}?"
    return f"What is the {spoken(name)}?"
