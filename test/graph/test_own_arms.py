"""A user's functions, documents and scorer through the whole graph, and a replay of that run."""

import json

import pytest
from command_line import robot_eval

CONFIG = """
suite: questions.csv
documents: [{text: Every door is painted grey.}]
takes_orders: false
latency_items: 1
own_arms:
  reader: {function: "ours.py:first_passage", recipe: fast}
  broken: {function: "ours.py:fail"}
scorers:
  brief: ours.py:brief
"""
FUNCTIONS = """
from pathlib import Path

def first_passage(text, passages):
    with Path(__file__).with_name("calls.txt").open("a") as calls:
        calls.write(text)
    return passages[0].rpartition(": ")[2]

def fail(text):
    raise ValueError("no licence")

def brief(response, question):
    assert "doors" not in question, "not for doors"
    return 0 < len(response.split()) <= 8, "Counted."
"""
QUESTIONS = """id,question,answers,documents
lift,How much does the lift carry?,400 kg,lift.md
door,What colour are the doors?,grey,
note,Is there a remark?,,
"""


def rows_of(folder):
    rows = map(json.loads, (folder / "results.jsonl").read_text().splitlines())
    return {(row["arm"], row["item"]): row for row in rows}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    files = {"config.yaml": CONFIG, "ours.py": FUNCTIONS, "questions.csv": QUESTIONS}
    for name, text in (files | {"lift.md": "The lift carries 400 kg."}).items():
        (folder / name).write_text(text)
    done = robot_eval("run", "--config", folder / "config.yaml", "--out", folder / "run")
    assert done.returncode == 0, done.stderr
    (folder / "printed.txt").write_text(done.stdout)
    return folder


def test_an_item_is_answered_and_judged_from_its_own_documents(project):
    rows = rows_of(project / "run")
    lift, door = rows["reader", "lift"]["scores"], rows["reader", "door"]["scores"]
    assert (lift["correct"], lift["hallucinated"], lift["brief"]) == (1, 0, 1)
    assert (door["correct"], door["brief"]) == (1, None)
    assert rows["reader", "note"]["scores"]["correct"] is None


def test_the_run_blames_the_set_up_where_it_is_at_fault(project):
    printed = (project / "printed.txt").read_text()
    assert "broken: 3 of 3 rows ended as 'error'. ValueError: no licence" in printed
    assert "broken: the set-up, not the model, may explain 2 of 2 wrong rows" in printed
    assert "reader: the set-up" not in printed
    assert (
        "1 of 3 rows have no 'brief'. The scorer failed (AssertionError: not for doors)" in printed
    )


def test_a_replay_gives_the_same_rows_with_no_call_and_no_latency(project):
    calls = (project / "calls.txt").read_text()
    done = robot_eval("run", "--replay", project / "run", "--out", project / "again", "--json")
    assert done.returncode == 0, done.stderr
    assert (project / "calls.txt").read_text() == calls
    before, after = rows_of(project / "run"), rows_of(project / "again")
    for field in ("outcome", "response", "scores"):
        assert {k: r[field] for k, r in after.items()} == {k: r[field] for k, r in before.items()}
    reader = json.loads(done.stdout)["arms"]["reader"]
    assert (reader["timed_answers"], reader["spending"]["stored_calls"]) == (0, 3)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("--runs=2", "has no reply for 6 of 12 draws"),
        ("--set=top_k=1", "another top_k"),
        ("--set=documents={text: Every door is red.}", "another documents"),
        ("--arms=base", "has no arm base"),
    ],
)
def test_a_miss_in_a_replay_is_an_error(project, tmp_path, change, expected):
    done = robot_eval("run", "--replay", project / "run", "--out", tmp_path / "out", change)
    assert (done.returncode, expected in done.stderr) == (2, True), done.stderr
    assert not (tmp_path / "out").exists()
