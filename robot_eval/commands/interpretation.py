"""From a line and an arm's notation to a parse: the arm alone, and as operators get it."""

from collections.abc import Sequence
from typing import NamedTuple

from robot_eval.commands.guard import (
    UNSURE,
    kinds_that_call_for,
    weakest_check,
    with_flags_as_said,
)
from robot_eval.commands.intent import Intent
from robot_eval.commands.notation.calls import read_calls
from robot_eval.commands.readback import read_back
from robot_eval.commands.references import Groups, with_groups
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.resolution import Order, resolve
from robot_eval.commands.rules import check_rules
from robot_eval.commands.site.site import Site
from robot_eval.core.answers import Command, Parse

# Below this, the intent model disagrees with the arm, whatever `min_confidence` is.
LEAST_AGREEMENT = 0.5
# Where the arm reads an order as a stop, this much doubt in the intent model is enough.
_ARM_STOPS_FROM = 0.03

NO_ORDER = Parse(status="not_a_command", message="That is not an order, so nothing was sent.")
REFUSALS = {
    "later": Parse(
        status="clarify",
        message="An order cannot wait for a time or a condition. Give it when it is due.",
    ),
    "unclear": Parse(status="clarify", message=UNSURE),
}


class Meaning(NamedTuple):
    """A line as operators get it."""

    parse: Parse
    # How sure the intent model is of the commands.
    agreement: float = 1.0
    # The commands that were understood, even if a site rule then rejected them.
    meant: tuple[Command, ...] = ()
    # The robots that an answer from the fleet's state is about.
    about: tuple[str, ...] | None = None


def raw_parse(notation: str, site: Site) -> Parse:
    """The arm alone. Never raises, whatever the notation holds."""
    try:
        return accepted(orders_in(notation, site), site)
    except RefusalError as refusal:
        return refusal.parse


def guarded(intent: Intent, notation: str, site: Site, groups: Groups | None = None) -> Meaning:
    """Never raises either."""
    kind = intent.likeliest_kind()
    refusal = REFUSALS.get(kind, NO_ORDER)
    try:
        orders = orders_in(notation, site)
    except RefusalError as error:
        if kind not in ("order", "stop"):
            return Meaning(refusal)
        is_none = error.parse.status == "not_a_command"
        return Meaning(REFUSALS["unclear"] if is_none else error.parse)
    if kind not in kinds_that_call_for([order.action for order in orders], site):
        return Meaning(refusal)
    # "Stop stop stop" is one order, however often the arm writes it.
    orders = [order for at, order in enumerate(orders) if order not in orders[:at]]
    orders = with_flags_as_said(intent, orders)
    try:
        agreement, doubt = weakest_check(intent, orders, site)
    except RefusalError as error:
        return Meaning(error.parse)
    is_stop = all(order.action.name == "stop" for order in orders)
    if is_stop and intent.has("stop") >= _ARM_STOPS_FROM:
        agreement = 1.0
    if agreement < LEAST_AGREEMENT:
        return Meaning(Parse(status="clarify", message=doubt))
    return within_rules([with_groups(order, groups or {}) for order in orders], agreement, site)


def within_rules(orders: Sequence[Order], agreement: float, site: Site) -> Meaning:
    parse = accepted(orders, site)
    try:
        for order in orders:
            check_rules(order, site)
    except RefusalError as error:
        return Meaning(error.parse, agreement, parse.commands)
    return Meaning(parse, agreement, parse.commands)


def orders_in(notation: str, site: Site) -> list[Order]:
    return [order for call in read_calls(notation) for order in resolve(call, site)]


def accepted(orders: Sequence[Order], site: Site) -> Parse:
    message = " ".join(read_back(action, command, site) for action, command in orders)
    return Parse(status="ok", message=message, commands=tuple(order.command for order in orders))
