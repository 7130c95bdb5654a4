import pytest

from robot_eval.core.answers import Answer, Parse, Passage, Trace
from robot_eval.operators.desk import MAX_OPEN, MAX_OPEN_PER_OPERATOR

SEND_42 = "send 42 to rack 1", "navigate(target=42, destination=rack 1)"
SPEED = Passage(
    source="drive.md", title="Limits", text="The top speed is 1.5 m/s on a level floor."
)
LIDAR = Passage(source="lidar.md", title="Range", text="The LiDAR sees 25 m.")


def test_motion_is_read_back_and_released_once_on_a_yes(floor):
    pending = floor.say(*SEND_42)
    assert (pending.state, floor.sent) == ("pending", [])
    assert pending.message == "Navigate: OKS-42 to rack 1. Confirm? (yes/no)"
    released = floor.say("Yes, please!", id="the-yes")
    assert (released.state, released.request_id) == ("released", "the-yes")
    assert released.message == "Navigate: OKS-42 to rack 1. Sent."
    assert floor.say("yes").state == "none"
    assert [(d.operator, d.command) for d in floor.dispatches] == [("day", pending.commands[0])]


def test_only_the_same_operator_can_confirm_or_discard(floor):
    floor.say(*SEND_42)
    assert floor.say("yes", operator="night").state == floor.say("no", operator="night").state
    assert floor.sent == []
    assert floor.say("yes").state == "released"


def test_a_no_discards(floor):
    floor.say(*SEND_42)
    assert floor.say("no").message.startswith("Discarded")
    floor.say("yes")
    assert floor.sent == []


@pytest.mark.parametrize("ticks", [True, False])
def test_a_confirmation_expires(floor, ticks):
    floor.say(*SEND_42, id="order")
    floor.now += 31
    if ticks:
        floor.desk.tick()
    assert floor.say("yes").state == "expired"
    assert [(r.request_id, r.state) for r in floor.replies][1] == ("order", "expired")
    assert floor.sent == []


@pytest.mark.parametrize("text", ["yes but to rack 3", "yes?", "yesterday"])
def test_only_a_bare_yes_confirms(floor, text):
    floor.say(*SEND_42)
    floor.say(text)
    assert (floor.sent, list(floor.asked.values())) == ([], [text])


def test_a_yes_cannot_overtake_a_correction(floor):
    floor.say(*SEND_42)
    floor.say("send 42 to rack 3")
    assert "still reading" in floor.say("yes").message
    floor.model_writes("navigate(target=42, destination=rack 3)")
    floor.say("yes")
    assert [d.command["destination"] for d in floor.dispatches] == ["rack_3"]


def test_a_refused_correction_leaves_nothing_to_confirm(floor):
    floor.say(*SEND_42)
    floor.say("send 42 to zone D", "navigate(target=42, destination=zone D)")
    assert floor.say("yes").state == "expired"
    assert floor.sent == []


def test_a_no_takes_back_what_the_model_is_still_reading(open_floor):
    floor = open_floor(confirm=False)
    floor.say(SEND_42[0])
    floor.say("no")
    floor.model_writes(SEND_42[1])
    assert floor.sent == []


def test_without_confirmation_motion_goes_at_once_unless_it_is_stale(open_floor):
    floor = open_floor(confirm=False)
    assert floor.say(*SEND_42).state == "released"
    floor.say(SEND_42[0])
    floor.wait(31)
    assert floor.model_writes(SEND_42[1]).state == "pending"
    assert floor.sent == ["navigate"]


def test_of_two_orders_in_a_line_only_the_motion_waits(floor):
    calls = "navigate(target=7, destination=rack 1)\nstop(target=42)"
    reply = floor.say("send 7 to rack 1 and stop 42", calls)
    assert (reply.state, len(reply.commands), floor.sent) == ("pending", 2, ["stop"])
    floor.say("yes")
    assert floor.sent == ["stop", "navigate"]


def test_a_cancel_waits_for_a_yes(floor):
    assert floor.say("cancel all jobs", "cancel(target=all)").state == "pending"
    floor.say("no")
    floor.say("the robots cancel their jobs randomly", "cancel(target=all)")
    assert floor.sent == []
    floor.say("cancel 42 and send it to rack 1", f"cancel(target=42)\n{SEND_42[1]}")
    floor.say("yes")
    assert floor.sent == ["cancel", "navigate"]


def test_a_no_takes_back_a_cancel_that_is_still_being_read(open_floor):
    floor = open_floor(confirm=False)
    floor.say("cancel 42")
    floor.say("no")
    floor.model_writes("cancel(target=42)")
    assert floor.sent == []


