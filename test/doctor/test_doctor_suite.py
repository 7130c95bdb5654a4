"""The checks of prompts and replies, on arms that are functions."""

import json

import pytest
from doctor.doctoring import examine, levels, said

from robot_eval.core.config import load_settings
from robot_eval.doctor import checkup
from robot_eval.doctor.sample import draw_sample
from robot_eval.engines.store import Store

FUNCTIONS = """
def good(text): return "It holds 45 litres."
def silent(text): return ""
def broken(text): raise ValueError("no battery")
def flaky(text): return 1 / 0 if "warranty" in text else "Yes."
def orders(text): return "stop(target=all)"
"""


@pytest.fixture
def arms(tmp_path):
    (tmp_path / "arms.py").write_text(FUNCTIONS)
    return lambda *names: [
        *(f"own_arms.{name}.function={tmp_path / 'arms.py'}:{name}" for name in names),
        f"arms={','.join(names)}",
    ]


def suite_of(folder, items):
    (folder / "suite.json").write_text(json.dumps(items))
    return f"suite={folder / 'suite.json'}"


def test_each_arm_gets_its_own_rates_whatever_the_others_do(tmp_path, arms):
    found = examine(tmp_path, *arms("absent", "broken", "silent", "flaky", "good"))
    assert levels(found, "arm", "absent") == ["fault"]
    assert levels(found, "replies") == ["fault", "fault", "warning", "ok"]
    assert "8 of 8 draws failed. ValueError: no battery" in said(found, "replies", "broken")
    assert "8 of 8 draws were empty" in said(found, "replies", "silent")


def test_a_check_that_breaks_hides_no_other(tmp_path, arms, monkeypatch):
    monkeypatch.setattr(checkup, "check_context", lambda _: 1 / 0)
    found = examine(tmp_path, *arms("good"), may_crash=True)
    assert (levels(found, "context"), levels(found, "replies")) == (["fault"], ["ok"])


def test_questions_taken_for_orders(tmp_path, arms):
    suite = suite_of(tmp_path, [{"question": "stop all robots", "expected": "button"}])
    found = examine(tmp_path, *arms("orders"), suite, "takes_orders=true")
    assert levels(found, "replies") == ["fault"]
    assert "takes_orders=false" in said(found, "replies")


def test_the_wrong_manuals_are_a_retrieval_fault(tmp_path, arms):
    reading = [*arms("good"), "own_arms.good.recipe=retrieve"]
    assert "7 of 7" in said(examine(tmp_path, *reading), "retrieval")
    half = f"documents={tmp_path / 'manuals/operation.md'}"
    assert levels(examine(tmp_path, *reading, half), "retrieval") == ["warning"]
    assert levels(examine(tmp_path, *reading, "documents=[]"), "retrieval") == ["fault"]


def test_retrieval_is_not_passed_without_labels(tmp_path, arms):
    suite = suite_of(tmp_path, [{"question": "How full is the tank?"}])
    found = examine(tmp_path, *arms("good"), "own_arms.good.recipe=fast", suite)
    assert levels(found, "retrieval") == ["warning"]


def test_a_recipe_that_needs_more_calls_than_a_draw_may_make(tmp_path, arms):
    found = examine(tmp_path, *arms("good"), "own_arms.good.recipe=thorough", "draw_limits.calls=1")
    assert levels(found, "context")[0] == "fault"
    assert "draw_limits.calls (1)" in said(found, "replies")


@pytest.mark.parametrize(("spare", "tested"), [(12, 0), (5, 3), (0, 8)])
def test_the_sample_takes_test_items_only_to_fill_up(tmp_path, spare, tested):
    items = [{"question": f"Q{n}?", "split": "dev" if n < spare else "test"} for n in range(30)]
    settings = load_settings(None, [suite_of(tmp_path, items), "documents=[]"])
    sample = draw_sample(settings, Store(tmp_path))
    assert [item.split for item in sample.searched].count("test") == tested
    assert len(sample.asked) == 8
    assert sample == draw_sample(settings, Store(tmp_path))


def test_a_shipped_suite_is_stood_in_for_by_dev(tmp_path):
    sample = draw_sample(load_settings(None, ["documents=[]"]), Store(tmp_path))
    assert {item.split for item in sample.searched} == {"dev"}
