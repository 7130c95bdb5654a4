import pytest
from scripted_arm import answer_to, intent_model

from robot_eval.commands.lines import LineReader
from robot_eval.commands.site.site import Site, load_site
from robot_eval.core.answers import Dialog
from robot_eval.core.settings import REFERENCE

SITE = load_site(REFERENCE / "site.yaml")


def line(text, site=SITE):
    return LineReader(site, intent_model()).read(text, Dialog())


@pytest.mark.parametrize(
    "text",
    [
        "What is the top speed of an OKS robot?",
        "Explain the difference between the global and the local planner.",
        "Could you explain how Guardian works?",
        "what changes when a rack is fitted",
        "lidar mounting height",
        "oks max speed?",
        "What kind of battery do the robots run on, and what is its nominal voltage?",
        "What is zone B used for?",
        "Which sensor runs at 10 Hz?",
        "OKS-15 reports LIFT_SYNC_LOST halfway through every raise. What causes that code?",
        "Three robots in zone C keep stopping, and none in zone A. What is going on?",
        "We have 12 robots and one charging station. Can the fleet reach 100% availability?",
        "A pack tests at 70%. Can it stay in service? Give the limit that decides it.",
    ],
)
def test_knowledge_diagnosis_and_reasoning_are_questions(text: str) -> None:
    assert line(text).may_be_a_question()


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("42 to packing", "order"),
        ("status", "order"),
        ("Morning! Would you mind sending OKS-12 across to zone C? Thanks.", "order"),
        ("set the top speed of 7 to 1 m/s", "order"),
        ("18 is dragging a strap stop him", "stop"),
        ("emergency person trapped under 42", "stop"),
        ("kill 15", "stop"),
        ("send 21 to rack 2 in May", "later"),
        ("where is 15?", "state"),
        ("how are the robots in zone a getting on?", "state"),
        ("don't send OKS-24 to packing yet", "remark"),
        ("the robots cancel their jobs randomly", "remark"),
        ("cancel button on 42 broken", "remark"),
        ("the bus stop outside is flooded", "remark"),
        ("go ahead", "yes"),
        ("ok", "yes"),
        ("nah forget it", "no"),
    ],
)
def test_every_other_kind_is_no_question_for_the_manuals(text, kind):
    assert (line(text).kind, line(text).may_be_a_question()) == (kind, False)


def test_an_action_that_takes_any_question_gets_it():
    inspect = {"name": "inspect", "enquiry": True, "fields": {"thing": {"type": "text"}}}
    site = Site.model_validate({"actions": [inspect]})
    assert line("is the oven hot?", site).settled is None


def test_without_a_site_all_but_a_plain_stop_is_a_question():
    reader = LineReader(Site(), None)
    assert [reader.read(text, Dialog()).kind for text in ("charge 42", "stop")] == [
        "manual",
        "stop",
    ]


NOTE = "the late shift left the pallets by the door again and nobody logged the wrap order, " * 7


@pytest.mark.parametrize(
    ("text", "targets"),
    [
        (f"{NOTE}and 12 needs to stop right now", [{"robots": ["OKS-12"]}]),
        (f"{NOTE}. Someone is on the floor so stop all robots now. {NOTE}", [{"all": True}]),
        (f"{NOTE}so how often should the wheels be cleaned?", []),
    ],
    ids=["at its end", "in its middle", "none"],
)
def test_a_stop_is_found_in_a_text_that_is_too_long_for_an_order(site, text, targets):
    assert [c["target"] for c in answer_to(text, "none", site).parse.commands] == targets