def test_motion_never_follows_the_stop_that_was_to_end_it(floor):
    floor.say("send 42 to rack 1 and then stop 42", f"{SEND_42[1]}\nstop(target=42)")
    floor.say("yes")
    assert floor.sent == ["stop"]


@pytest.mark.parametrize(
    ("stop", "dropped"),
    [
        ("stop", True),
        ("stop 42", True),
        ("stop zone A", True),
        ("stop all except 7", True),
        ("STOP someone is in the aisle", True),
        ("stop 42 while I clear the aisle", True),
        ("STOP " * 401, True),
        ("stop 7", False),
        ("stop all except 42", False),
    ],
)
def test_a_stop_drops_anybodys_pending_motion_that_it_may_concern(floor, stop, dropped):
    floor.say(*SEND_42)
    assert floor.say(stop, operator="night").state == "released"
    assert floor.say("yes").state == ("expired" if dropped else "released")
    assert floor.sent == ["stop"] + ["navigate"] * (not dropped)


@pytest.mark.parametrize("confirm", [True, False])
def test_a_stop_drops_motion_that_the_model_is_still_reading(open_floor, confirm):
    floor = open_floor(confirm=confirm)
    floor.say(SEND_42[0])
    floor.say("stop 42", operator="night")
    assert floor.model_writes(SEND_42[1]).state == "expired"
    floor.say("yes")
    assert floor.sent == ["stop"]
    assert floor.say(*SEND_42).state == ("pending" if confirm else "released")


def test_while_the_model_loads_a_stop_goes_and_the_rest_waits(open_floor):
    floor = open_floor(ready=False)
    floor.say("send 7 to rack 1")
    floor.say("e-stop 42")
    assert (floor.sent, floor.asked) == (["stop"], {})
    floor.desk.model_is_ready()
    assert list(floor.asked.values()) == ["send 7 to rack 1"]


def test_a_lost_model_gets_its_requests_refused_until_it_is_back(floor):
    floor.say(SEND_42[0])
    floor.desk.model_is_lost()
    floor.say("send 7 to rack 1")
    assert ["not answering" in reply.message for reply in floor.replies] == [True, True]
    assert floor.say("stop").state == "released"
    floor.desk.model_is_ready()
    floor.model_writes(SEND_42[1])
    assert floor.replies[-1].text == "stop"
    assert floor.say(*SEND_42).state == "pending"


def test_a_failure_of_the_model_is_named(floor):
    floor.say(SEND_42[0])
    floor.desk.answered("1", Answer(outcome="error", trace=Trace(error="out of memory")))
    assert "out of memory" in floor.replies[-1].message


def test_a_flood_is_refused_and_a_stop_still_goes(floor):
    for number in range(20):
        floor.say(f"question {number}?")
    assert len(floor.asked) == MAX_OPEN_PER_OPERATOR
    for number in range(100):
        floor.say("question?", operator=f"operator {number}")
    assert len(floor.asked) == MAX_OPEN
    assert "Too many" in floor.replies[-1].message
    assert floor.say("stop").state == "released"


@pytest.mark.parametrize(
    ("text", "cause"), [("", "empty"), (" \n?", "empty"), ("a" * 9999, "long")]
)
def test_empty_and_huge_texts_never_reach_the_model(floor, text, cause):
    assert cause in floor.say(text).message
    assert not floor.asked


def test_a_repeated_request_is_handled_once(floor):
    floor.say(*SEND_42)
    floor.say("yes", id="a")
    floor.say("charge 7", "charge(target=7)")
    assert "already" in floor.say("yes", id="a").message
    assert floor.sent == ["navigate"]


def test_a_repeated_stop_goes_again_only_after_motion(floor):
    floor.say("stop", id="a")
    floor.say("stop", id="a")
    floor.say(*SEND_42)
    floor.say("yes")
    floor.say("stop", id="a")
    assert floor.sent == ["stop", "navigate", "stop"]


def test_a_repeated_stop_drops_new_motion_and_is_retried_until_delivered(floor):
    floor.listening = False
    floor.say("stop", id="button")
    floor.listening = True
    assert floor.say("stop", id="button").state == "released"
    floor.say(*SEND_42)
    floor.say("stop", id="button")
    floor.say("yes")
    floor.wait(11)
    floor.say("stop", id="button")
    assert floor.sent == ["stop"] * 4


