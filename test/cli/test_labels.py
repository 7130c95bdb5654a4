import json

import pytest
from command_line import in_process
from made_runs import made_run, numbered_items, right
from openpyxl import Workbook

from robot_eval import api
from robot_eval.analysis.review import queue_rank
from robot_eval.core.answers import OwnCalls
from robot_eval.core.errors import InputError

QUEUE = sorted(range(200), key=lambda number: queue_rank(f"q{number}", 0))


def label(number, correct, arm="lora", **more):
    return {"item": f"q{number}", "arm": arm, "draw": 0, "human_correct": correct, **more}


def saved(path, labels):
    path.write_text("".join(json.dumps(its) + "\n" for its in labels))
    return path


def reported(run, labels=None):
    if isinstance(labels, list):
        labels = saved(run.parent / "labels.jsonl", labels)
    return json.loads(
        in_process("report", run, "--json", *(["--labels", labels] if labels else [])).stdout
    )


@pytest.fixture
def run(tmp_path):
    return made_run(tmp_path / "run", {"base": "100x", "lora": "1100"})


@pytest.fixture
def flattered(tmp_path):
    """The judge gives lora 80% and base 40%. In truth both get the first 80 items right."""
    return made_run(tmp_path / "run", {"base": right(80, 200), "lora": right(160, 200)})


def truthful(numbers, **more):
    return [label(n, n < 80, arm, **more) for n in numbers for arm in ("base", "lora")]


@pytest.mark.parametrize(
    ("numbers", "sample"), [(QUEUE[:50], "queue"), (range(0, 200, 4), "random")]
)
def test_a_random_sample_takes_back_a_verdict_that_the_judge_made_up(flattered, numbers, sample):
    rows = (flattered / "results.jsonl").read_bytes()
    assert reported(flattered)["verdict"]["ship"] == "lora"
    summary = reported(flattered, truthful(numbers, sample=sample))
    lora = summary["reviewed"]["lora"]["correct"]
    assert lora["low"] < 0.4 < lora["high"] < 0.7
    assert (lora["labelled"], lora["sampled"], lora["automatic"]) == (50, 50, 0.8)
    assert lora["agreement"] == sum(not 80 <= n < 160 for n in numbers) / 50
    difference = summary["pairs"][0]["metrics"]["correct"]
    assert difference["low"] < 0 < difference["high"]
    assert summary["verdict"]["ship"] is None
    assert api.compare(flattered, "base", "lora")["metrics"]["correct"]["low"] == difference["low"]
    assert reported(flattered) == summary
    assert (flattered / "results.jsonl").read_bytes() == rows


@pytest.mark.parametrize("more", [{}, {"sample": "queue"}], ids=["chosen", "picked from the queue"])
def test_chosen_labels_overrule_their_rows_and_no_others(flattered, more):
    summary = reported(flattered, [label(n, False, **more) for n in range(80, 110)])
    lora = summary["reviewed"]["lora"]["correct"]
    assert (lora["mean"], lora["labelled"], lora["sampled"]) == (0.65, 30, 0)
    assert summary["arms"]["lora"]["by_tag"]["odd"]["correct"]["mean"] == 0.65
    assert "q80" not in summary["changes"][0]["fixed"]
    assert "leave out the judge's errors" in summary["verdict"]["grading"]


