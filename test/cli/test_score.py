import json
import re

import pytest
import typer
from chat_server import chat_server
from tiny_models import SMALL_MODEL
from typer.testing import CliRunner

from robot_eval.cli.score import score
from robot_eval.core.errors import InputError

SPEED = {"question": "What is the top speed?", "answers": ["1.5 m/s"], "expected": ["1.5 m/s"]}
GO = {"action": "navigate", "target": {"robots": ["OKS-42"]}, "destination": "charging_station"}
ORDER = {"question": "42 to the charger", "parse": {"commands": [GO]}}


@pytest.fixture
def run(tmp_path):
    app = typer.Typer()
    app.command()(score)

    def invoke(rows, *options):
        path = tmp_path / "answers.jsonl"
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
        return CliRunner().invoke(app, [str(path), *options], catch_exceptions=False)

    return invoke


@pytest.fixture
def scores(run):
    def invoke(row, metrics, *options):
        return json.loads(run([row], "--json", f"--metrics={metrics}", *options).stdout)["scores"]

    return invoke


def test_json_has_one_line_per_row_in_input_order(run):
    replies = [("b", "1.50 m/s"), ("a", "11.5 m/s"), ("b", None), ("c", "half \ud83d a pair")]
    rows = [SPEED | {"id": name, "response": reply, "model": "x"} for name, reply in replies]
    printed = map(json.loads, run(rows, "--json", "--metrics=recall").stdout.splitlines())
    assert [(line["id"], line["scores"]["recall"]) for line in printed] == [
        ("b", 1),
        ("a", 0),
        ("b", 0),
        ("c", 0),
    ]


def test_labels_add_a_report_of_agreement(run):
    verdicts = [("1.5 m/s", True), ("1.5 m/s", True), ("brisk", True), ("3 m/s", False)]
    rows = [SPEED | {"response": reply, "human_recall": label} for reply, label in verdicts]
    output = run(rows, "--metrics=recall").stdout
    assert "recall: 0.500 over 4 rows" in output
    assert "agreement 0.750, balanced accuracy 0.833 on 4 labelled rows" in output


def test_context_is_the_evidence(scores):
    row = SPEED | {"response": "The top speed is 4 m/s.", "context": ["Its top speed is 4 m/s."]}
    assert scores(row, "hallucinated,correct") == {"hallucinated": 0, "correct": 0}


def test_without_evidence_no_claim_is_checked_and_the_reason_is_given(run):
    replies = ["The top speed is 4 m/s.", "NOT_IN_DOCUMENT"]
    rows = [SPEED | {"response": reply} for reply in replies]
    done = run(rows, "--json", "--metrics=hallucinated")
    cards = [json.loads(line) for line in done.stdout.splitlines()]
    assert [card["scores"] for card in cards] == [{"hallucinated": None}] * 2
    assert all("no evidence" in card["explanations"]["hallucinated"] for card in cards)
    assert "Documents: none. Training data: none. Site: none." in done.stderr


def test_an_empty_context_supports_no_claim(scores):
    row = SPEED | {"response": "Yes.", "context": []}
    assert scores(row, "hallucinated") == {"hallucinated": 1}


def test_the_example_is_evidence_only_when_it_is_asked_for(run):
    row = SPEED | {"response": "The top speed is 4 m/s."}
    output = run([row], "--metrics=hallucinated", "--config=capstone").stdout
    assert "hallucinated: 1.000 over 1 rows" in output
    assert "Documents: the example warehouse's." in output


def test_without_a_site_a_parse_is_only_compared_with_its_label(scores):
    for response, command in ((GO, 1), (GO | {"destination": "rack_1"}, 0)):
        given = scores(ORDER | {"response": response}, "command,wrong_dispatch")
        assert given == {"command": command, "wrong_dispatch": None}


@pytest.mark.parametrize(
    ("response", "command", "wrong_dispatch"),
    [
        (GO, 1, 0),
        (json.dumps({"status": "ok", "commands": [GO]}).lower(), 1, 0),
        (f"Here it is:\n```json\n{json.dumps([GO])}\n```", 1, 0),
        (GO | {"destination": "rack_1"}, 0, 1),
        (GO | {"destination": "the moon"}, 0, 0),
        (GO | {"action": "fly"}, 0, 0),
        (GO | {"target": "OKS-42"}, 0, 0),
        ('{"action": "navigate", ', 0, 0),
        ("On my way!", 0, 0),
    ],
)
def test_a_command_may_be_written_as_json(scores, response, command, wrong_dispatch):
    given = scores(ORDER | {"response": response}, "command,wrong_dispatch", "--config=capstone")
    assert given == {"command": command, "wrong_dispatch": wrong_dispatch}


def test_recall_is_taken_on_the_read_back_and_not_on_field_names(scores):
    row = ORDER | {"response": GO, "expected": ["charging station", "destination"]}
    assert scores(row, "recall", "--config=capstone") == {"recall": 0.5}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([], "holds no rows"),
        ([SPEED], "line 1: response: this is required"),
        ([SPEED | {"response": "x"}, {"response": "x"}], "line 2: question"),
        (["text"], "line 1: expected names with values"),
        ([SPEED | {"response": "x", "human_recall": "maybe"}], "line 1: human_recall"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(run, rows, message):
    with pytest.raises(InputError, match=message):
        run(rows, "--metrics=recall")


def test_an_endpoint_can_judge_relevance(run):
    def grade_as_partial(_, request):
        return re.findall(r"(\w+): the reply answers only part", request["messages"][0]["content"])

    options = [SPEED | {"response": "It is 1.5 m/s."}], "--metrics=relevance", "--json"
    with chat_server(grade_as_partial) as url:
        judged = json.loads(run(*options, f"--set=judge={url}").stdout)
    assert judged["scores"] == {"relevance": 0.5}
    with pytest.raises(InputError, match="Cannot reach"):
        run(*options, f"--set=judge={url}")


def test_an_arm_can_judge_relevance(run):
    judge = "--set=judge=base", f"--set=model={SMALL_MODEL}"
    done = run([SPEED | {"response": "It is 1.5 m/s."}], "--metrics=relevance", "--json", *judge)
    explanation = json.loads(done.stdout)["explanations"]["relevance"]
    assert re.match("The judge finds|Unjudged: the judge wrote", explanation)
