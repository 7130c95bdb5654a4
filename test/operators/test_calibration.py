import pytest

from robot_eval.core.answers import Answer, Parse
from robot_eval.operators.calibration import calibrate, upper_bound
from robot_eval.suite.items import Item

CHARGE = {"action": "charge", "target": {"robots": ["OKS-42"]}}
ORDER = Item.model_validate({"question": "charge 42", "parse": CHARGE})
REMARK = Item.model_validate({"question": "42 is charged", "parse": "not_a_command"})


def dispatching(confidence):
    parse = Parse(status="ok", commands=(CHARGE,))
    return Answer(outcome="answered", parse=parse, confidence=confidence)


def test_the_bound_for_no_event_is_the_exact_one():
    assert upper_bound(0, 300) == pytest.approx(1 - 0.05 ** (1 / 300))


def test_the_lowest_threshold_that_meets_the_rate_is_chosen():
    items = [ORDER] * 97 + [REMARK] * 3
    answers = [dispatching(c) for c in [0.9] * 96 + [0.5, 0.4, 0.555, 0.8]]
    found = calibrate(items, answers, rate=0.05)
    assert (found.unchecked.right, found.unchecked.wrong_dispatches) == (97, 3)
    chosen = found.chosen
    assert (chosen.min_confidence, chosen.right, chosen.wrong_dispatches) == (0.56, 96, 1)


def test_no_threshold_helps_an_arm_that_is_sure_when_it_errs():
    assert calibrate([REMARK] * 100, [dispatching(1.0)] * 100, rate=0.05).chosen is None