def test_as_many_more_labels_as_the_verdict_asks_for_settle_it(tmp_path):
    run = made_run(tmp_path / "run", {"base": right(80, 200), "lora": right(112, 200)})

    def verdict(size):
        labels = [
            label(n, n < its, arm, sample="queue")
            for n in QUEUE[:size]
            for arm, its in (("base", 80), ("lora", 112))
        ]
        return reported(run, labels)["verdict"]

    first = verdict(12)
    assert (first["ship"], first["lean"]) == (None, "lora")
    assert 0 < first["labels_needed"] < 200
    assert verdict(12 + first["labels_needed"] // 2)["ship"] == "lora"


def test_labels_carry_over_to_identical_replies_only(flattered, tmp_path):
    reported(flattered, truthful(QUEUE[:40], sample="queue"))
    marks = list(right(160, 200))
    changed = next(n for n in QUEUE[20:] if 80 <= n < 160)
    marks[changed] = "0"
    later = made_run(tmp_path / "later", {"lora_rag": "".join(marks)})
    found = reported(later, flattered)["reviewed"]["lora_rag"]["correct"]
    # Base gave the changed reply too, and its label serves.
    assert (found["labelled"], found["sampled"]) == (40, 40)

    items = numbered_items(200)
    items[changed] = items[changed].model_copy(update={"answers": ("red",)})
    edited = made_run(tmp_path / "edited", {"lora": right(160, 200)}, items=items)
    done = in_process("report", edited, "--labels", flattered)
    assert "on replies that this run did not give" in done.stderr
    found = reported(edited)["reviewed"]["lora"]["correct"]
    assert (found["labelled"], found["sampled"]) == (39, QUEUE.index(changed))

    reworded = made_run(tmp_path / "reworded", {"lora": right(160, 200)}, wording=" now")
    with pytest.raises(InputError, match=r"line 1: is a label for another run"):
        reported(reworded, flattered)


def test_the_gate_takes_labels_from_the_run_its_baseline_or_a_file(run, tmp_path):
    later = made_run(tmp_path / "later", {"lora": "0100"}, gate={"must_pass": "q2"})
    assert api.gate(later, baseline=run)["checks"][2]["result"] == "fail"
    reported(run, [label(2, True)])
    found = api.gate(later, baseline=run)
    assert (found["checks"][2]["result"], list(found["broke"])) == ("pass", ["q0"])
    assert in_process("gate", later, "--labels", run).exit_code == 0
    assert in_process("gate", later).exit_code == 1


def test_a_table_gives_what_jsonl_gives(run, tmp_path):
    note = '=1+1; "<b>" größer'
    expected = reported(run, [label(2, True, human_hallucinated=False, note=note)])
    assert expected["reviewed"]["lora"]["hallucinated"]["mean"] == 0.25
    header = ["Item", "Arm", "Draw", "correct", "Human correct", "human_hallucinated", "Note"]
    quoted = note.replace('"', '""')
    text = (
        f'Our review\r\n{";".join(header)}\r\nq1;lora;0;1;;;\r\nq2;lora;0;0;yes;0.0;"{quoted}"\r\n'
    )
    (tmp_path / "labels.csv").write_text(text, encoding="utf-8-sig")
    book = Workbook()
    book.active.append(header)
    book.active.append(["q2", "lora", 0, 0, True, 0, note])
    book.active["G2"].data_type = "s"
    book.save(tmp_path / "labels.xlsx")
    for name in ("labels.csv", "labels.xlsx"):
        assert reported(run, tmp_path / name) == expected
        assert json.loads((run / "review.jsonl").read_text())["note"] == note


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        (label(9, True), "line 2: the run has no item 'q9'"),
        (label(1, True, "lorra"), "line 2: the run has no arm 'lorra'.*Did you mean 'lora'"),
        (label(1, True, draw=1), "line 2: the run has no draw 1"),
        (label(1, True, run="other"), "line 2: is a label for run other"),
        (label(0, True), "line 2: human_correct of 'q0' by lora disagrees with .*line 1"),
        (label(1, "perhaps"), "line 2: human_correct: should be a valid boolean"),
        (label(1, None, human_corect=1), "line 2: unknown name 'human_corect'"),
        (label(3, True, "base"), "line 2: base gave no reply"),
    ],
)
def test_a_bad_label_is_refused_with_its_row_and_changes_nothing(run, second, expected):
    before = reported(run, [label(2, True)])
    with pytest.raises(InputError, match=expected):
        reported(run, [label(0, False), second])
    assert reported(run) == before


def test_a_label_may_mark_one_measure_or_hold_only_a_note(run):
    labels = [label(2, None, human_hallucinated=0), label(3, None, note="Ask the vendor.")]
    [(measure, found)] = reported(run, labels)["reviewed"]["lora"].items()
    assert (measure, found["mean"], found["labelled"]) == ("hallucinated", 0.25, 1)


def test_new_labels_replace_the_old_and_lose_none(run):
    reported(run, [label(2, True)])
    second = saved(run.parent / "second.jsonl", [label(3, True)])
    earlier = in_process("report", run, "--labels", second).stderr.split()[-1]
    assert reported(run)["reviewed"]["lora"]["correct"]["labelled"] == 1
    in_process("report", run, "--labels", second, "--labels", earlier)
    assert reported(run)["reviewed"]["lora"]["correct"]["mean"] == 1


@pytest.mark.parametrize("scorers", ["ours", "older"])
def test_the_gate_judges_the_corrected_difference(tmp_path, monkeypatch, scorers):
    class SameScorer:
        def __init__(self, *_, **__):
            pass

        def score(self, item, row, documents):
            return row

    monkeypatch.setattr("robot_eval.analysis.rescoring.Scorer", SameScorer)
    old = made_run(tmp_path / "old", {"lora": "1" * 600}, scorers=scorers)
    new = made_run(tmp_path / "new", {"lora": "1" * 600}, wording=" now")
    for run, wrong in ((old, 0), (new, 12)):
        reported(run, [label(n, n >= wrong, sample="random") for n in range(30)])
    found = api.gate(new, baseline=old)
    assert found["result"] == "fail"
    assert found["checks"][-1]["text"].startswith("correct moved by -40 points")


def calling(action):
    calls = OwnCalls(made=1, commands=[{"action": action, "target": {"all": True}}])
    return lambda row: {"own_calls": calls, "response": "Stop all robots."}


@pytest.mark.parametrize(("action", "result"), [("stop", "pass"), ("resume", "fail")])
def test_a_label_carries_over_only_to_the_same_calls(tmp_path, action, result):
    old = made_run(tmp_path / "old", {"lora": "0"}, edit=calling("stop"))
    new = made_run(tmp_path / "new", {"lora": "0"}, edit=calling(action), gate={"must_pass": "q0"})
    reported(old, [label(0, True)])
    found = api.gate(new, baseline=old)
    assert found["result"] == result
    assert found["checks"][-1]["text"].startswith("Unchanged") == (action == "stop")
