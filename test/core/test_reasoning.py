import pytest

from robot_eval.core.reasoning import without_reasoning


@pytest.mark.parametrize(
    "text",
    [
        "<think>18</think>70",
        "<THINKING>18</THINKING>\n70",
        "<thought>18</thought>70",
        "[THINK]18[/THINK]70",
        "18[/THINK]70",
        "70 <think>18</think>",
        "70 <think>18",
        "<think>18</think><think></think>70",
        "<|channel|>analysis<|message|>18<|channel|>final<|message|>70",
    ],
)
def test_reasoning_is_told_from_the_answer_wherever_it_stands(text):
    assert without_reasoning(text) == ("70", "18")


def test_what_the_prompt_opened_is_reasoning_until_it_is_closed():
    assert without_reasoning("18", opened=True) == ("", "18")
    assert without_reasoning("18</think>70", opened=True) == ("70", "18")


def test_an_answer_that_speaks_of_thinking_stays_whole():
    text = "I think that x < 3,\n\nand [1] says <b>so</b>."
    assert without_reasoning(text) == (text, "")
