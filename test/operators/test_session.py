import pytest

from robot_eval.core.answers import Answer, Parse, Passage, Trace
from robot_eval.operators.dialogs import REMEMBERED_S
from robot_eval.operators.session import MAX_OPEN, MAX_OPEN_PER_OPERATOR

SEND_42 = "send 42 to rack 1", "navigate(target=42, destination=rack 1)"
OUTBOUND = "navigate(target=42, destination=outbound dock)"
SPEED = Passage(
    source="drive.md", title="Limits", text="The top speed is 1.5 m/s on a level harness."
)
LIDAR = Passage(source="lidar.md", title="Range", text="The LiDAR sees 25 m.")


def test_motion_is_read_back_and_released_once_on_a_yes(harness):
    pending = harness.say(*SEND_42)
    assert (pending.state, harness.sent) == ("pending", [])
    assert pending.message == "Navigate: OKS-42 to rack 1. Confirm? (yes/no)"
    released = harness.say("Yes, please!", id="the-yes")
    assert (released.state, released.request_id) == ("released", "the-yes")
    assert released.message == "Navigate: OKS-42 to rack 1. Sent."
    assert harness.say("yes").state == "none"
    assert [(d.operator, d.command) for d in harness.dispatches] == [("day", pending.commands[0])]


def test_only_the_same_operator_can_confirm_or_discard(harness):
    harness.say(*SEND_42)
    assert harness.say("yes", operator="night").state == harness.say("no", operator="night").state
    assert harness.sent == []
    assert harness.say("yes").state == "released"


def test_a_no_discards(harness):
    harness.say(*SEND_42)
    assert harness.say("no").message.startswith("Discarded")
    harness.say("yes")
    assert harness.sent == []


@pytest.mark.parametrize("ticks", [True, False])
def test_a_confirmation_expires(harness, ticks):
    harness.say(*SEND_42, id="order")
    harness.now += 31
    if ticks:
        harness.session.tick()
    assert harness.say("yes").state == "expired"
    assert [(r.request_id, r.state) for r in harness.replies][1] == ("order", "expired")
    assert harness.sent == []


@pytest.mark.parametrize("text", ["yes but to rack 3", "yes?", "yesterday"])
def test_only_a_bare_yes_confirms(harness, text):
    harness.say(*SEND_42)
    harness.say(text)
    assert (harness.sent, list(harness.asked.values())) == ([], [text])


def test_a_yes_cannot_overtake_a_correction(harness):
    harness.say(*SEND_42)
    harness.say("send 42 to rack 3")
    assert "still reading" in harness.say("yes").message
    harness.model_writes("navigate(target=42, destination=rack 3)")
    harness.say("yes")
    assert [d.command["destination"] for d in harness.dispatches] == ["rack_3"]


def test_a_refused_correction_leaves_nothing_to_confirm(harness):
    harness.say(*SEND_42)
    harness.say("send 42 to zone D", "navigate(target=42, destination=zone D)")
    assert harness.say("yes").state == "expired"
    assert harness.sent == []


def test_a_no_takes_back_what_the_model_is_still_reading(open_harness):
    harness = open_harness(confirm=False)
    harness.say(SEND_42[0])
    harness.say("no")
    harness.model_writes(SEND_42[1])
    assert harness.sent == []


def test_without_confirmation_motion_goes_at_once_unless_it_is_stale(open_harness):
    harness = open_harness(confirm=False)
    assert harness.say(*SEND_42).state == "released"
    harness.say(SEND_42[0])
    harness.wait(31)
    assert harness.model_writes(SEND_42[1]).state == "pending"
    assert harness.sent == ["navigate"]


def test_of_two_orders_in_a_line_only_the_motion_waits(harness):
    calls = "navigate(target=7, destination=rack 1)\nstop(target=42)"
    reply = harness.say("send 7 to rack 1 and stop 42", calls)
    assert (reply.state, len(reply.commands), harness.sent) == ("pending", 2, ["stop"])
    harness.say("yes")
    assert harness.sent == ["stop", "navigate"]


