"""Orders and questions that depend on the fleet's state."""

import pytest
from scripted_arm import answer_to

from robot_eval.commands.site.site import Site
from robot_eval.core.fleet_state import FleetState

STATE = FleetState.model_validate(
    {
        "robots": [
            {"id": "OKS-21", "state": "idle", "battery": 0.8, "place": "rack_2"},
            {"id": "OKS-03", "state": "idle", "battery": 0.5, "zone": "zone_a"},
            {"id": "OKS-42", "state": "stopped", "battery": 0.1, "detail": "bumper"},
            {"id": "OKS-15", "state": "stopped", "battery": 0.25, "zone": "zone_c"},
            {"id": "OKS-18", "state": "offline", "battery": 0.0},
        ]
    }
)


def reply(text, site, notation="none", state=STATE):
    return answer_to(text, notation, site, state=state, is_scored=False).parse


@pytest.mark.parametrize(
    ("text", "notation", "read_back"),
    [
        (
            "send the idle one in zone B to packing",
            "navigate(target=OKS-21, destination=packing)",
            "Navigate: OKS-21 to the packing station.",
        ),
        ("charge whichever has the lowest battery", "charge(target=OKS-42)", "Charge: OKS-42."),
        ("resume all the stopped robots", "resume(target=OKS-42)", "Resume: OKS-42 and OKS-15."),
    ],
)
def test_the_read_back_names_the_selected_robots(site, text, notation, read_back):
    assert reply(text, site, notation).message == read_back


@pytest.mark.parametrize(
    ("text", "state", "asked"),
    [
        ("send an idle robot to packing", STATE, "OKS-21 or OKS-03?"),
        ("send the idle one in zone C to packing", STATE, "No robot fits"),
        ("send the loaded ones to packing", STATE, "cannot tell"),
        ("charge all idle robots", None, "no live state"),
    ],
)
def test_a_tie_or_a_selection_that_cannot_be_made_is_asked_about(site, text, state, asked):
    parse = reply(text, site, "charge(target=all)", state)
    assert (parse.status, asked in parse.message) == ("clarify", True), parse


def test_a_place_that_is_asked_for_does_not_put_an_earlier_robot_in_place_of_a_selection(site):
    writes = {
        "charge 42": "charge(target=42)",
        "send OKS-21 rack 2": "navigate(target=OKS-21, destination=rack 2)",
    }
    history = ("charge 42", "send the idle robots there")
    parse = answer_to("rack 2", writes, site, state=STATE, history=history, is_scored=False).parse
    assert parse.message == "Navigate: OKS-21 and OKS-03 to rack 2."


def test_a_stop_never_depends_on_state(site):
    [command] = reply("kill the ones that are still moving", site, state=None).commands
    assert (command["action"], command["target"]) == ("stop", {"all": True})


@pytest.mark.parametrize(
    ("question", "told", "untold"),
    [
        ("which robots are stopped?", "OKS-42 and OKS-15", "OKS-21"),
        ("who has the most battery", "OKS-21", "OKS-03"),
        ("where is 21?", "rack 2", "OKS-42"),
        ("why did 42 stop?", "bumper", "OKS-15"),
        ("whos in zone B", "OKS-21", "OKS-03"),
    ],
)
def test_a_question_about_the_present_is_answered_from_state(site, question, told, untold):
    parse = reply(question, site)
    assert (parse.commands, told in parse.message, untold in parse.message) == ((), True, False)


@pytest.mark.parametrize(
    "question", ["which robots are stopped?", "why did 42 stop?", "did 21 get to rack 1?"]
)
def test_without_state_the_manuals_are_not_asked_instead(site, question):
    assert "no live state" in reply(question, site, state=None).message


def test_a_rank_leaves_out_the_robots_that_the_question_excepts(site):
    assert "OKS-15" in reply("who has the lowest battery except 42", site).message


def test_a_group_and_one_of_its_robots_keep_their_own_orders(site):
    text = "charge it and send the idle robots to packing"
    writes = {
        "charge 21": "charge(target=21)",
        "charge OKS-21 and send OKS-03 to packing": (
            "charge(target=OKS-21)\nnavigate(target=OKS-03, destination=packing)"
        ),
    }
    parse = answer_to(
        text, writes, site, state=STATE, history=("charge 21",), is_scored=False
    ).parse
    assert [one["target"]["robots"] for one in parse.commands] == [["OKS-21"], ["OKS-21", "OKS-03"]]


def test_an_enquiry_of_the_sites_own_does_not_silence_the_live_state(site):
    report = {"name": "weather", "enquiry": True, "words": "weather"}
    actions = [*(action.name for action in site.actions), report]
    own = Site.model_validate(site.model_dump(exclude={"actions"}) | {"actions": actions})
    assert "OKS-42 and OKS-15" in reply("which robots are stopped?", own).message


def test_an_exception_is_taken_out_of_the_selection(site):
    writes = {"OKS-03 go to packing": "navigate(target=OKS-03, destination=packing)"}
    parse = reply("all the idle ones except 21 go to packing", site, writes)
    assert parse.message == "Navigate: OKS-03 to the packing station."


@pytest.mark.parametrize(("level", "robots"), [(20, "OKS-42 and OKS-18"), (30, "OKS-42, OKS-15")])
def test_a_selection_can_state_its_own_battery_level(site, level, robots):
    parse = reply(f"charge everything under {level}%", site, "charge(target=OKS-42)")
    assert parse.message.startswith(f"Charge: {robots}")


@pytest.mark.parametrize(
    ("history", "text", "told"),
    [
        (["whats 21s battery"], "and 42?", "10% battery"),
        (["charge 21", "where is 21"], "and 15?", "OKS-15 is stopped"),
        (["whos idle in zone a"], "what about zone b", "Idle in zone B: OKS-21"),
    ],
)
def test_a_question_can_be_asked_again_with_another_name(site, history, text, told):
    answer = answer_to(text, "charge(target=21)", site, state=STATE, history=tuple(history))
    assert (answer.parse.commands, told in answer.parse.message) == ((), True), answer.parse


def test_a_tie_can_be_settled_by_another_selection(site):
    history = ("charge an idle robot",)
    parse = answer_to("the one at rack 2", "charge(target=21)", site, state=STATE, history=history)
    assert parse.response == "Charge: OKS-21."


@pytest.mark.parametrize("state", [STATE, None])
def test_all_that_is_in_a_zone_is_that_zone(site, state):
    notation = "navigate(target=zone B, destination=packing)"
    [command] = reply(
        "anything thats in zone b move it all to packing", site, notation, state
    ).commands
    assert command["target"] == {"zone": "zone_b"}
