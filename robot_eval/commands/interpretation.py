"""From an utterance and the model's calls to a parse: the model alone, and as operators get it."""

from collections.abc import Sequence
from typing import NamedTuple

from robot_eval.commands.guard import check_grounds, check_mood, with_flags_as_said
from robot_eval.commands.notation import read_calls
from robot_eval.commands.readback import read_back
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.resolution import Order, resolve
from robot_eval.commands.rules import check_rules
from robot_eval.commands.site import Site
from robot_eval.commands.utterance import Utterance
from robot_eval.core.answers import Parse

MAX_ORDER_CHARACTERS = 500


class Interpretation(NamedTuple):
    raw: Parse
    guarded: Parse


def interpret(utterance: str, notation: str, site: Site) -> Interpretation:
    """Never raises, whatever the two texts hold."""
    try:
        orders = [order for call in read_calls(notation) for order in resolve(call, site)]
        raw = accepted(orders, site)
    except RefusalError as refusal:
        orders, raw = [], refusal.parse
    try:
        return Interpretation(raw, _guarded(utterance, orders, raw, site))
    except RefusalError as refusal:
        return Interpretation(raw, refusal.parse)


def accepted(orders: Sequence[Order], site: Site) -> Parse:
    message = " ".join(read_back(action, command, site) for action, command in orders)
    return Parse(status="ok", message=message, commands=tuple(order.command for order in orders))


def _guarded(utterance: str, orders: list[Order], raw: Parse, site: Site) -> Parse:
    if raw.status == "not_a_command":
        return raw
    if len(utterance) > MAX_ORDER_CHARACTERS:
        raise RefusalError(f"That is too long. Keep an order to {MAX_ORDER_CHARACTERS} characters.")
    # "Stop stop stop" is one order, however often the model writes it.
    orders = [order for at, order in enumerate(orders) if order not in orders[:at]]
    free_texts = [
        command[name]
        for action, command in orders
        for name, field in action.fields.items()
        if field.type == "text" and name in command
    ]
    said = Utterance(utterance, site.lexicon, free_texts)
    check_mood(said, orders, site)
    if not orders:
        return raw
    orders = with_flags_as_said(said, orders)
    check_grounds(said, orders, site)
    for order in orders:
        check_rules(order, site)
    return accepted(orders, site)
