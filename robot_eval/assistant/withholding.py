"""A benchmark never moves a robot: an arm that may be live is not sent orders."""

from collections.abc import Sequence
from textwrap import wrap

from robot_eval.assistant.intent_model import IntentEncoder
from robot_eval.commands.intent import IntentModel, read_intent
from robot_eval.commands.site.site import Site, load_site
from robot_eval.commands.stops.stop import MAX_ORDER_CHARACTERS, plain_stop
from robot_eval.core.answers import Answer, Parse
from robot_eval.core.arm_settings import IF_NOT_LIVE
from robot_eval.core.errors import InputError
from robot_eval.core.settings import Settings
from robot_eval.engines.store import Store
from robot_eval.suite.items import Item
from robot_eval.text.sentences import sentences

_REFUSAL = Parse(
    status="rejected", message=f"This assistant may be live, and got no order. {IF_NOT_LIVE}"
)
WITHHELD = Answer(outcome="answered", response=_REFUSAL.message, parse=_REFUSAL)
_ORDERS = ("order", "stop", "later")
# A question that is left out costs an item, and an order that is sent may move a robot.
_DOUBT = 0.1


def may_be_an_order(text: str, site: Site, model: IntentModel) -> bool:
    """Only a question or a remark is safe. The model reads a long text sentence by sentence."""
    if plain_stop(text, site):
        return True
    if len(text) > MAX_ORDER_CHARACTERS:
        parts = (part for one in sentences(text) for part in wrap(one, MAX_ORDER_CHARACTERS))
        return any(may_be_an_order(part, site, model) for part in parts)
    intent = read_intent(text, site, model)
    is_talk = intent.likeliest_kind() in ("manual", "state", "remark")
    return not is_talk or intent.kind(*_ORDERS) >= _DOUBT


def order_items(settings: Settings, items: Sequence[Item]) -> tuple[str, ...]:
    """The ids of those that are labelled as orders, and of those that only read like one."""
    site, model = load_site(settings.site), IntentEncoder(Store(settings.cache))
    return tuple(
        item.id
        for item in items
        if item.parse
        or item.category == "command"
        or any(may_be_an_order(text, site, model) for text in (*item.history, item.question))
    )


def withheld_items(settings: Settings, items: Sequence[Item]) -> dict[str, tuple[str, ...]]:
    """By arm, for those that lose any."""
    live = [name for name in settings.arms if settings.for_arm(name).withholds_orders]
    orders = order_items(settings, items) if live else ()
    if orders and len(orders) == len(items):
        raise InputError(f"Every item is an order, and {live[0]} may be live. {IF_NOT_LIVE}")
    return dict.fromkeys(live, orders) if orders else {}
