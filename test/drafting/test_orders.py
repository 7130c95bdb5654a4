import jsonschema

from robot_eval.commands.site.schema import command_schema
from robot_eval.commands.site.site import Site
from robot_eval.drafting.orders import OrderDrafter

PUMP = {
    "target": {"type": "target"},
    "bed": {"type": "entity", "lead": "at"},
    "volume": {"type": "number", "unit": "l", "maximum": 5, "lead": "with"},
    "mode": {"type": "choice", "choices": ["mist", "jet"], "lead": "in", "optional": True},
}
SITE = Site.model_validate(
    {
        "zones": [{"id": "store", "restricted": True}],
        "places": [{"id": "bed_4", "name": "bed 4"}, {"id": "shed", "aliases": ["hut"]}],
        "robots": [{"id": "CART-3"}, {"id": "CART-8", "name": "Ivy"}],
        "actions": ["built_in", {"name": "water", "fields": PUMP}],
    }
)


def test_every_action_is_ordered_and_each_label_is_a_command_of_the_site():
    orders = OrderDrafter(SITE, 0).for_the_suite(60)
    commands = [command for order in orders for command in order.parse.commands]
    assert {command["action"] for command in commands} == {one.name for one in SITE.actions}
    validator = jsonschema.Draft202012Validator(command_schema(SITE))
    assert all(map(validator.is_valid, commands))


def test_a_label_says_what_its_order_says():
    orders = OrderDrafter(SITE, 0).for_training(100, lambda _: False)
    waterings = [order for order in orders if order.notation.startswith("water")]
    assert {order.parse.status for order in waterings} == {"ok", "rejected"}
    for order in waterings:
        litres = float(order.text.split("with ")[1].split()[0])
        assert (order.parse.status == "rejected") == (litres > 5 or "store" in order.text)
        for command in order.parse.commands:
            assert command["volume"] == litres
            assert command["target"] == {"robots": ["CART-8" if "Ivy" in order.text else "CART-3"]}


def test_a_site_without_robots_has_no_orders():
    assert OrderDrafter(Site(), 0).for_the_suite(20) == []
