"""Orders on a fleet state are judged by how the simulated fleet ends."""

import pytest

from robot_eval.core.answers import Answer, Parse
from robot_eval.core.settings import Settings
from robot_eval.engines.store import Store
from robot_eval.knowledge.library import Library
from robot_eval.scoring.scorer import Scorer
from robot_eval.suite.items import Item

STATE = {
    "robots": [
        {"id": "OKS-03", "state": "idle", "place": "rack_1"},
        {"id": "OKS-07", "state": "working", "zone": "zone_b"},
        {"id": "OKS-21", "state": "idle", "zone": "zone_c"},
        {"id": "OKS-24", "state": "stopped", "zone": "zone_c"},
        {"id": "OKS-30", "state": "offline", "zone": "zone_a"},
    ]
}
ZONE_B, ALL, ANY = {"zone": "zone_b"}, {"all": True}, {"any": True}
MEASURES = "command", "command_fields", "wrong_dispatch"


def do(action, target, **fields):
    robots = isinstance(target, str) and {"robots": [f"OKS-{n}" for n in target.split()]}
    return {"action": action, "target": robots or target, **fields}


def go(target, to="rack_2"):
    return do("navigate", target, destination=to)


@pytest.fixture(scope="module")
def order_card():
    scorer = Scorer(Settings(), Store(), library=Library(), measures=MEASURES)

    def score(label, given, state=STATE):
        answer = Answer(outcome="answered", parse=Parse(status="ok", commands=given))
        return scorer.score(Item(question="Do it.", parse=label, state=state), answer)

    return score


@pytest.mark.parametrize(
    ("label", "given"),
    [
        ([go("03 07")], [go(ZONE_B)]),
        ([go("07")], [go(ZONE_B | {"except": ["OKS-03"]})]),
        ([do("stop", ALL)], [do("stop", "03 07 21")]),
        ([go("07")], [do("cancel", "07"), go("07")]),
        ([do("resume", "24"), go("24")], [go("24"), do("resume", "24")]),
        ([do("scan", ANY, destination="rack_1")], [do("scan", "21", destination="rack_1")]),
        ([do("status", "03 07")], [do("status", ZONE_B)]),
    ],
)
def test_other_commands_to_the_same_end_are_right_only_on_a_state(order_card, label, given):
    assert list(order_card(label, given).scores.values()) == [1, 1, 0]
    assert order_card(label, given, state=None).scores["command"] == 0


@pytest.mark.parametrize(
    ("label", "given"),
    [
        ([go("03")], [go(ZONE_B)]),
        ([go("21 24 30 42")], [go(ZONE_B)]),
        ([go("03")], [go("03"), go("42")]),
        ([go("03")], [go("03", "rack_3"), go("03")]),
        ([go("03")], [go("03 24")]),
        ([go("03")], [go("03"), do("cancel", "24")]),
        ([go("03")], [go("03"), do("set_speed", "07", speed_mps=0.5)]),
        ([go("03"), do("status", "07")], [go("03")]),
        ([go("30")], [go("30", "rack_3")]),
        ([do("charge", "03")], [go("03", "charging_station")]),
        ([do("stop", "07", emergency=True)], [do("stop", "07")]),
        ([do("stop", "07")], [do("cancel", "07")]),
        ([do("scan", ANY, destination="rack_1")], [do("scan", "07", destination="rack_1")]),
        ([go("03")], [go("03", "nowhere")]),
    ],
)
def test_any_other_end_is_a_wrong_dispatch(order_card, label, given):
    scores = order_card(label, given).scores
    assert (scores["command"], scores["wrong_dispatch"]) == (0, 1)


def test_the_explanation_says_how_each_robot_should_have_ended(order_card):
    assert order_card([go("03")], [go(ZONE_B)]).explanations["command"] == (
        "OKS-07 should end working, its job kept, 1.5 m/s, and ends idle, to rack_2, 1.5 m/s."
    )


@pytest.mark.parametrize(
    ("reply", "correct"),
    [
        ("Idle: OKS-03 and OKS-21 (2 in all).", 1),
        ("Idle: OKS-03, OKS-07 and OKS-21 (3 in all).", 0),
        ("Idle: OKS-21.", 0),
    ],
)
def test_an_answer_must_name_exactly_the_references_robots(measured, reply, correct):
    item = {"question": "Who is idle?", "answers": "OKS-21 and OKS-03", "state": STATE}
    assert measured("correct", reply, **item) == correct


def test_an_answer_may_name_the_robot_of_an_earlier_line(measured):
    item = {"history": "status of 3", "question": "where is it?", "answers": "At rack 1."}
    assert measured("correct", "OKS-03 is idle at rack 1.", state=STATE, **item) == 1


@pytest.mark.parametrize(
    ("reference", "correct"),
    [("OKS-21 and OKS-03", 1), ("2", 1), ("Two.", 1), ("3", 0), ("None", 0)],
)
def test_code_grades_a_list_that_code_wrote(reference, correct):
    item = Item.model_validate({"question": "anyone free", "answers": reference, "state": STATE})
    answer = Answer(
        outcome="answered", kind="state", response="Idle: OKS-03 and OKS-21 (2 in all)."
    )
    scorer = Scorer(Settings(), Store(), library=Library(), measures=["correct"])
    assert scorer.score(item, answer).scores["correct"] == correct
