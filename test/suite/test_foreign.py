"""Sheets and files as other tools write them."""

import json

import pytest

from robot_eval.core.errors import InputError
from robot_eval.suite.loading import read_suite
from robot_eval.suite.overview import suite_warnings

ASKED, TOLD = "How much does the tank hold?", "It holds 18 litres, or 4 gallons."
TURNS = [{"from": "human", "value": ASKED}, {"from": "gpt", "value": TOLD}]


@pytest.fixture
def warnings(tmp_path):
    def of(text, name="suite.csv"):
        (tmp_path / name).write_text(text)
        return list(suite_warnings(read_suite(str(tmp_path / name))))

    return of


@pytest.mark.parametrize(
    "name", ["Answer", "Expected answer", "Ground truth", "Reference", "truth", "expected_output"]
)
def test_other_names_mean_answers(load, name):
    meant = load(json.dumps({"question": ASKED, "answers": [TOLD]}))
    assert load(f'Question,{name}\n{ASKED},"{TOLD}"', "suite.csv") == meant
    assert load(json.dumps({"Query": ASKED, name: TOLD}), "suite.jsonl") == meant


def test_a_reference_beside_an_answer_is_passed_over_and_named(load, warnings):
    sheet = "Question,Reference,Answer,Owner\nWhy?,page 4,Wear,me"
    assert load(sheet, "suite.csv")[0].answers == ("Wear",)
    assert warnings(sheet) == ["Passing over column 'Reference', column 'Owner'."]
    row = '{"question": "Why?", "answer": "Rust", "ground_truth": "Wear", "contexts": ["a"]}'
    assert load(row, "suite.jsonl")[0].answers == ("Wear",)
    assert warnings(row, "suite.jsonl") == ["Passing over field 'answer', field 'contexts'."]


@pytest.mark.parametrize("name", ["suite.json", "suite.jsonl"])
@pytest.mark.parametrize(
    "entry",
    [
        {"instruction": ASKED, "input": "", "output": TOLD},
        {"conversations": [{"from": "system", "value": "Be brief."}, *TURNS]},
        {"question": ASKED, "truth": f"{TOLD} [manual.md]"},
    ],
)
def test_a_pair_is_an_item_with_its_answer(load, entry, name):
    [item] = load(json.dumps(entry), name)
    assert (item.question, item.answers) == (ASKED, (TOLD,))


def test_each_reply_of_a_chat_is_an_item_of_one_cluster(load):
    more = [
        {"from": "human", "value": "And the hopper?"},
        {"from": "gpt", "value": "NOT_IN_DOCUMENT"},
    ]
    first, second = load(json.dumps([{"id": "a", "conversations": TURNS + more}]), "suite.json")
    assert (first.id, second.id, first.cluster, second.cluster) == ("a-1", "a-2", "a", "a")
    assert (first.labels, second.labels) == (["answers"], ["unanswerable"])
    assert (first.history, second.history) == ((), (ASKED,))


def test_squad_reads_the_same_nested_and_in_rows(load):
    spans = [{"text": "18 litres", "answer_start": 9}] * 2
    qas = [
        {"id": "a", "question": ASKED, "answers": spans},
        {"id": "b", "question": "Who?", "answers": [], "is_impossible": True},
    ]
    data = [{"title": "Cart", "paragraphs": [{"context": TOLD, "qas": qas}]}]
    first, second = load(json.dumps({"version": "v2.0", "data": data}), "suite.json")
    assert (first.answers, first.documents[0].text) == (("18 litres",), TOLD)
    assert (second.unanswerable, second.cluster) == (True, first.cluster)
    rows = [
        {"id": "a", "question": ASKED, "answers": {"text": ["18 litres"], "answer_start": [9]}},
        {"id": "b", "question": "Who?", "answers": {"text": [], "answer_start": []}},
    ]
    lines = (json.dumps(row | {"title": "Cart", "context": TOLD}) for row in rows)
    assert load("\n".join(lines), "suite.jsonl") == [first, second]
    with pytest.raises(InputError, match=r"item 1: paragraphs\.0\.qas: this is required"):
        load('{"data": [{"paragraphs": [{"context": "a"}]}]}', "suite.json")


@pytest.mark.parametrize(
    "answer",
    ["Not in the manual", "NOT_IN_DOCUMENT", "The docs don't say.", "Not specified", "Unknown"],
)
def test_an_answer_that_declines_points_to_unanswerable(warnings, answer):
    [warning] = warnings(f"question,answer\nWhy?,Wear\nWho?,{answer}")
    assert "row 3" in warning
    assert "set unanswerable" in warning


@pytest.mark.parametrize("answer", ["No", "Not in manual mode", "It is not covered in rubber."])
def test_an_answer_that_denies_is_a_fact(warnings, answer):
    assert warnings(f"question,answer\nIs it?,{answer}") == []
