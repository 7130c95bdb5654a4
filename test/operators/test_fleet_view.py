"""A session that hears the fleet."""

import json

import pytest

ROBOTS = [
    {"id": "OKS-03", "state": "stopped", "zone": "zone_a"},
    {"id": "OKS-07", "state": "stopped", "zone": "zone_a"},
    {"id": "OKS-11", "state": "error", "zone": "zone_a", "detail": "bumper"},
    {"id": "OKS-12", "state": "offline"},
    {"id": "OKS-21", "state": "working", "zone": "zone_c"},
    {"id": "OKS-42", "state": "idle", "zone": "zone_b", "place": "rack_2", "battery": 0.64},
]


@pytest.fixture
def live(open_harness):
    def open_live(**settings):
        harness = open_harness(**settings)
        harness.session.fleet.hear_state(json.dumps({"robots": ROBOTS}))
        return harness

    return open_live


def ask(harness, question, **more):
    return harness.say(question, "none", **more).message


@pytest.mark.parametrize(
    ("robot", "bridge", "warning"),
    [
        ("3", None, " Warning: OKS-03 is stopped."),
        ("3", "simulated", " Warning: OKS-03 is stopped, and will wait for a resume."),
        ("11", None, " Warning: OKS-11 is in error (bumper)."),
        ("12", None, " Warning: OKS-12 is offline."),
        ("51", None, " Warning: OKS-51 is not reporting."),
        ("21", "simulated", " Warning: OKS-21 is working, and will drop the current job."),
        ("21", None, ""),
        ("42", "simulated", ""),
    ],
)
def test_a_robot_that_may_not_obey_is_named_before_the_yes(live, robot, bridge, warning):
    reply = live(bridge=bridge).say(f"charge oks {robot}", f"charge(target={robot})")
    assert reply.message == f"Charge: OKS-{robot:0>2}.{warning} Confirm? (yes/no)"


def test_a_zones_robots_are_warned_of_and_a_resume_needs_no_warning(live):
    reply = live(confirm=False).say("charge all robots in zone A", "charge(target=zone A)")
    assert reply.message.endswith("OKS-03 and OKS-07 are stopped. OKS-11 is in error (bumper).")
    assert "Warning" not in live().say("resume oks 3", "resume(target=3)").message


def test_what_the_bridge_cannot_do_is_refused_before_the_yes(live):
    harness = live(bridge="nav2")
    harness.say("send oks 42 to rack 1", "navigate(target=42, destination=rack 1)")
    reply = harness.say("charge oks 42", "charge(target=42)")
    assert (reply.status, reply.message) == (
        "rejected",
        "Rejected: Nav2 cannot carry out 'charge'.",
    )
    harness.say("yes")
    harness.say("charge oks 42 and stop oks 7", "charge(target=42); stop(target=7)")
    harness.say("yes")
    assert harness.sent == ["stop"]


def test_questions_are_answered_from_fresh_state_only_and_a_stop_needs_none(live):
    harness = live()
    assert ask(harness, "which robots are stopped?") == (
        "Stopped: OKS-03 and OKS-07 (2 in all). I have no live state of 6 of the 12 robots."
    )
    assert (
        ask(harness, "where is oks 42?") == "OKS-42 is idle at rack 2 in zone B, with 64% battery."
    )
    harness.wait(6)
    assert ask(harness, "which robots are stopped?") == "I have no live state of the fleet."
    assert harness.say("stop zone b").state == "released"


def test_them_means_the_robots_of_the_last_answer(live):
    harness = live()
    harness.say("charge oks 42", "charge(target=42)")
    ask(harness, "which robots are stopped?")
    reply = harness.say("resume them", "resume(target=3)")
    assert reply.commands == ({"action": "resume", "target": {"robots": ["OKS-03", "OKS-07"]}},)


def test_an_operator_learns_what_became_of_their_order(live):
    harness, question = live(bridge="simulated"), "what became of my order?"
    assert ask(harness, question) == "No such order has gone out."
    harness.say("charge oks 42", "charge(target=42)")
    assert ask(harness, question) == "Waiting for your yes. Charge: OKS-42."
    harness.say("yes")
    report = {"command_id": harness.dispatches[0].id, "operator": "day", "state": "failed"}
    harness.session.fleet.hear_report(json.dumps(report | {"message": "It is blocked."}))
    assert ask(harness, question) == "Failed. Charge: OKS-42. It is blocked."
    assert ask(harness, question, operator="night") == "No such order has gone out."
    told = ask(harness, "did oks 42 finish its order?", operator="night")
    assert told.startswith("OKS-42 is idle")
    assert told.endswith("Latest command: Failed. Charge: OKS-42. It is blocked.")
    harness.say("charge oks 21", "charge(target=21)")
    harness.say("no")
    assert ask(harness, question).startswith("Discarded, and never dispatched.")


def test_a_no_that_comes_too_late_says_what_has_gone_out(live):
    harness = live(bridge="simulated")
    harness.say("charge oks 42", "charge(target=42)")
    harness.say("yes")
    assert harness.say("no").message.endswith("a cancel ends it: Sent. Charge: OKS-42.")
