"""The calls that could be made of a line's terms, in the roles that the intent model gives them."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import groupby

from robot_eval.commands.intent import ACTIONS, OTHER, Intent
from robot_eval.commands.notation.calls import MAX_CALLS, WrittenCall
from robot_eval.commands.site.actions import Action, Field
from robot_eval.commands.site.site import Site

_SURE = 0.8

# One order's words, by role.
_Roles = dict[str, list[str]]


def possible_calls(
    intent: Intent, site: Site, first_choice: Collection[str] = ()
) -> list[list[WrittenCall]]:
    """For each of the line's orders, its terms as each action would take them.

    Empty where the roles leave any doubt, since no arm checks them. `first_choice` has the actions
    that the arm wrote when it was free.
    """
    orders = _orders(intent)
    if len(orders) > MAX_CALLS or not _is_sure(intent):
        return []
    names_a_robot = any(term.entity and term.entity.kind == "robot" for term, _ in intent.terms)
    # "Cancel 9 and scan the dock" may mean that robot, or any.
    if names_a_robot and not all(roles["target"] or roles["except"] for roles in orders):
        return []
    found = [
        [
            call
            for action in _offered(roles, intent, site, first_choice)
            for call in _calls(action, roles, may_be_all=intent.has("everyone") >= 0.5)
        ]
        for roles in orders
    ]
    return found if all(found) else []


def _offered(
    roles: _Roles, intent: Intent, site: Site, first_choice: Collection[str]
) -> list[Action]:
    """The first choice stays even with a gap: an arm that is forced off it agrees to nothing."""
    seen = {action for action in ACTIONS if intent.has(action) >= 0.5}
    is_agreed = seen == set(first_choice)
    return [
        action
        for action in site.actions
        if action.name in first_choice or (not is_agreed and _can_be_filled(action, roles))
    ]


def _is_sure(intent: Intent) -> bool:
    """The model has not learnt the fields of a site's own actions."""
    named = [(tagged.term.entity.id, tagged) for tagged in intent.terms if tagged.term.entity]
    replaced = {name for name, tagged in named if tagged.label("role") == "replaced"}
    chances = [max(intent.has(action), 1 - intent.has(action)) for action in ACTIONS]
    chances += [tagged.role(tagged.label("role")) for _, tagged in named]
    return (
        intent.has(OTHER) < 0.5
        and min(chances) >= _SURE
        and all(t.label("role") in ("replaced", "aside") for name, t in named if name in replaced)
    )


def _orders(intent: Intent) -> list[_Roles]:
    """Another order begins with another action, or where a role comes back."""
    orders: list[_Roles] = []
    last = "", ""
    has_several = sum(intent.has(action) >= 0.5 for action in ACTIONS) > 1
    runs = groupby(intent.terms, lambda t: (t.label("role"), t.label("action"), t.term.entity))
    for (role, action, _), run in runs:
        if role in ("aside", "replaced"):
            continue
        is_listed = role == last[0] and role in ("target", "except")
        if (
            not orders
            or (has_several and action != last[1])
            or (orders[-1][role] and not is_listed)
        ):
            orders.append(defaultdict(list))
        orders[-1][role].append(" ".join(tagged.term.text for tagged in run))
        last = role, action
    return orders


def _can_be_filled(action: Action, roles: _Roles) -> bool:
    return all(
        field.optional or field.type in ("target", "flag") or roles[_role_of(field)]
        for field in action.fields.values()
    )


def _calls(action: Action, roles: _Roles, *, may_be_all: bool) -> Iterator[WrittenCall]:
    fields = action.fields.items()
    values = {name: said[0] for name, field in fields if (said := roles[_role_of(field)])}
    if "target" not in action.fields:
        yield WrittenCall(action.name, values)
        return
    spared = {"except": " + ".join(roles["except"])} if roles["except"] else {}
    unnamed = ["all", "any"] if may_be_all else ["any"]
    for target in [" + ".join(roles["target"])] if roles["target"] else unnamed:
        yield WrittenCall(action.name, {"target": target, **spared, **values})
    if not roles["target"]:
        yield WrittenCall(action.name, values)


def _role_of(field: Field) -> str:
    if field.type == "entity":
        return "source" if field.lead == "from" else "destination"
    return "value" if field.type == "number" else ""
