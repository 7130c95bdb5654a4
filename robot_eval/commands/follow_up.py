"""'Same for 21' and 'make that rack 2': the line before, with other values in it."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from robot_eval.commands.intent import Intent
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.resolution import Order, resolve_value, unknown
from robot_eval.commands.site.actions import Field
from robot_eval.commands.site.lexicon import name_key, phrase_pattern
from robot_eval.commands.site.site import Site
from robot_eval.commands.terms import Term, terms_of
from robot_eval.commands.words import is_number
from robot_eval.core.answers import Command

_UNCLEAR = "I am not sure what to change. Please say the whole order."


def followed_up(intent: Intent, earlier: Sequence[Command], site: Site) -> list[Order]:
    actions = {action.name: action for action in site.actions}
    if not earlier:
        raise RefusalError("I do not know which order you mean. Please say it in full.")
    edit = _Edit(intent, [Order(actions[one["action"]], dict(one)) for one in earlier], site)
    return edit.applied()


def with_other_names(question: str, intent: Intent, site: Site) -> str | None:
    """The question before, about the robots or the place that 'and 21?' names instead."""

    def names(terms: Iterable[Term]) -> list[Term]:
        return [term for term in terms if term.entity and term.kind != "word" and term.text != "1"]

    def are_robots(terms: Sequence[Term]) -> set[bool]:
        return {term.kind in ("robot", "number") for term in terms}

    earlier = terms_of(question, site.lexicon)
    new = names(t.term for t in intent.terms if t.label("role") != "replaced")
    old = [term for term in names(earlier) if are_robots([term]) == are_robots(new)]
    if len(old) != 1:
        return None
    instead = " and ".join(term.text for term in new)
    return " ".join(instead if term is old[0] else term.text for term in earlier)


class _Edit:
    def __init__(self, intent: Intent, orders: list[Order], site: Site) -> None:
        self._intent, self._orders, self._site = intent, orders, site
        self._is_change = intent.label("kind") != "repeat"
        # Fields that the line has given a value, as the order's identity and the field's name.
        self._given: set[tuple[int, str]] = set()
        self._old = {term.entity.id for term in intent.in_role("replaced") if term.entity}

    def applied(self) -> list[Order]:
        before = [dict(order.command) for order in self._orders]
        members = []
        for at, tagged in enumerate(self._intent.terms):
            term, role = tagged.term, tagged.label("role")
            is_measure = term.quantity is not None and bool(term.quantity.unit)
            if role in ("replaced", "except") or (role == "aside" and not is_measure):
                continue
            if self._is_value(term, role):
                self._set(term.text, at, lambda field: field.type == "number")
            elif place := self._place(term, role):
                self._set(place, at, lambda field: field.type == "entity")
            else:
                members.append(term)
        if members or self._intent.has("everyone") >= 0.5:
            self._set_target(members)
        elif self._intent.in_role("except"):
            raise RefusalError(_UNCLEAR)
        self._set_choices()
        if before == [order.command for order in self._orders]:
            raise RefusalError(_UNCLEAR)
        return self._orders

    def _fields(self, fits: Callable[[Field], bool]) -> list[tuple[Order, str, Field]]:
        orders = self._orders
        return [(o, name, f) for o in orders for name, f in o.action.fields.items() if fits(f)]

    def _is_value(self, term: Term, role: str) -> bool:
        if term.quantity is None:
            return False
        has_number = bool(self._fields(lambda field: field.type == "number"))
        return bool(term.quantity.unit) or (has_number and (role == "value" or not term.entity))

    def _place(self, term: Term, role: str) -> str | None:
        """The place or zone that a term gives, unless it says whom the order is for."""
        fields = self._fields(lambda field: field.type == "entity")
        if term.kind != "number":
            # A bare zone corrects the zone that the order has, whichever part that plays.
            values = (self._site.entities.get(o.command.get(name, "")) for o, name, _ in fields)
            goes_to_a_zone = self._is_change and any(one and one.kind == "zone" for one in values)
            is_place = term.kind == "place" or (
                term.kind != "robot" and (role != "target" or goes_to_a_zone)
            )
            return term.text if is_place and fields else None
        # After "rack 1", a bare 3 may be rack 3.
        for order, name, _ in fields if self._is_change and not self._replaces_a_robot() else ():
            earlier = self._site.entities.get(order.command.get(name, ""))
            *series, last = self._site.lexicon.read(earlier.label) if earlier else [""]
            if is_number(last) and name_key([*series, term.text]) in self._site.lexicon.by_name:
                place = " ".join([*series, term.text])
                if term.entity:
                    raise RefusalError(f"Do you mean {term.entity.label} or {place}?")
                return place
        return None

    def _replaces_a_robot(self) -> bool:
        targets = (order.command.get("target", {}) for order in self._orders)
        return any(self._old.intersection(target.get("robots", ())) for target in targets)

    def _set(self, words: str, at: int, fits: Callable[[Field], bool]) -> None:
        fields = self._fields(fits)
        lead = [term.text for term, _ in self._intent.terms[max(0, at - 2) : at]]
        is_source = self._intent.terms[at].label("role") == "source"
        narrowings: list[Callable[[Order, str, Field], bool]] = [
            lambda order, name, _: order.command.get(name) in self._old,
            lambda _, __, field: field.lead == "from" if is_source else field.lead in lead,
            lambda _, __, field: not self._is_change and field.lead != "from",
        ]
        for narrows in narrowings:
            fields = [one for one in fields if narrows(*one)] or fields
        if len(fields) != 1 or (is_source and fields[0][2].lead != "from"):
            raise RefusalError(_UNCLEAR)
        order, name, field = fields[0]
        value = resolve_value(words, name, field, self._site)
        if (id(order), name) in self._given and value != order.command[name]:
            raise RefusalError(_UNCLEAR)
        self._given.add((id(order), name))
        order.command[name] = value

    def _set_target(self, members: Sequence[Term]) -> None:
        new = self._target(members)
        targets = [(order, order.command.get("target")) for order in self._orders]
        aimed = [(order, target) for order, target in targets if target]
        if holding := [(o, t) for o, t in aimed if self._old.intersection(t.get("robots", ()))]:
            for order, target in holding:
                kept = [robot for robot in target["robots"] if robot not in self._old]
                if kept and "robots" not in new:
                    raise RefusalError(_UNCLEAR)
                robots = list(dict.fromkeys([*kept, *new.get("robots", ())]))
                order.command["target"] = {"robots": robots} if kept else new
            return
        is_one_of_several = any(len(t.get("robots", ())) > len(members) > 0 for _, t in aimed)
        differ = any(target != aimed[0][1] for _, target in aimed)
        spared = {robot for _, target in aimed for robot in target.get("except", ())}
        drops_exception = "robots" not in new and not spared.issubset(new.get("except", ()))
        if not aimed or differ or drops_exception or (self._is_change and is_one_of_several):
            raise RefusalError(_UNCLEAR)
        for order, _ in aimed:
            order.command["target"] = new

    def _target(self, members: Sequence[Term]) -> dict[str, Any]:
        spared = self._intent.in_role("except")
        for term in (*members, *spared):
            if not term.entity or term.entity.kind == "place":
                raise unknown(term.text, ["robot"], self._site)
        named = list(dict.fromkeys(term.entity for term in members if term.entity))
        exception = {"except": [t.entity.id for t in spared if t.entity]} if spared else {}
        if not named:
            return {"all": True, **exception}
        if all(entity.kind == "robot" for entity in named) and not spared:
            return {"robots": [entity.id for entity in named]}
        if [entity.kind for entity in named] != ["zone"]:
            raise RefusalError(_UNCLEAR)
        return {"zone": named[0].id, **exception}

    def _set_choices(self) -> None:
        words = " ".join(term.text for term, _ in self._intent.terms)
        for order, name, field in self._fields(lambda field: field.type == "choice"):
            said = [one for one in field.choices if re.search(phrase_pattern([one]), words)]
            if len(new := [one for one in said if one != order.command.get(name)]) == 1:
                order.command[name] = new[0]
