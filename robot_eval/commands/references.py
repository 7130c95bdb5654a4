"""Puts names in place of 'it', 'them', 'there' and of a selection by state.

An arm then reads a line that stands alone, so no arm needs to know of dialog or of state.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from robot_eval.commands.intent import Intent
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.resolution import Order
from robot_eval.commands.site.site import Site
from robot_eval.commands.terms import Term
from robot_eval.core.answers import Command, Dialog

# The arm is shown one robot of a group, since it would slip in copying fifty.
Groups = Mapping[str, Sequence[str]]
Select = Callable[[Sequence[Term]], Command]


class Named(NamedTuple):
    text: str
    groups: Groups


def with_names(intent: Intent, dialog: Dialog, site: Site, select: Select | None) -> Named | None:
    """None where the line refers to nothing. Without `select`, a selection stays as it is."""
    taken = {term.entity.id for term, _ in intent.terms if term.entity}
    groups: dict[str, Sequence[str]] = {}

    def words_for(target: Command) -> str:
        if robots := target.get("robots"):
            shown = next((robot for robot in robots if robot not in taken), robots[0])
            groups[shown] = robots
            return site.entities[shown].label
        if "any" in target:
            return "any robot"
        group = site.entities[target["zone"]].label if "zone" in target else "all robots"
        spared = " and ".join(site.entities[robot].label for robot in target.get("except", ()))
        return f"{group} except {spared}" if spared else group

    words, is_changed = [], False
    for refers, run in groupby(intent.terms, key=lambda tagged: tagged.label("refers")):
        terms = [tagged.term for tagged in run]
        if refers == "nothing" or (refers == "selection" and select is None):
            words += [term.text for term in terms]
            continue
        is_changed = True
        if refers == "there":
            words.append(_place(dialog, site))
        elif refers == "selection" and select:
            words.append(words_for(select(terms)))
        else:
            words.append(words_for(_robots(refers, dialog, site)))
    return Named(" ".join(words), groups) if is_changed else None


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
    if target is None or (pronoun == "it" and not is_one):
        raise RefusalError(f"Which robot{'s' * (pronoun == 'them')} do you mean?")
    return target


def _place(dialog: Dialog, site: Site) -> str:
    if dialog.place is None:
        raise RefusalError("Where do you mean?")
    return site.entities[dialog.place].label
