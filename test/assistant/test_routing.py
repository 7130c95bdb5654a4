import pytest

from robot_eval.assistant.routing import route
from robot_eval.commands.site import Site, load_site
from robot_eval.core.settings import REFERENCE

SITE = load_site(REFERENCE / "site.yaml")


@pytest.mark.parametrize(
    "text",
    [
        "What is the top speed of an OKS robot?",
        "Explain the difference between the global and the local planner.",
        "Could you explain how Guardian works?",
        "what changes when a rack is fitted",
        "lidar mounting height",
        "oks max speed?",
        "Why did OKS-42 stop?",
        "What is zone B used for?",
        "Which sensor runs at 10 Hz?",
        "OKS-15 reports LIFT_SYNC_LOST halfway through every raise. What causes that code?",
        "Three robots in zone C keep stopping, and none in zone A. What is going on?",
        "We have 12 robots and one charging station. Can the fleet reach 100% availability?",
        "A pack tests at 70%. Can it stay in service? Give the limit that decides it.",
    ],
)
def test_knowledge_diagnosis_and_reasoning_are_questions(text: str) -> None:
    assert route(text, SITE) == "question"


@pytest.mark.parametrize(
    "text",
    [
        "oks 42 to shipping",
        "can you send 42 to the charger?",
        "Morning! Would you mind sending OKS-12 across to zone C? Thanks.",
        "where is 15?",
        "how is OKS-42 doing",
        "how are the robots in zone a getting on?",
        "Stop OKS-42! Why is it moving?",
        "set the top speed of 7 to 1 m/s",
        "don't send OKS-24 to packing yet",
        "OKS-30 stopped next to rack 3",
        "sdfg hjk",
        "",
    ],
)
def test_everything_else_is_an_order(text: str) -> None:
    assert route(text, SITE) == "order"


def test_an_action_that_takes_any_question_gets_it() -> None:
    inspect = {"name": "inspect", "enquiry": True, "fields": {"thing": {"type": "text"}}}
    assert route("check if the oven is hot", Site.model_validate({"actions": [inspect]})) == "order"
