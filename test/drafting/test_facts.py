import pytest

from robot_eval.core.answers import Passage
from robot_eval.drafting.facts import askable, statements_in
from robot_eval.drafting.reasoning import reasoned


def facts_in(text, title="Cart"):
    return statements_in(Passage(source="a.md", title=title, text=text))


def test_wrapped_lines_are_joined_and_code_is_left_out():
    text = "Warning\nThe mast is made of\nSteel, and it\nbends.\n```\nRun it now.\n```\n- Oil it."
    texts = [fact.text for fact in facts_in(text)]
    assert texts == ["Warning", "The mast is made of Steel, and it bends.", "Oil it."]


@pytest.mark.parametrize(
    ("text", "span"),
    [
        ("The top speed is 1.5 m/s on concrete.", "1.5 m/s"),
        ("Reach: 0.52m", "0.52m"),
        ("Switch the charger to 12V AGM mode.", ""),
        ("It runs from 15 °C to 35 °C.", ""),
    ],
)
def test_a_lone_quantity_is_the_answer_unless_it_names_something(text, span):
    assert [fact.span for fact in facts_in(text)] == [span]


def test_a_row_is_read_under_its_heads():
    row = facts_in("| Item # | Axis | Load | Lift |\n|---|---|---|---|\n| 1 | fork | 35 kg | 2 m |")
    assert [(fact.text, fact.span) for fact in row] == [
        ("Axis: fork; Load: 35 kg", "35 kg"),
        ("Axis: fork; Lift: 2 m", "2 m"),
    ]
    headless = facts_in("| Mass | 17 kg |\n| --- | --- |\n| Width | 0.4 m |")
    assert [fact.text for fact in headless] == ["Mass: 17 kg", "Width: 0.4 m"]


def test_every_section_is_asked_about_before_any_twice_and_no_sentence_leans_on_its_page():
    drive = facts_in("The mast weighs 3 kg. The fork weighs 4 kg. It is 2 m high.", "Drive")
    dock = facts_in("The dock weighs 9 kg. The dock weighs 9 kg! The ramp is shown below.", "Dock")
    facts = askable([*drive, *dock], seed=0)
    assert {fact.topic for fact in facts[:2]} == {"Drive", "Dock"}
    assert sorted(fact.span for fact in facts) == ["3 kg", "4 kg", "9 kg"]


def test_reasoning_is_worked_out_by_code():
    steps = [reasoned(f"What is the mass of part {n}?", "2.5 kg") for n in range(30)]
    assert {(question.split()[-3], question[-7:], answer) for question, answer in steps} == {
        ("than", "1.5 kg?", "yes"),
        ("than", "3.8 kg?", "no"),
        ("exceed", "1.5 kg?", "1 kg"),
    }
    assert reasoned("What is the address of the base?", "10.42.42.43") is None
    assert reasoned("How heavy is the mast?", "2.5 kg") is None
