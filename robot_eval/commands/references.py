"""Puts names in place of 'it', 'them', 'there' and of a selection by state.

An arm then reads a line that stands alone, so no arm needs to know of dialog or of state.
"""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from robot_eval.commands.intent import Intent, Tagged
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.resolution import Order
from robot_eval.commands.site.site import Site
from robot_eval.commands.terms import Term
from robot_eval.core.answers import Command, Dialog

# The arm is shown one robot of a group, since it would slip in copying fifty.
Groups = dict[str, tuple[str, ...]]
Select = Callable[[Sequence[Term]], Command]
_STILL_SELECTS = 0.25


class Named(NamedTuple):
    text: str
    groups: Groups


def with_names(
    intent: Intent, dialog: Dialog, site: Site, select: Select | None, earlier: Groups
) -> Named | None:
    """None where the line refers to nothing. Without `select`, a selection stays as it is.

    `earlier` are the groups that names in the line stand for already.
    """
    # Words, or the target that a reference means.
    parts: list[Tagged | str | Command] = []
    is_changed = False
    labelled = zip(_references(intent), intent.terms, strict=True)
    for refers, run in groupby(labelled, key=lambda pair: pair[0]):
        tagged_terms = [tagged for _, tagged in run]
        if refers == "nothing" or (refers == "selection" and select is None):
            parts += tagged_terms
            continue
        is_changed = True
        if refers == "there":
            parts.append(_place(dialog, site))
        elif refers == "selection" and select:
            parts.append(select([tagged.term for tagged in tagged_terms]))
        else:
            parts.append(_robots(refers, dialog, site))
    if not is_changed:
        return None
    pieces = [p.term.text if isinstance(p, Tagged) else p for p in _without_exceptions(parts)]
    taken = {term.entity.id for term, _ in intent.terms if term.entity}
    for target in (piece for piece in pieces if not isinstance(piece, str)):
        robots = target.get("robots", ())
        taken.update(robots if len(robots) == 1 else target.get("except", ()))
    groups = dict(earlier)
    words = [p if isinstance(p, str) else _words_for(p, taken, groups, site) for p in pieces]
    return Named(" ".join(words), groups)


def _references(intent: Intent) -> list[str]:
    """What each term refers to. A selection that lost a word, or its zone, would select more."""
    labels = [tagged.label("refers") for tagged in intent.terms]
    for at, tagged in enumerate(intent.terms[1:], start=1):
        if labels[at - 1 : at + 1] == ["selection", "nothing"]:
            is_likely = tagged.chances["refers"]["selection"] >= _STILL_SELECTS
            goes_on = is_likely or labels[at + 1 : at + 2] == ["selection"]
            is_inside = tagged.term.kind == "word" and goes_on
            narrows = tagged.term.kind in ("zone", "place") and tagged.label("role") == "target"
            if is_inside or narrows:
                labels[at] = "selection"
    return labels


def _without_exceptions(parts: list[Tagged | str | Command]) -> list[Tagged | str | Command]:
    """Takes 24 out of the group in 'the idle ones except 24', since no call could say that."""
    groups = [at for at, part in enumerate(parts) if isinstance(part, dict) and "robots" in part]
    spared = {
        at: part.term.entity
        for at, part in enumerate(parts)
        if isinstance(part, Tagged) and part.term.kind != "word" and part.role("except") >= 0.5
    }
    if not groups or not spared or groups[0] > max(spared):
        return parts
    start, end = groups[0], max(spared)
    # Only the words that lead to the exception are dropped with it.
    first = min(spared) - 1
    between = [parts[at] for at in range(first, end) if at not in spared]
    names = {entity.id for entity in spared.values() if entity and entity.kind == "robot"}
    is_plain = all(isinstance(part, Tagged) and part.term.kind == "word" for part in between)
    group = parts[start]
    left = [r for r in group["robots"] if r not in names] if isinstance(group, dict) else []
    if len(groups) > 1 or not is_plain or len(names) < len(spared) or not left:
        raise RefusalError("I cannot tell which robots those are. Which do you mean?")
    return [*parts[:start], {"robots": left}, *parts[start + 1 : first], *parts[end + 1 :]]


def _words_for(
    target: Command, taken: set[str], groups: dict[str, tuple[str, ...]], site: Site
) -> str:
    """Adds a group to `groups`, under a robot that the line uses for nothing else."""

    def names(robots: Sequence[str]) -> str:
        return " and ".join(site.entities[robot].label for robot in robots)

    if robots := tuple(target.get("robots", ())):
        free = (r for r in robots if r not in taken and groups.get(r, robots) == robots)
        if (shown := next(free, None)) is None:
            return names(robots)
        groups[shown] = robots
        return names([shown])
    if "any" in target:
        return "any robot"
    group = site.entities[target["zone"]].label if "zone" in target else "all robots"
    return f"{group} except {names(target['except'])}" if target.get("except") else group


def with_groups(order: Order, groups: Groups) -> Order:
    target = order.command.get("target")
    if not target:
        return order
    whole = {
        key: list(dict.fromkeys(one for robot in target[key] for one in groups.get(robot, [robot])))
        for key in ("robots", "except")
        if key in target
    }
    return order._replace(command=order.command | {"target": target | whole})


def _robots(pronoun: str, dialog: Dialog, site: Site) -> Command:
    target = {"robots": [site.robots[0].id]} if len(site.robots) == 1 else dialog.target
    is_one = target is not None and len(target.get("robots", ())) == 1
    # After an order for one robot, 'them' also means robots of the orders before it.
    is_too_few = pronoun == "them" and is_one and dialog.commands and len(site.robots) > 1
    if target is None or is_too_few or (pronoun == "it" and not is_one):
        raise RefusalError(f"Which robot{'s' * (pronoun == 'them')} do you mean?")
    return target


def _place(dialog: Dialog, site: Site) -> str:
    if dialog.place is None:
        raise RefusalError("Where do you mean?")
    return site.entities[dialog.place].label