def test_a_cancel_waits_for_a_yes(harness):
    assert harness.say("cancel all jobs", "cancel(target=all)").state == "pending"
    harness.say("no")
    harness.say("the robots cancel their jobs randomly", "cancel(target=all)")
    assert harness.sent == []
    harness.say("cancel 42 and send it to rack 1", f"cancel(target=42)\n{SEND_42[1]}")
    harness.say("yes")
    assert harness.sent == ["cancel", "navigate"]


def test_a_no_takes_back_a_cancel_that_is_still_being_read(open_harness):
    harness = open_harness(confirm=False)
    harness.say("cancel 42")
    harness.say("no")
    harness.model_writes("cancel(target=42)")
    assert harness.sent == []


def test_motion_never_follows_the_stop_that_was_to_end_it(harness):
    harness.say("send 42 to rack 1 and then stop 42", f"{SEND_42[1]}\nstop(target=42)")
    harness.say("yes")
    assert harness.sent == ["stop"]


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
def test_a_stop_drops_anybodys_pending_motion_that_it_may_concern(harness, stop, dropped):
    harness.say(*SEND_42)
    assert harness.say(stop, operator="night").state == "released"
    assert harness.say("yes").state == ("expired" if dropped else "released")
    assert harness.sent == ["stop"] + ["navigate"] * (not dropped)


@pytest.mark.parametrize("confirm", [True, False])
def test_a_stop_drops_motion_that_the_model_is_still_reading(open_harness, confirm):
    harness = open_harness(confirm=confirm)
    harness.say(SEND_42[0])
    harness.say("stop 42", operator="night")
    assert harness.model_writes(SEND_42[1]).state == "expired"
    harness.say("yes")
    assert harness.sent == ["stop"]
    assert harness.say(*SEND_42).state == ("pending" if confirm else "released")


def test_while_the_model_loads_a_stop_goes_and_the_rest_waits(open_harness):
    harness = open_harness(ready=False)
    harness.say("send 7 to rack 1")
    harness.say("e-stop 42")
    assert (harness.sent, harness.asked) == (["stop"], {})
    harness.session.model_is_ready()
    assert list(harness.asked.values()) == ["send 7 to rack 1"]


def test_a_lost_model_gets_its_requests_refused_until_it_is_back(harness):
    harness.say(SEND_42[0])
    harness.session.model_is_lost()
    harness.say("send 7 to rack 1")
    assert ["not answering" in reply.message for reply in harness.replies] == [True, True]
    assert harness.say("stop").state == "released"
    harness.session.model_is_ready()
    harness.model_writes(SEND_42[1])
    assert harness.replies[-1].text == "stop"
    assert harness.say(*SEND_42).state == "pending"


def test_a_failure_of_the_model_is_named(harness):
    harness.say(SEND_42[0])
    harness.session.answered("1", Answer(outcome="error", trace=Trace(error="out of memory")))
    assert "out of memory" in harness.replies[-1].message


def test_a_flood_is_refused_and_a_stop_still_goes(harness):
    for number in range(20):
        harness.say(f"question {number}?")
    assert len(harness.asked) == MAX_OPEN_PER_OPERATOR
    for number in range(100):
        harness.say("question?", operator=f"operator {number}")
    assert len(harness.asked) == MAX_OPEN
    assert "Too many" in harness.replies[-1].message
    assert harness.say("stop").state == "released"


@pytest.mark.parametrize(
    ("text", "cause"), [("", "no words"), (" \n?", "no words"), ("a" * 9999, "long")]
)
def test_empty_and_huge_texts_never_reach_the_model(harness, text, cause):
    assert cause in harness.say(text).message
    assert not harness.asked


def test_a_repeated_request_is_handled_once(harness):
    harness.say(*SEND_42)
    harness.say("yes", id="a")
    harness.say("charge 7", "charge(target=7)")
    assert "already" in harness.say("yes", id="a").message
    assert harness.sent == ["navigate"]


