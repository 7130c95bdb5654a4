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


def offered(text):
    choices = possible_calls(read_intent(text, SITE, intent_model()), SITE)
    return [{write_calls([call]) for call in choice} for choice in choices]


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
    script = iter(replies)
    arm = scripted_arm(lambda _: next(script), SITE)
    settings = arm.prompter.settings.model_copy(update={"repairs": 1})
    arm = replace(arm, prompter=replace(arm.prompter, settings=settings, order_grammar="free"))
    [(_, answer)] = arm.answer([Query("send 21 no wait 24 to rack 2")], Event())
    assert (answer.parse.status, len(answer.trace.calls)) == (status, len(replies))
    assert answer.raw_parse.commands != answer.parse.commands or status != "ok"
