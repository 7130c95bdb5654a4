"""Lines that refer to earlier ones. The arm is scripted, and is shown lines that stand alone."""

import pytest
from scripted_arm import answer_to

WRITES = {
    "send 42 to rack 3": "navigate(target=42, destination=rack 3)",
    "send 21 to rack 1": "navigate(target=21, destination=rack 1)",
    "send 21 and 30 to rack 1": "navigate(target=21 + 30, destination=rack 1)",
    "send 42 to zone D": "navigate(target=42, destination=zone D)",
    "set 42 to 0.5 m/s": "set_speed(target=42, speed_mps=0.5 m/s)",
    "take a pallet from rack 1 to packing": "deliver(source=rack 1, destination=packing)",
    "now send OKS-42 to packing": "navigate(target=OKS-42, destination=packing)",
    "charge OKS-21": "charge(target=OKS-21)",
    "resume zone B": "resume(target=zone B)",
    "send 7 rack 3": "navigate(target=7, destination=rack 3)",
    "send 42 to the dock": "navigate(target=42, destination=dock)",
    "send 42 to outbound dock": "navigate(target=42, destination=outbound dock)",
    "send all robots to rack 1": "navigate(target=all, destination=rack 1)",
    "send all except 42 to rack 1": "navigate(target=all, except=42, destination=rack 1)",
    "move 42": "navigate(target=42)",
    "move 42 to packing": "navigate(target=42, destination=packing)",
    "Juno, clean the spa, wet": "clean(target=Juno, room=spa, mode=wet)",
    "Juno, lift to 80 cm": "lift(target=Juno, height=80 cm)",
}


def last_reply(dialog, site):
    *history, text = dialog.split(" / ")
    return answer_to(text, WRITES, site, history=tuple(history), is_scored=False).parse


@pytest.mark.parametrize(
    ("dialog", "read_back"),
    [
        ("send 42 to rack 3 / yes / now send it to packing", "OKS-42 to the packing station"),
        ("send 42 to rack 3 / ok / same for 21", "Navigate: OKS-21 to rack 3"),
        ("send 21 to rack 1 / actually make that 24", "Navigate: OKS-24 to rack 1"),
        ("send 21 to rack 1 / no sorry, rack 2", "Navigate: OKS-21 to rack 2"),
        ("send 21 and 30 to rack 1 / not 30, 33", "Navigate: OKS-21 and OKS-33 to rack 1"),
        ("send 21 and 30 to rack 1 / charge them", "Charge: OKS-21 and OKS-30"),
        ("send 42 to rack 3 / send 7 there", "Navigate: OKS-07 to rack 3"),
        ("stop zone B / resume them", "Resume: all robots in zone B"),
        ("stop 42 / same for 21", "Stop: OKS-21"),
        ("stop 42 / same for 21 and zone c", "Stop: OKS-21. Stop: all robots in zone C"),
        ("stop 21 and 42 / no i meant 7", "Stop: OKS-07"),
        ("set 42 to 0.5 m/s / make it 0.8", "Set speed: OKS-42 to 0.8 m/s"),
        ("take a pallet from rack 1 to packing / sorry, from rack 2", "from rack 2 to the packing"),
        ("21 is low on battery / charge it", "Charge: OKS-21"),
        ("send 42 to zone D / ok make it packing", "OKS-42 to the packing station"),
        ("send 42 to the dock / the outbound one, please", "OKS-42 to the outbound dock"),
        ("move 42 / packing", "OKS-42 to the packing station"),
        ("charge it / 21", "Charge: OKS-21"),
    ],
)
def test_a_reference_is_read_back_with_its_names(site, dialog, read_back):
    parse = last_reply(dialog, site)
    assert (parse.status, read_back in parse.message) == ("ok", True), parse


@pytest.mark.parametrize(
    "dialog",
    [
        "charge it",
        "same for 21",
        "send all robots to rack 1 / make that rack 2, except 21",
        "send all except 42 to rack 1 / same for zone b",
        "send 21 and 30 to rack 1 / charge it",
        "send 42 to rack 3 / send 21 to rack 1 / charge them",
        "send 21 and 30 to rack 1 / actually make that 24",
        "send 21 to rack 1 / make that 3",
        "send 42 to rack 3 / 21 is making a noise / charge it",
        "send 42 to rack 3 / same for 99",
        "send 42 to rack 3 / same for rack 1 and rack 2",
        "send 42 to rack 3" + " / rack 2 is a mess" * 4 + " / charge it",
        "send 42 to rack 3" + " / cold in here today" * 4 + " / charge it",
        "send 42 to rack 3 / send 21 to rack 1 after lunch / same for 7",
        "take a pallet from rack 1 to packing / actually make that rack 2",
    ],
)
def test_an_unclear_or_old_reference_is_asked_about(site, dialog):
    parse = last_reply(dialog, site)
    assert (parse.status, parse.commands) == ("clarify", ())


def test_a_follow_up_lifts_no_site_rule(site):
    assert last_reply("send 42 to rack 3 / make that zone D", site).status == "rejected"


@pytest.mark.parametrize(
    ("dialog", "read_back"),
    [
        ("Juno, clean the spa, wet / same for big red", "Clean: Big Red at the spa, mode wet."),
        ("Juno, lift to 80 cm / make that 50 cm", "Lift: Juno to 0.5 m."),
    ],
)
def test_a_sites_own_actions_are_followed_up_too(hotel, dialog, read_back):
    assert last_reply(dialog, hotel).message == read_back


def test_a_question_back_keeps_the_whole_group_that_the_order_was_for(site):
    writes = WRITES | {
        "send OKS-21 to the dock": "navigate(target=OKS-21, destination=dock)",
        "send OKS-21 to outbound dock": "navigate(target=OKS-21, destination=outbound dock)",
    }
    history = "send 21 and 30 to rack 1", "send them to the dock"
    parse = answer_to("outbound", writes, site, history=history, is_scored=False).parse
    assert parse.message == "Navigate: OKS-21 and OKS-30 to the outbound dock."


def test_a_follow_up_to_a_stop_is_held_back_by_no_threshold(site):
    answer = answer_to("21 and 7 too", WRITES, site, history=("stop 42",), is_scored=False)
    assert answer.parse.message == "Stop: OKS-21 and OKS-07."
    assert answer.confidence in (None, 1)
