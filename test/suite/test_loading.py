from collections import Counter

import pytest

from robot_eval.core.errors import InputError
from robot_eval.core.files import read_yaml
from robot_eval.core.settings import REFERENCE
from robot_eval.suite.loading import load_suite


@pytest.fixture
def load(tmp_path):
    def load(text, name="suite.yaml"):
        (tmp_path / name).write_text(text)
        return load_suite(str(tmp_path / name))

    return load


def test_keywords_stay_as_they_were_typed(load):
    [item] = load("- question: Is it?\n  expected: [no, 1.50, 007, 18:1, 2.5, [on, 12]]")
    assert item.expected == (("no",), ("1.50",), ("007",), ("18:1",), ("2.5",), ("on", "12"))


def test_only_the_question_is_required(load):
    first, second = load('{"question": "One?"}\n\n{"question": "Two?", "id": 2}\n', "suite.jsonl")
    assert first.cluster == first.id != second.id == "2"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- {question: a}\n- {question: b, expectd: [x]}", "item 2: .* Did you mean 'expected'"),
        ("- {id: a}", "item 1: question: this is required"),
        ("- {question: a}\n- {question: a}", "item 2: repeats item"),
        ("- {question: a, parse: {status: ok}}", "'ok' needs commands"),
        ("# nothing yet", "holds no items"),
    ],
)
def test_a_fault_names_its_item(load, text, expected):
    with pytest.raises(InputError, match=expected):
        load(text)


def test_the_shipped_suites_nest_and_are_large_enough():
    core, capstone, full = map(load_suite, ("core", "capstone", "full"))
    assert (len(core), len(capstone)) == (10, 60)
    assert (capstone[:10], full[:60]) == (core, capstone)
    assert len(full) >= 300
    assert len({item.cluster for item in full}) >= 60
    assert sum(item.unanswerable for item in full) == len(full) // 10
    assert len(Counter((item.category, item.difficulty) for item in full)) >= 11


def test_dev_and_test_share_no_fact_and_tags_follow_the_ledger():
    facts = {fact["id"]: fact for fact in read_yaml(REFERENCE / "facts.yaml")}
    dev, full = load_suite("dev"), load_suite("full")
    assert not {item.cluster for item in dev} & {item.cluster for item in full}
    for item in (*dev, *full):
        if not item.parse and not item.unanswerable:
            fact = facts[item.cluster]
            assert (item.split, item.tags) == (fact["split"], (fact["status"],))