def test_a_request_that_failed_can_be_sent_again(floor):
    floor.desk.model_is_lost()
    floor.say(SEND_42[0], id="a")
    floor.desk.model_is_ready()
    assert floor.say(*SEND_42, id="a").state == "pending"


def test_an_order_that_the_model_finishes_late_does_not_replace_its_correction(floor):
    floor.say(SEND_42[0])
    floor.say("send 42 to rack 2")
    floor.model_writes("navigate(target=42, destination=rack 2)", to=1)
    floor.model_writes(SEND_42[1])
    floor.say("yes")
    assert [d.command["destination"] for d in floor.dispatches] == ["rack_2"]


def test_a_stop_that_needs_the_model_neither_waits_its_turn_nor_yields_to_a_no(floor):
    floor.say("why is the sky blue?")
    floor.say("bring 42 to a halt")
    floor.say("no")
    floor.model_writes("stop(target=42)", to=1)
    assert floor.sent == ["stop"]


@pytest.mark.parametrize("retraction", ["negation", "cancel", "lost model", "too long"])
def test_nothing_is_left_to_confirm_after(floor, retraction):
    floor.say(*SEND_42)
    if retraction == "negation":
        floor.say("don't send 42")
        floor.model_answers("OK.", parse=Parse(status="not_a_command"))
    elif retraction == "cancel":
        floor.say("cancel 42", "cancel(target=42)", operator="night")
        floor.say("yes", operator="night")
    else:
        floor.desk.model_is_lost()
        floor.say("no, to rack 2" * (1000 if retraction == "too long" else 1))
    assert floor.say("yes").state == "expired"
    assert "navigate" not in floor.sent


def test_a_completed_stop_needs_no_model(floor):
    floor.desk.model_is_lost()
    assert floor.say("stop 99 and 42").message == (
        "Stop: OKS-42. Sent. I know no robot or zone called '99'. Which do you mean?"
    )
    assert floor.say("21").message == "Stop: OKS-21. Sent."


def test_the_end_of_a_session_leaves_no_request_without_a_reply(floor):
    floor.say(*SEND_42, id="held")
    floor.say("charge 7", operator="night", id="open")
    floor.desk.close()
    assert [(r.request_id, r.state) for r in floor.replies[1:]] == [
        ("open", "none"),
        ("held", "expired"),
    ]


def test_with_no_listener_the_reply_says_not_delivered(floor):
    floor.listening = False
    reply = floor.say("stop 42")
    assert reply.state == "undelivered"
    assert "not delivered" in reply.message


def test_a_reply_to_a_question_back_completes_the_order(floor):
    question = floor.say("send 42 to the dock", "navigate(target=42, destination=the dock)")
    assert "inbound dock or outbound dock" in question.message
    floor.say("the outbound one", operator="night")
    floor.say("the outbound one")
    assert list(floor.asked.values()) == ["the outbound one", "send 42 to the outbound dock"]


def test_a_question_back_expires_too(floor):
    floor.say("send 42 to the dock", "navigate(target=42, destination=the dock)")
    floor.wait(31)
    floor.say("outbound")
    assert list(floor.asked.values()) == ["outbound"]


def test_an_answer_streams_and_cites_only_what_it_used(floor):
    floor.say(*SEND_42)
    floor.say("how fast can a robot go?", id="q")
    floor.desk.drafted("2", "NOT_IN")
    floor.desk.drafted("2", "The top")
    reply = floor.model_answers("The top speed is 1.5 m/s.", (LIDAR, SPEED))
    assert [(draft.request_id, draft.text) for draft in floor.drafts] == [("q", "The top")]
    assert reply.message == "The top speed is 1.5 m/s.\nSource: drive.md, Limits"
    assert reply.sources == (SPEED,)
    assert floor.say("yes").state == "released"


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        ("The top speed is 2.5 m/s on a level floor.", "No document backs all of this"),
        ("Wheels are magnetic.", "No document backs this answer"),
        ("The top speed is 1.5 m/s. Wheels are magnetic.", "No document backs all of this"),
        ("NOT_IN_DOCUMENT", "I cannot find that"),
    ],
)
def test_an_answer_without_a_source_says_so(floor, answer, told):
    floor.say("how fast can a robot go?")
    assert told in floor.model_answers(answer, (LIDAR, SPEED)).message


def test_the_model_cannot_claim_to_have_done_something(floor):
    floor.say("42 went to rack 1")
    no_order = Parse(status="not_a_command", message="That is a report.")
    assert (
        floor.model_answers("Done, OKS-42 has moved.", parse=no_order).message == no_order.message
    )
