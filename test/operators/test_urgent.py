"""Stops that overtake a queue, stops with more on their line, and bags that are being played."""

import pytest
from scripted_arm import scripted_arm

from robot_eval.assistant.arm import Query
from robot_eval.commands.site.site import load_site
from robot_eval.core.settings import Settings

SEND_42 = "send 42 to rack 1", "navigate(target=42, destination=rack 1)"
STOP_AND_SEND = "stop 21 and send 42 to rack 1", f"stop(target=21)\n{SEND_42[1]}"


def test_a_stop_goes_before_all_that_arrived_with_it_and_the_rest_get_replies(harness):
    flood = [("flooder", f"question {number}?") for number in range(1000)]
    assert harness.burst(*flood, ("day", "STOP someone is in the aisle")) == 1
    assert harness.replies[0].state == "released"
    assert len(harness.replies) + len(harness.asked) == 1001


def test_a_yes_that_a_stop_overtook_releases_nothing(harness):
    harness.say(*SEND_42)
    harness.burst(("day", "yes"), ("night", "stop"))
    assert harness.sent == ["stop"]


@pytest.mark.parametrize(
    ("lines", "sent"),
    [
        ([SEND_42[0], "stop"], ["stop"]),
        (["stop", SEND_42[0], "stop"], ["stop", "stop"]),
        ([SEND_42[0], "stop 7"], ["stop", "navigate"]),
        (["hello", "stop", SEND_42[0]], ["stop", "navigate"]),
    ],
)
def test_a_stop_drops_only_the_queued_motion_that_came_before_it(open_harness, lines, sent):
    harness = open_harness(confirm=False)
    harness.burst(*((f"operator {number}", line) for number, line in enumerate(lines)))
    harness.model_writes(SEND_42[1], to=-1)
    assert harness.sent == sent


def test_the_stop_goes_first_and_the_order_after_it_is_read_back(harness):
    first = harness.say(STOP_AND_SEND[0], id="a")
    assert (first.state, first.more_follows, harness.sent) == ("released", True, ["stop"])
    second = harness.model_writes(STOP_AND_SEND[1])
    assert (second.request_id, second.state, second.more_follows) == ("a", "pending", False)
    harness.say("yes")
    assert harness.sent == ["stop", "navigate"]


def test_without_a_model_the_stop_goes_and_the_operator_hears_of_the_rest(harness):
    harness.session.model_is_lost()
    assert "only on the stop" in harness.say(STOP_AND_SEND[0]).message
    assert harness.sent == ["stop"]


def test_a_reading_that_missed_the_stop_moves_nothing(open_harness):
    harness = open_harness(confirm=False)
    assert "only on the stop" in harness.say("STOP! 42, go to rack 1", SEND_42[1]).message
    assert harness.sent == ["stop"]


def test_a_robot_that_a_line_stopped_moves_only_after_a_yes(open_harness):
    harness = open_harness(confirm=False)
    reply = harness.say("stop 42 and send it to rack 1", f"stop(target=42)\n{SEND_42[1]}")
    assert (reply.state, harness.sent) == ("pending", ["stop"])


def test_a_stop_ends_a_question_back(harness):
    harness.say("send 42 to the dock", "navigate(target=42, destination=the dock)")
    harness.say("stop")
    harness.say("outbound")
    assert list(harness.asked.values()) == ["outbound"]


def test_a_played_yes_confirms_no_live_order(harness):
    harness.say(*SEND_42)
    harness.burst(("day", "yes"), ("night", "stop 7"), source="playback")
    assert harness.sent == ["stop"]


def test_a_played_order_stays_refused_after_the_bag_has_ended(harness):
    harness.burst(("day", SEND_42[0]), source="playback")
    assert "A bag is playing" in harness.model_writes(SEND_42[1]).message
    harness.say("yes")
    assert harness.sent == []


@pytest.mark.parametrize(
    ("source", "sent"), [("live", ["stop", "navigate"]), ("playback", ["stop"])]
)
def test_only_stops_go_out_until_a_new_publisher_is_known(harness, source, sent):
    harness.say(*SEND_42)
    harness.burst(("day", "yes"), ("night", "stop 7"), source="unknown")
    assert harness.sent == ["stop"]
    harness.burst(source=source)
    assert harness.sent == sent


def read_early(harness, text):
    """As the assistant's node does before the arm is asked."""
    harness.say(text)
    stop = scripted_arm(None, load_site(Settings().site)).stop_in(Query(text))
    harness.session.stop_was_read(list(harness.asked)[-1], stop.commands, question=stop.question)


def test_a_stop_in_other_words_does_not_wait_for_the_order_beside_it(harness):
    read_early(harness, "kill 21 and send 42 to rack 1")
    assert (harness.sent, harness.replies[-1].more_follows) == (["stop"], True)
    assert harness.model_writes(STOP_AND_SEND[1]).state == "pending"
    harness.say("yes")
    assert harness.sent == ["stop", "navigate"]


def test_a_stop_that_went_early_still_ends_the_motion_that_was_said_before_it(harness):
    read_early(harness, "send 21 to rack 1 and kill 21")
    reply = harness.model_writes("navigate(target=21, destination=rack 1)\nstop(target=21)")
    assert (harness.sent, reply.state) == (["stop"], "expired")


def test_a_robot_that_other_words_stopped_also_moves_only_after_a_yes(open_harness):
    harness = open_harness(confirm=False)
    reply = harness.say("kill everything and resume 21", "stop(target=all)\nresume(target=21)")
    assert (harness.sent, reply.state) == (["stop"], "pending")


def test_a_yes_that_was_typed_before_the_read_back_confirms_nothing(harness):
    harness.say(SEND_42[0])
    harness.burst(("day", "yes"), source="unknown")
    harness.wait(1)
    harness.model_writes(SEND_42[1])
    harness.burst()
    assert (harness.sent, "before your order" in harness.replies[-1].message) == ([], True)
    assert harness.say("yes").state == "released"


def test_talk_of_other_things_does_not_keep_a_referent_fresh(harness):
    harness.say(*SEND_42)
    for _ in range(2):
        harness.wait(200)
        harness.say("cold in here today", "none")
    assert harness.say("charge it", "charge(target=OKS-42)").message == "Which robot do you mean?"
