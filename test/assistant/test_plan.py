import pytest

from robot_eval.assistant.plan import check_recipes, plan_arms
from robot_eval.core.config import load_settings
from robot_eval.core.errors import InputError
from robot_eval.core.sources import Document
from robot_eval.engines.store import Store


def test_a_list_of_recipes_makes_one_arm_each_and_own_settings_go_on_top():
    own = "own_arms={thorough: {max_tokens: 7}}"
    settings = load_settings(None, ["arms=fast,thorough", "max_tokens=50", own])
    arms = [settings.for_arm(name) for name in settings.arms]
    assert [(arm.recipe, arm.max_tokens) for arm in arms] == [("fast", 50), ("thorough", 7)]


def test_identity_follows_what_decides_the_answers_and_not_the_name(tmp_path):
    (tmp_path / "a.py").write_text("def answer(text): return 'a'")
    (tmp_path / "b.py").write_text("def answer(text): return 'b'")
    (tmp_path / "config.yaml").write_text(
        "own_arms:\n"
        "  one: {function: 'a.py:answer'}\n"
        "  renamed: {function: 'a.py:answer'}\n"
        "  other_code: {function: 'b.py:answer'}\n"
        "  other_recipe: {function: 'a.py:answer', recipe: fast}\n"
        "  other_cap: {function: 'a.py:answer', max_tokens: 5}\n"
    )
    plans = plan_arms(load_settings(str(tmp_path / "config.yaml")), Store())
    assert plans["one"].identity == plans["renamed"].identity
    assert len({plan.identity for plan in plans.values()}) == 4


def test_auto_alone_refuses_chunks_that_are_already_cut():
    documents = [Document(source="faq", chunks=("One.", "Two."))]
    check_recipes(load_settings(None, ["arms=fast,thorough,retrieve"]), documents)
    with pytest.raises(InputError, match="faq is already cut"):
        check_recipes(load_settings(None, ["arms=auto"]), documents)
