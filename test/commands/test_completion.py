import pytest

from robot_eval.commands.completion import completed

DOCK = "send 42 to the dock", "navigate(target=42, destination=dock)"


@pytest.mark.parametrize(
    ("order", "calls", "answer", "whole"),
    [
        (*DOCK, "inbound", "send 42 to inbound dock"),
        (*DOCK, "rack 2", "send 42 to rack 2"),
        ("7 to the rack", "navigate(target=7, destination=rack)", "12", "7 to rack 12"),
        ("charge 7 and 99", "charge(target=7 + 99)", "oks 33", "charge 7 and oks 33"),
        ("go to rack 1", "navigate(destination=rack 1)", "42", "42, go to rack 1"),
        ("go charge", "charge()", "42 and 7", "42 and 7, go charge"),
        ("move 42.", "navigate(target=42)", "to packing", "move 42 to packing"),
        ("slow 42 down", "set_speed(target=42)", "0.5 m/s", "slow 42 down to 0.5 m/s"),
        ("send 2 to rack 2", "navigate(target=2, destination=rack 2)", "3", "send 3 to rack 2"),
        ("stop all but 9", "stop(target=all, except=9)", "7", "stop all but 7"),
    ],
)
def test_the_answer_fills_the_gap(site, order, calls, answer, whole):
    assert completed(order, calls, answer, site).lower() == whole.lower()


@pytest.mark.parametrize(
    "answer",
    ["charge 7", "send 7 to rack 1", "not inbound", "inbound?", "the moon", "42", "please"],
)
def test_anything_else_is_a_message_of_its_own(site, answer):
    assert completed(*DOCK, answer, site) is None


def test_an_order_without_a_gap_cannot_be_completed(site):
    assert completed("charge 42 at noon", "charge(target=42)", "7", site) is None
    assert completed("dance", "unclear", "42", site) is None


def test_an_answer_that_could_fill_two_gaps_fills_neither(site):
    calls = "deliver(source=rack, destination=rack)"
    assert completed("deliver to the rack from the rack", calls, "1", site) is None
