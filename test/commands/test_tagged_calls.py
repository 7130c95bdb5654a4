from dataclasses import replace
from threading import Event

import pytest
from scripted_arm import intent_model, scripted_arm

from robot_eval.assistant.arm import Query
from robot_eval.commands.intent import read_intent
from robot_eval.commands.notation.calls import write_calls
from robot_eval.commands.site.site import load_site
from robot_eval.commands.tagged_calls import possible_calls
from robot_eval.core.settings import Settings

SITE = load_site(Settings().site)


def offered(text, first_choice=()):
    choices = possible_calls(read_intent(text, SITE, intent_model()), SITE, first_choice)
    return [{write_calls([call]) for call in choice} for choice in choices]


def tried_twice(query, replies, min_confidence=0.4):
    script = iter(replies)
    arm = scripted_arm(lambda _: next(script), SITE)
    settings = arm.prompter.settings.model_copy(
        update={"repairs": 1, "min_confidence": min_confidence}
    )
    arm = replace(arm, prompter=replace(arm.prompter, settings=settings, order_grammar="free"))
    [(_, answer)] = arm.answer([query], Event())
    return answer


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        ("send 21 no wait 24 to rack 2", ["navigate(target=24, destination=rack 2)"]),
        ("resume everything except 30, it is leaking", ["resume(target=all, except=30)"]),
        (
            "send 21 to rack 1 and charge 24",
            ["navigate(target=21, destination=rack 1)", "charge(target=24)"],
        ),
    ],
)
def test_the_meant_calls_are_among_those_offered(text, calls):
    assert all(call in choice for call, choice in zip(calls, offered(text), strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "cancel 21s job and have it scan rack 2",
        "charge 42, sorry not 42, 24",
        "21 go and mop the floor",
    ],
)
def test_nothing_wrong_is_offered_where_the_roles_leave_doubt(text):
    calls = set().union(*offered(text))
    assert not [
        call for call in calls if "any" in call or "42" in call or "charge(target=21" in call
    ]


def test_the_action_is_left_to_the_arm_and_a_corrected_robot_is_not():
    [choice] = offered("send 21 no wait 24 to rack 2")
    assert {"scan(target=24, destination=rack 2)", "charge(target=24)"} <= choice
    assert not any("21" in call for call in choice)


@pytest.mark.parametrize(
    ("replies", "status"),
    [
        (
            ["navigate(target=21, destination=rack 2)", "navigate(target=24, destination=rack 2)"],
            "ok",
        ),
        (
            ["navigate(target=21, destination=rack 2)", "scan(target=24, destination=rack 2)"],
            "clarify",
        ),
        (["none"], "clarify"),
    ],
)
def test_only_an_arm_that_saw_an_order_tries_again_and_the_guard_still_checks(replies, status):
    answer = tried_twice(Query("send 21 no wait 24 to rack 2"), replies)
    assert (answer.parse.status, len(answer.trace.calls)) == (status, len(replies))
    assert answer.raw_parse.commands != answer.parse.commands or status != "ok"


def test_an_arm_is_never_forced_off_its_own_action():
    [choice] = offered("send 24 to rack 2", {"deliver"})
    assert {"deliver(target=24, destination=rack 2)", "charge(target=24)"} <= choice


def test_an_action_that_both_models_chose_is_not_chosen_again():
    assert offered("scan rack 2", {"scan"}) == [
        {"scan(target=any, destination=rack 2)", "scan(destination=rack 2)"}
    ]


def test_a_value_that_the_arm_made_up_becomes_a_gap_that_the_operator_fills():
    made_up = ["navigate(target=OKS-18, destination=rack 2)", "navigate(destination=rack 2)"]
    assert tried_twice(Query("go to rack 2"), made_up).response == "Which robot?"
    replies = [*made_up, "navigate(target=24, destination=rack 2)"]
    answer = tried_twice(Query("24", history=("go to rack 2",)), replies)
    assert answer.response == "Navigate: OKS-24 to rack 2."


@pytest.mark.parametrize("min_confidence", [0, 0.4])
@pytest.mark.parametrize(
    ("second", "is_surer"),
    [
        (("navigate(target=24, destination=rack 2)", 0.99), True),
        (("navigate(target=24, destination=rack 2)", 0.1), False),
        (("none", 0.99), False),
    ],
)
def test_a_hesitant_arm_gains_confidence_only_by_writing_the_same_order_again(
    second, is_surer, min_confidence
):
    replies = [("navigate(target=24, destination=rack 2)", 0.2), second]
    answer = tried_twice(Query("send 24 to rack 2"), replies, min_confidence)
    assert len(answer.trace.calls) == 2
    if is_surer:
        assert answer.confidence > 0.8
    elif min_confidence:
        assert answer.parse.status == "clarify"
    else:
        assert 0.15 < answer.confidence <= 0.2


def test_without_live_state_a_miscopied_status_request_is_tried_again():
    answer = tried_twice(Query("where is 18"), ["status(target=is 18)", "status(target=18)"])
    assert answer.parse.commands == ({"action": "status", "target": {"robots": ["OKS-18"]}},)
