"""Stops that overtake a queue, stops with more on their line, and bags that are being played."""

import pytest

SEND_42 = "send 42 to rack 1", "navigate(target=42, destination=rack 1)"
STOP_AND_SEND = "stop 21 and send 42 to rack 1", f"stop(target=21)\n{SEND_42[1]}"


def test_a_stop_goes_before_all_that_arrived_with_it_and_the_rest_get_replies(floor):
    flood = [("flooder", f"question {number}?") for number in range(1000)]
    assert floor.burst(*flood, ("day", "STOP someone is in the aisle")) == 1
    assert floor.replies[0].state == "released"
    assert len(floor.replies) + len(floor.asked) == 1001


def test_a_yes_that_a_stop_overtook_releases_nothing(floor):
    floor.say(*SEND_42)
    floor.burst(("day", "yes"), ("night", "stop"))
    assert floor.sent == ["stop"]


@pytest.mark.parametrize(
    ("lines", "sent"),
    [
        ([SEND_42[0], "stop"], ["stop"]),
        (["stop", SEND_42[0], "stop"], ["stop", "stop"]),
        ([SEND_42[0], "stop 7"], ["stop", "navigate"]),
        (["hello", "stop", SEND_42[0]], ["stop", "navigate"]),
    ],
)
def test_a_stop_drops_only_the_queued_motion_that_came_before_it(open_floor, lines, sent):
    floor = open_floor(confirm=False)
    floor.burst(*((f"operator {number}", line) for number, line in enumerate(lines)))
    floor.model_writes(SEND_42[1], to=-1)
    assert floor.sent == sent


def test_the_stop_goes_first_and_the_order_after_it_is_read_back(floor):
    first = floor.say(STOP_AND_SEND[0], id="a")
    assert (first.state, first.more_follows, floor.sent) == ("released", True, ["stop"])
    second = floor.model_writes(STOP_AND_SEND[1])
    assert (second.request_id, second.state, second.more_follows) == ("a", "pending", False)
    floor.say("yes")
    assert floor.sent == ["stop", "navigate"]


def test_without_a_model_the_stop_goes_and_the_operator_hears_of_the_rest(floor):
    floor.desk.model_is_lost()
    assert "only on the stop" in floor.say(STOP_AND_SEND[0]).message
    assert floor.sent == ["stop"]


def test_a_reading_that_missed_the_stop_moves_nothing(open_floor):
    floor = open_floor(confirm=False)
    assert "only on the stop" in floor.say("STOP! 42, go to rack 1", SEND_42[1]).message
    assert floor.sent == ["stop"]


def test_a_robot_that_a_line_stopped_moves_only_after_a_yes(open_floor):
    floor = open_floor(confirm=False)
    reply = floor.say("stop 42 and send it to rack 1", f"stop(target=42)\n{SEND_42[1]}")
    assert (reply.state, floor.sent) == ("pending", ["stop"])


def test_a_stop_ends_a_question_back(floor):
    floor.say("send 42 to the dock", "navigate(target=42, destination=the dock)")
    floor.say("stop")
    floor.say("outbound")
    assert list(floor.asked.values()) == ["outbound"]


def test_a_played_yes_confirms_no_live_order(floor):
    floor.say(*SEND_42)
    floor.burst(("day", "yes"), ("night", "stop 7"), is_playback=True)
    assert floor.sent == ["stop"]


def test_a_played_order_stays_refused_after_the_bag_has_ended(floor):
    floor.burst(("day", SEND_42[0]), is_playback=True)
    assert "A bag is playing" in floor.model_writes(SEND_42[1]).message
    floor.say("yes")
    assert floor.sent == []
