import html
from urllib.parse import quote

import pytest
from chat_server import says, sends
from lone_arms import QUESTION, answer, outcome_of, served

from robot_eval.assistant.arm import Query
from robot_eval.core.errors import InputError

KEY = "made/up+key&0123456789abcdefghij"


@pytest.fixture(autouse=True)
def _key(monkeypatch):
    monkeypatch.setenv("ROBOT_EVAL_API_KEY", KEY)


def test_the_key_comes_from_the_variable_that_the_arm_names(monkeypatch):
    monkeypatch.setenv("OTHER_KEY", "other\n")
    for endpoint, key in (({}, KEY), ({"key_variable": "OTHER_KEY"}, "other")):
        _, [request] = outcome_of(says("Yes."), endpoint=endpoint)
        assert request.headers["Authorization"] == f"Bearer {key}"


@pytest.mark.parametrize("value", ["", "made up\nkey"])
def test_an_unusable_key_is_refused_unquoted(monkeypatch, value):
    monkeypatch.setenv("OTHER_KEY", value)
    with pytest.raises(InputError, match="OTHER_KEY") as refused:
        outcome_of(says("Yes."), endpoint={"key_variable": "OTHER_KEY"})
    assert "made up" not in str(refused.value)


@pytest.mark.parametrize(
    "echo",
    [
        sends(401, {"error": {"message": f"Wrong key {KEY}"}}),
        sends(401, f"Wrong key {KEY[:-3]}..."),
        sends(400, f"<p>{html.escape(KEY)}</p>"),
        sends(400, f"/login?key={quote(KEY, safe='')}"),
        sends(400, "Got " + KEY.replace("/", "\\/")),
        says(*KEY),
        says(*KEY[:-1], finish="length"),
        says({"reasoning": KEY}, {"refusal": KEY}),
    ],
)
def test_an_echoed_key_is_hidden_in_the_row_and_while_it_streams(echo):
    shown = []
    with served(echo) as (_, arm):
        row = answer(arm, Query(QUESTION, on_text=shown.append)).model_dump_json()
    assert "[key]" in row
    assert "0123456789" not in row + "".join(shown)


def test_a_placeholder_stays_an_ordinary_word(monkeypatch):
    monkeypatch.setenv("ROBOT_EVAL_API_KEY", "EMPTY")
    assert outcome_of(says("It is EMPTY."))[0].response == "It is EMPTY."
