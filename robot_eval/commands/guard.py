"""Holds an arm's orders against the line. Code checks what was said, and the intent model why."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from robot_eval.commands.intent import ACTIONS, OTHER, Intent
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.resolution import Order, names_anybody, names_nobody, unknown
from robot_eval.commands.site.actions import Action, Field
from robot_eval.commands.site.lexicon import phrase_pattern
from robot_eval.commands.site.site import Site
from robot_eval.commands.terms import Term

UNSURE = "I am not sure of that order. Please say it another way."
_ANY_ROLE = ("aside", "target", "source", "destination", "value")
_ROLES_BY_LEAD = {"from": ("source",), "to": ("destination", "aside")}
_DENIED = re.compile(r"\b(?:no|not(?: \w+)?) $")


class Agreement(NamedTuple):
    chance: float
    # What the operator is told if this is the weakest check, and too weak.
    doubt: str


class _Use(NamedTuple):
    """One value of an order, with the places of the terms that could have given it."""

    order: int
    roles: tuple[str, ...]
    places: list[int]
    shown: str


def weakest_check(intent: Intent, orders: Sequence[Order], site: Site) -> Agreement:
    """Raises where an order holds what was not said."""
    covered = _free_text_places(intent, orders, site)
    uses = [use for at, order in enumerate(orders) for use in _uses(at, order, intent, site)]
    _check_sequence(uses, intent, len(orders))
    _check_any_robot(intent, orders)
    checks = [
        Agreement(
            intent.kind(*kinds_that_call_for([order.action for order in orders], site)), UNSURE
        ),
        *_action_checks(intent, orders, uses, covered, site),
        *_use_checks(intent, orders, uses, site),
        *_omission_checks(intent, orders, uses, covered, site),
    ]
    return min(checks)


def kinds_that_call_for(actions: Sequence[Action], site: Site) -> set[str]:
    kinds = {"order", "stop"}
    # What no built-in action expresses, a site's own may.
    if not all(map(site.is_built_in, actions)):
        kinds.add("unclear")
    if any(action.statement for action in actions):
        kinds.add("remark")
    if enquiries := [action for action in actions if action.enquiry]:
        kinds.add("state")
        if any("target" not in action.fields for action in enquiries):
            kinds.add("manual")
    return kinds


def with_flags_as_said(intent: Intent, orders: Sequence[Order]) -> list[Order]:
    """The words alone set a flag that only one order has. An e-stop must not be asked about."""
    flagged = [name for order in orders for name in order.action.flags()]
    words = " ".join(term.text for term, _ in intent.terms if term.kind == "word")

    def as_said(order: Order) -> Order:
        flags = {}
        for name, phrases in order.action.flags().items():
            found = re.finditer(phrase_pattern(phrases), words)
            is_said = any(not _DENIED.search(words[: one.start()]) for one in found)
            flags[name] = is_said and (flagged.count(name) == 1 or order.command[name])
        return order._replace(command=order.command | flags)

    return list(map(as_said, orders))


def _free_text_places(intent: Intent, orders: Sequence[Order], site: Site) -> set[int]:
    """Free text and choices must have been said, and their words then mean nothing else."""
    words = [(at, word) for at, (term, _) in enumerate(intent.terms) for word in term.text.split()]
    covered = set()
    for action, command in orders:
        for name, field in action.fields.items():
            if field.type in ("text", "choice") and name in command:
                wanted = site.lexicon.read(command[name])
                spans = (words[at : at + len(wanted)] for at in range(len(words)))
                span = next((one for one in spans if [w for _, w in one] == wanted), None)
                if span is None:
                    raise RefusalError(_not_meant(f"'{command[name]}'"))
                covered |= {at for at, _ in span}
    return covered


def _uses(order: int, one: Order, intent: Intent, site: Site) -> Iterator[_Use]:
    terms = [tagged.term for tagged in intent.terms]
    is_own = not site.is_built_in(one.action)

    def naming(wanted: str, *roles: str) -> _Use:
        places = [at for at, term in enumerate(terms) if term.entity and term.entity.id == wanted]
        return _Use(order, roles, places, site.entities[wanted].label)

    for name, field in one.action.fields.items():
        value: Any = one.command.get(name)
        if value is None:
            continue
        if field.type == "target":
            members = [*value.get("robots", ()), *filter(None, [value.get("zone")])]
            named = (naming(member, "target") for member in members)
            # A site's only robot need not be named.
            yield from (use for use in named if use.places or len(site.robots) > 1)
            yield from (naming(robot, "except") for robot in value.get("except", ()))
        elif field.type == "entity":
            built_in = ("source",) if field.lead == "from" else ("destination",)
            yield naming(
                value, *(_ROLES_BY_LEAD.get(field.lead, _ANY_ROLE) if is_own else built_in)
            )
        elif field.type == "number":
            places = [at for at, term in enumerate(terms) if _gives(term, field, value)]
            shown = f"{value:g} {field.unit}".strip()
            yield _Use(order, _ANY_ROLE if is_own else ("value",), places, shown)


def _gives(term: Term, field: Field, value: float) -> bool:
    return term.quantity is not None and term.quantity.expressed_in(field.unit) == value


def _check_sequence(uses: Sequence[_Use], intent: Intent, orders: int) -> None:
    """Each order's own terms lie together, unless one order took another's."""
    for use in uses:
        if not use.places:
            raise RefusalError(_not_meant(use.shown))
    spans: list[set[int]] = [set() for _ in range(orders)]
    for use in uses:
        if len(use.places) == 1 and use.roles != ("except",):
            spans[use.order].add(use.places[0])
    own = [[at for at in span if sum(at in other for other in spans) == 1] for span in spans]
    if any(max(one) > min(later) for one, later in pairwise(sorted(filter(None, own), key=min))):
        raise RefusalError("I may have mixed up those orders. Please give them one at a time.")


def _check_any_robot(intent: Intent, orders: Sequence[Order]) -> None:
    """In 'slow 12 and have it scan the dock', a scan by any robot would move the wrong one."""
    targets = [order.command.get("target", {}) for order in orders]
    follows_a_name = any(
        one and "any" not in one and "any" in later for one, later in pairwise(targets)
    )
    if follows_a_name and not any(names_anybody(term.text) for term, _ in intent.terms):
        raise RefusalError("Please name the robot for each of those orders, or say 'any robot'.")


def _label(action: Action, site: Site) -> str:
    return action.name if site.is_built_in(action) else OTHER


def _action_checks(
    intent: Intent, orders: Sequence[Order], uses: Sequence[_Use], covered: set[int], site: Site
) -> Iterator[Agreement]:
    terms = (term for at, (term, _) in enumerate(intent.terms) if at not in covered)
    cues = site.lexicon.cues(" ".join(t.text if t.kind == "word" else "." for t in terms))
    ordered = {order.action.name for order in orders}
    built_in = [action.name for action in site.actions if site.is_built_in(action)]
    own = [action for action in site.actions if action.name not in built_in]
    is_said = {action.name: any(action.name in cue.fits for cue in cues) for action in own}
    for action in own:
        is_named = any(cue.names == {action.name} for cue in cues)
        if is_named and action.name not in ordered:
            yield Agreement(1 - intent.has(OTHER), UNSURE)
        elif action.name in ordered and not is_said[action.name] and (action.words or action.hints):
            # Its words may be those of a built-in action that the site has replaced.
            lacking = [name for name in ACTIONS[:-1] if name not in built_in]
            kin = (intent.has(name) for name in lacking if site.shares_words(action, name))
            yield Agreement(max(kin, default=0), UNSURE)
    # The model knows nothing of a site's own action, and may take its word for another's.
    is_all_text = not any(
        tagged.label("role") != "aside"
        for at, tagged in enumerate(intent.terms)
        if at not in covered
    )
    is_own = ordered.isdisjoint(built_in)
    explained = any(is_said.get(name) for name in ordered) or (is_own and is_all_text)
    for name in built_in:
        if name in ordered:
            # Of several actions, the model may see one only on the terms that it is for.
            its = (at for use in uses if orders[use.order].action.name == name for at in use.places)
            on_terms = [intent.terms[at].chances["action"][name] for at in its]
            yield Agreement(max([intent.has(name), *on_terms * (len(ordered) > 1)]), UNSURE)
        elif not explained:
            yield Agreement(1 - intent.has(name), UNSURE)
    if ordered.issubset(built_in):
        yield Agreement(1 - intent.has(OTHER), UNSURE)


def _use_checks(
    intent: Intent, orders: Sequence[Order], uses: Sequence[_Use], site: Site
) -> Iterator[Agreement]:
    labels = [_label(order.action, site) for order in orders]
    for use in uses:
        tagged = max((intent.terms[at] for at in use.places), key=lambda t: t.role(*use.roles))
        yield Agreement(tagged.role(*use.roles), _not_meant(use.shown))
        if len(set(labels)) > 1 and OTHER not in labels:
            # A term that several orders share is tagged with the first one's action.
            sharing = [labels[other.order] for other in uses if other.places == use.places]
            sharing = list(dict.fromkeys(sharing))[: len(use.places)]
            by_action = tagged.chances["action"]
            own = sum(by_action[label] for label in sharing)
            yield Agreement(own / sum(by_action[label] for label in set(labels)), UNSURE)
    if any("all" in order.command.get("target", {}) for order in orders):
        yield Agreement(intent.has("everyone"), _not_meant("all robots"))
    elif len(site.robots) > 1 and any("target" in order.command for order in orders):
        yield Agreement(1 - intent.has("everyone"), UNSURE)


def _omission_checks(
    intent: Intent, orders: Sequence[Order], uses: Sequence[_Use], covered: set[int], site: Site
) -> Iterator[Agreement]:
    """A term that no order uses must be an aside."""
    fields = [(name in o.command, f) for o in orders for name, f in o.action.fields.items()]
    has_target = any(field.type == "target" for _, field in fields)
    is_own = not all(site.is_built_in(order.action) for order in orders)
    lacks_number = any(field.type == "number" and not is_set for is_set, field in fields)
    for at, tagged in enumerate(intent.terms):
        term = tagged.term
        roles = [role for use in uses if at in use.places for role in use.roles]
        if at in covered or (term.kind == "word" and (is_own or roles or names_nobody(term.text))):
            continue
        # The model has not learnt the numbers of a site's own actions.
        if is_own and not roles and term.quantity and (term.quantity.unit or lacks_number):
            yield Agreement(0, _left_out(term))
        elif not roles and not term.entity and tagged.label("role") == "target" and has_target:
            yield Agreement(0, str(unknown(term.text, ["robot"], site)))
        else:
            is_addressed = not has_target and len(site.robots) < 2
            yield Agreement(
                tagged.role("aside", *roles, *["target"] * is_addressed), _left_out(term)
            )


def _not_meant(what: str) -> str:
    return f"I am not sure that you meant {what} there. Please say the order again."


def _left_out(term: Term) -> str:
    what = term.entity.label if term.entity else f"'{term.text}'"
    return f"I am not sure what to do with {what}. Please say the order again."