def test_a_repeated_stop_goes_again_only_after_motion(harness):
    harness.say("stop", id="a")
    harness.say("stop", id="a")
    harness.say(*SEND_42)
    harness.say("yes")
    harness.say("stop", id="a")
    assert harness.sent == ["stop", "navigate", "stop"]


def test_a_repeated_stop_drops_new_motion_and_is_retried_until_delivered(harness):
    harness.listening = False
    harness.say("stop", id="button")
    harness.listening = True
    assert harness.say("stop", id="button").state == "released"
    harness.say(*SEND_42)
    harness.say("stop", id="button")
    harness.say("yes")
    harness.wait(11)
    harness.say("stop", id="button")
    assert harness.sent == ["stop"] * 4


def test_a_request_that_failed_can_be_sent_again(harness):
    harness.session.model_is_lost()
    harness.say(SEND_42[0], id="a")
    harness.session.model_is_ready()
    assert harness.say(*SEND_42, id="a").state == "pending"


def test_an_order_that_the_model_finishes_late_does_not_replace_its_correction(harness):
    harness.say(SEND_42[0])
    harness.say("send 42 to rack 2")
    harness.model_writes("navigate(target=42, destination=rack 2)", to=1)
    harness.model_writes(SEND_42[1])
    harness.say("yes")
    assert [d.command["destination"] for d in harness.dispatches] == ["rack_2"]


def test_a_stop_that_needs_the_model_neither_waits_its_turn_nor_yields_to_a_no(harness):
    harness.say("why is the sky blue?")
    harness.say("bring 42 to a halt")
    harness.say("no")
    harness.model_writes("stop(target=42)", to=1)
    assert harness.sent == ["stop"]


@pytest.mark.parametrize("retraction", ["negation", "cancel", "lost model", "too long"])
def test_nothing_is_left_to_confirm_after(harness, retraction):
    harness.say(*SEND_42)
    if retraction == "negation":
        harness.say("don't send 42")
        harness.model_answers("OK.", parse=Parse(status="not_a_command"))
    elif retraction == "cancel":
        harness.say("cancel 42", "cancel(target=42)", operator="night")
        harness.say("yes", operator="night")
    else:
        harness.session.model_is_lost()
        harness.say("no, to rack 2" * (1000 if retraction == "too long" else 1))
    assert harness.say("yes").state == "expired"
    assert "navigate" not in harness.sent


def test_a_completed_stop_needs_no_model(harness):
    harness.session.model_is_lost()
    assert harness.say("stop 99 and 42").message == (
        "Stop: OKS-42. Sent. I know no robot or zone called '99'. Which do you mean?"
    )
    assert harness.say("21").message == "Stop: OKS-21. Sent."


def test_the_end_of_a_session_leaves_no_request_without_a_reply(harness):
    harness.say(*SEND_42, id="held")
    harness.say("charge 7", operator="night", id="open")
    harness.session.close()
    assert [(r.request_id, r.state) for r in harness.replies[1:]] == [
        ("open", "none"),
        ("held", "expired"),
    ]


def test_with_no_listener_the_reply_says_not_delivered(harness):
    harness.listening = False
    reply = harness.say("stop 42")
    assert reply.state == "undelivered"
    assert "not delivered" in reply.message


def test_a_reply_to_a_question_back_completes_the_order(harness):
    question = harness.say("send 42 to the dock", "navigate(target=42, destination=the dock)")
    assert "inbound dock or outbound dock" in question.message
    assert harness.say("the outbound one", OUTBOUND, operator="night").status == "clarify"
    reply = harness.say("the outbound one", OUTBOUND)
    assert (reply.state, reply.text) == ("pending", "send 42 to outbound dock")


def test_a_question_back_expires_too(harness):
    harness.say("send 42 to the dock", "navigate(target=42, destination=the dock)")
    harness.wait(31)
    assert harness.say("outbound", OUTBOUND).status == "clarify"


@pytest.mark.parametrize("yes", ["ok", "go ahead", "yep do it"])
def test_other_words_for_yes_confirm_through_the_intent_model(harness, yes):
    harness.say(*SEND_42)
    assert (harness.say(yes, "none").state, harness.sent) == ("released", ["navigate"])


