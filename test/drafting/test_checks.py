"""With the real judge and embedder, on model-written and model-labelled drafts."""

import pytest

from robot_eval.core.answers import Passage
from robot_eval.core.settings import Settings
from robot_eval.drafting import checks
from robot_eval.drafting.facts import statements_in
from robot_eval.engines.store import Store
from robot_eval.scoring.models import Models

SECTIONS = {
    "Tank": "The water tank holds 18 litres. The tank is made of steel.",
    "Cart A": "The battery of Cart A lasts 6 hours.",
    "Cart B": "The battery of Cart B lasts 9 hours.",
    "Prices": "A new water tank costs 40 euros.",
}
FACTS = [
    fact
    for title, text in SECTIONS.items()
    for fact in statements_in(Passage(source="a.md", title=title, text=text))
]
TANK, BATTERY = FACTS[0], FACTS[2]
ASKED = "How much does the water tank hold?"


@pytest.fixture(scope="module")
def models():
    return Models(Settings(), Store(None))


@pytest.fixture
def check(models):
    return checks.Checks(FACTS, models.judge, models.embedder)


@pytest.mark.parametrize(
    ("fact", "question", "answer", "fault"),
    [
        (TANK, ASKED, "18 litres", None),
        (TANK, ASKED, "80 litres", checks.UNSUPPORTED),
        (TANK, "How much does the water tank weigh?", "18 litres", checks.UNSUPPORTED),
        (TANK, "Which water tank holds 18 litres?", "18 litres", checks.GIVES_AWAY),
        (TANK, "How much does it hold?", "18 litres", checks.NEEDS_ITS_PAGE),
        (TANK, "What does the water tank in the text hold?", "18 litres", checks.NEEDS_ITS_PAGE),
        (TANK, "=1+1 water tank holds?", "18 litres", checks.MALFORMED),
        (TANK, ASKED, "", checks.MALFORMED),
        (BATTERY, "How long does the cart's battery last?", "6 hours", checks.AMBIGUOUS),
        (BATTERY, "How long does the battery of Cart A last?", "6 hours", None),
    ],
)
def test_a_draft_earns_its_place(check, fact, question, answer, fault):
    assert check.of_answerable(fact, question, answer) == fault


def test_a_kept_question_has_no_twin(check):
    check.keep(ASKED)
    twin = "How much water does the water tank hold?"
    assert check.of_answerable(TANK, twin, "18 litres") == checks.TWIN


def test_no_document_answers_an_unanswerable_question(check):
    assert check.of_unanswerable(TANK, "Who manufactures the water tank?") is None
    assert check.of_unanswerable(TANK, "What is the price of the water tank?") == checks.ANSWERED


@pytest.mark.parametrize(
    ("reading", "fault"),
    [("It holds 18 litres", None), ("steel", checks.MISREAD), ("unclear", checks.MISREAD)],
)
def test_a_second_reading_must_give_the_same_answer(check, reading, fault):
    assert check.of_reading(ASKED, "18 litres", reading) == fault


@pytest.mark.parametrize(
    ("reading", "fault"),
    [("unclear", None), ("The lines do not say.", None), ("Digi-Key", checks.ANSWERED)],
)
def test_a_second_reading_finds_no_answer_to_an_unanswerable_question(check, reading, fault):
    assert check.of_reading("Who sells the water tank?", None, reading) == fault


def test_a_second_reading_is_shown_the_fact_among_its_rivals(check):
    lines = check.lines_to_read(BATTERY, "How long does the cart's battery last?")
    assert {BATTERY, FACTS[3]} <= set(lines)
