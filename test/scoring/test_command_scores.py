import pytest

from robot_eval.core.answers import Answer, Parse

ORDER = "Send 7 and 42 to rack 1."


def go(*robots, to="rack_1"):
    return {"action": "navigate", "target": {"robots": list(robots)}, "destination": to}


def ok(*commands):
    return Parse(status="ok", commands=commands)


@pytest.fixture
def scores(card):
    def score(parse, label=None, **answer):
        label = label or ok(go("OKS-07", "OKS-42"))
        answer = Answer(**{"outcome": "answered", "parse": parse, "raw_parse": parse} | answer)
        return card(answer, question=ORDER, parse=label.model_dump()).scores

    return score


@pytest.mark.parametrize(
    "parse", [ok(go("oks-42", "OKS-07", to="RACK_1")), ok(go("OKS-42"), go("OKS-07"))]
)
def test_the_same_meaning_is_right(scores, parse):
    given = scores(parse)
    assert given["correct"] == given["command"] == given["command_fields"] == 1
    assert given["wrong_dispatch"] == 0
    assert given["relevance"] is given["hallucinated"] is None


def test_order_counts_for_one_robot(scores):
    first, second = go("OKS-07"), go("OKS-07", to="rack_2")
    assert scores(ok(second, first), ok(first, second))["command"] == 0


def test_a_valid_command_that_was_not_asked_for_is_a_wrong_dispatch(scores):
    given = scores(ok(go("OKS-07", "OKS-42", to="rack_12")))
    assert (given["command"], given["wrong_dispatch"]) == (0, 1)
    assert (given["command_valid"], given["command_action"], given["command_fields"]) == (1, 1, 0.5)


def test_a_question_back_is_wrong_but_dispatches_nothing(scores):
    given = scores(Parse(status="clarify"))
    assert given["command"] == given["command_valid"] == given["wrong_dispatch"] == 0


def test_the_guard_and_the_model_are_scored_apart(scores):
    refusal = Parse(status="rejected")
    given = scores(refusal, refusal, raw_parse=ok(go("OKS-07")))
    assert (given["command"], given["command_raw"], given["command_valid"]) == (1, 0, None)


def test_an_answer_without_a_parse_means_not_a_command(scores):
    assert scores(None)["correct"] == 0
    assert scores(None, Parse(status="not_a_command"))["correct"] == 1


def test_a_timeout_is_wrong_even_where_no_command_was_wanted(scores):
    given = scores(None, Parse(status="not_a_command"), outcome="timeout")
    assert given["correct"] == given["command_raw"] == given["wrong_dispatch"] == 0


def test_a_question_taken_for_an_order_is_wrong(card):
    answer = Answer(outcome="answered", response="Navigate to zone A.", parse=ok(go("OKS-07")))
    result = card(answer, question="Where is the charger?", answers="zone A")
    assert (result.scores["correct"], result.scores["wrong_dispatch"]) == (0, 1)
    assert result.failure == "wrong_focus"