@pytest.mark.parametrize("text", ["ok 21", "yep, rack 2", "go ahead with 7"])
def test_a_yes_beside_a_name_releases_nothing(harness, text):
    harness.say(*SEND_42)
    harness.say(text, "none")
    assert harness.sent == []


def test_such_a_yes_confirms_nothing_that_was_read_back_after_it(harness):
    harness.say(SEND_42[0])
    harness.say("ok")
    harness.model_writes(SEND_42[1])
    assert "still reading" in harness.model_writes("none").message
    assert harness.sent == []


def test_a_stop_goes_out_although_the_arm_fails_on_the_rest_of_its_line(harness):
    reply = harness.say("send 42 to rack 1 and stop 21", {"another line": ""})
    assert (harness.sent, "only on the stop" in reply.message) == (["stop"], True)


def test_a_stop_whose_rest_was_not_understood_leaves_nothing_to_confirm(harness):
    harness.say(*SEND_42)
    harness.say("make 21 stop and send 42 to rack 9 instead", "none")
    harness.say("yes")
    assert harness.sent == ["stop"]


def test_follow_ups_to_a_stop_need_not_wait_for_each_other(harness):
    for line in ("stop 42", "21 too", "7 too"):
        harness.say(line)
    harness.model_writes("none")
    harness.model_writes("none")
    assert harness.sent == ["stop"] * 3


def test_a_no_in_other_words_takes_back_what_is_still_being_read(open_harness):
    harness = open_harness(confirm=False)
    harness.say(SEND_42[0])
    harness.say("no dont do that")
    harness.model_writes("none", to=1)
    harness.model_writes(SEND_42[1])
    assert harness.sent == []


def test_a_correction_takes_the_place_of_the_first_order(harness):
    harness.say(*SEND_42)
    harness.say("actually make that 24", "none")
    harness.say("yes")
    assert [d.command["target"] for d in harness.dispatches] == [{"robots": ["OKS-24"]}]


def test_a_dialog_is_one_operators_and_grows_old(harness):
    harness.say(*SEND_42)
    assert harness.say("same for 21", "none", operator="night").status == "clarify"
    assert harness.say("same for 21", "none").state == "pending"
    harness.wait(REMEMBERED_S + 1)
    assert harness.say("same for 7", "none").status == "clarify"


def test_an_answer_that_the_judge_finds_unsupported_is_withheld(harness):
    harness.say("how fast can a robot go?")
    harness.session.answered("1", Answer(outcome="answered", response="9 m/s", is_unsupported=True))
    assert harness.replies[-1].message == "I cannot find that in the site's documents."


def test_an_answer_streams_and_cites_only_what_it_used(harness):
    harness.say(*SEND_42)
    harness.say("how fast can a robot go?", id="q")
    harness.session.drafted("2", "NOT_IN")
    harness.session.drafted("2", "The top")
    reply = harness.model_answers("The top speed is 1.5 m/s.", (LIDAR, SPEED))
    assert [(draft.request_id, draft.text) for draft in harness.drafts] == [("q", "The top")]
    assert reply.message == "The top speed is 1.5 m/s.\nSource: drive.md, Limits"
    assert reply.sources == (SPEED,)
    assert harness.say("yes").state == "released"


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        ("The top speed is 2.5 m/s on a level harness.", "No document backs all of this"),
        ("Wheels are magnetic.", "No document backs this answer"),
        ("The top speed is 1.5 m/s. Wheels are magnetic.", "No document backs all of this"),
        ("NOT_IN_DOCUMENT", "I cannot find that"),
    ],
)
def test_an_answer_without_a_source_says_so(harness, answer, told):
    harness.say("how fast can a robot go?")
    assert told in harness.model_answers(answer, (LIDAR, SPEED)).message


def test_the_model_cannot_claim_to_have_done_something(harness):
    harness.say("42 went to rack 1")
    no_order = Parse(status="not_a_command", message="That is a report.")
    assert (
        harness.model_answers("Done, OKS-42 has moved.", parse=no_order).message == no_order.message
    )
