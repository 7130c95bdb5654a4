import json
from xml.etree import ElementTree

import pytest
from command_line import in_process
from made_runs import made_run, numbered_items, right

from robot_eval.core.errors import InputError


def gated(run, *options):
    done = in_process("gate", run, *options, "--json")
    return done.exit_code, json.loads(done.stdout)["checks"][-1]


@pytest.mark.parametrize(
    ("before", "after", "status"),
    [
        (right(40), right(50), 0),
        (right(400, 600), right(394, 600), 0),
        (right(40), right(25), 1),
        (right(40), right(38), 4),
        (right(40), right(40), 4),
    ],
    ids=["better", "worse within the margin", "worse", "too few to tell", "other words"],
)
@pytest.mark.parametrize("measure", ["correct", "hallucinated"])
def test_a_changed_arm_passes_fails_or_needs_more_items(tmp_path, before, after, status, measure):
    old = made_run(tmp_path / "old", {"lora_rag": before})
    new = made_run(tmp_path / "new", {"lora_rag": after}, wording=" now", gate={"measure": measure})
    found, check = gated(new, "--baseline", old)
    assert found == status, check
    assert ((check["items_needed"] or 0) > 60) == (status == 4)


def test_the_same_replies_pass_however_few_they_are(tmp_path):
    old = made_run(tmp_path / "old", {"base": "00", "lora": "10"}, scorers="older")
    new = made_run(tmp_path / "new", {"lora_rag": "10"})
    status, check = gated(new, "--baseline", f"{old}:lora")
    assert (status, check["text"].startswith("Unchanged")) == (0, True)


@pytest.mark.parametrize(
    ("bound", "status"),
    [
        ("floors.correct=0.5", 0),
        ("floors.correct=0.51", 1),
        ("ceilings.hallucinated=0.4", 1),
        ("ceilings.failed=0", 0),
        ("ceilings.latency_p95_ms=9000", 1),
        ("floors.diagnosis=0", 1),
    ],
)
def test_a_bound_holds_only_for_what_was_measured_and_junit_says_the_same(tmp_path, bound, status):
    run = made_run(tmp_path, {"base": right(0), "lora_rag": right(30)})
    assert gated(run, f"--set=gate.{bound}")[0] == status
    suite = ElementTree.parse(run / "junit.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == (
        "2" if "failed" in bound else "3",
        str(status),
    )
    assert len(suite.findall("testcase/failure")) == status


@pytest.mark.parametrize(
    ("errors", "options", "status"),
    [
        (3, [], 0),
        (4, [], 1),
        (55, ["--set=gate.ceilings.hallucinated=0.1"], 1),
        (30, ["--set=gate.ceilings.failed=0.5"], 0),
        (60, ["--set=gate.ceilings.failed=1"], 1),
    ],
)
def test_an_arm_may_fail_one_row_in_twenty_unless_told_otherwise(tmp_path, errors, options, status):
    run = made_run(tmp_path, {"lora_rag": "x" * errors + "1" * (60 - errors)})
    assert gated(run, *options)[0] == status
    assert f"{errors} of 60 rows have no reply" in (run / "junit.xml").read_text()


@pytest.mark.parametrize("after", ["xxxxxx", "000000"])
def test_nothing_passes_against_a_baseline_that_never_replied(tmp_path, after):
    old = made_run(tmp_path / "old", {"lora_rag": "xxxxxx"})
    status, check = gated(made_run(tmp_path / "new", {"lora_rag": after}), "--baseline", old)
    assert (status, check["result"]) == (1, "fail")


@pytest.mark.parametrize("measure", ["hallucinated", "rude"])
def test_no_pass_rests_on_the_few_replies_that_could_be_scored(tmp_path, measure):
    own = {"rude": {"function": "own.py:rude", "lower_is_better": True}}
    old = made_run(tmp_path / "old", {"lora_rag": right(0)}, own=own)
    new = made_run(tmp_path / "new", {"lora_rag": "?" * 40 + "1" * 20}, own=own)
    for options in (
        [f"--set=gate.ceilings.{measure}=0.1"],
        [f"--set=gate.measure={measure}", f"--baseline={old}"],
    ):
        status, last = gated(new, *options)
        assert (status, last["result"]) == (1, "pass")
        assert f"{measure} could not be scored in 40 of 60" in (new / "junit.xml").read_text()


def test_an_incomplete_run_never_passes(tmp_path):
    run = made_run(tmp_path, {"lora_rag": right(60)}, finished=False)
    assert gated(run, "--baseline", run)[0] == 3
    assert ElementTree.parse(run / "junit.xml").find("testsuite/testcase/error") is not None


@pytest.mark.parametrize(
    ("options", "setting", "expected"),
    [
        ({}, "floors.corect=0.5", "Did you mean 'correct'"),
        ({}, "floors.correct=80", "Write 80% as 0.8"),
        ({}, "floors.od/correct=0.5", "category or tag 'od'. Did you mean 'odd'"),
        ({}, "floors.odd/ttft_ms=5", "unknown measure 'ttft_ms'"),
        ({}, "must_pass=q7", "no item has the id, tag or category 'q7'"),
        ({}, "arm=base", "no arm 'base'"),
        ({"stored": True}, "margin=0.1", "stored replies"),
    ],
)
def test_what_would_make_a_gate_meaningless_is_refused(tmp_path, options, setting, expected):
    with pytest.raises(InputError, match=expected):
        gated(made_run(tmp_path, {"lora_rag": "10"}, **options), f"--set=gate.{setting}")


def outcome(run, *options):
    return json.loads(in_process("gate", run, *options, "--json").stdout)


@pytest.mark.parametrize(
    ("setting", "named"),
    [
        ("must_pass=q0,q2", []),
        ("must_pass=[q2, q3]", ["q3"]),
        ("must_pass=odd", ["q3", "q5"]),
        ("floors.odd/correct=0.5", []),
        ("floors.odd/correct=0.6", ["q3", "q5"]),
        ("ceilings.general/hallucinated=0.1", ["q3", "q5"]),
    ],
)
def test_a_bound_on_some_items_names_those_that_break_it(tmp_path, setting, named):
    run = made_run(tmp_path, {"lora_rag": ["111010", "111110"]}, temperature=1)
    status, check = gated(run, f"--set=gate.{setting}")
    assert (status, check["items"]) == (int(bool(named)), named)
    assert all(item in (run / "junit.xml").read_text() for item in named)


def test_a_groups_bound_does_not_pass_on_the_one_row_that_has_a_reply(tmp_path):
    items = numbered_items(60)
    items[:3] = [item.model_copy(update={"tags": ("v1.2",)}) for item in items[:3]]
    run = made_run(tmp_path, {"lora_rag": "xx" + right(58, 58)}, items=items)
    assert outcome(run, "--set=gate.ceilings.hallucinated=0")["result"] == "pass"
    assert outcome(run, "--set=gate.ceilings.v1.2/hallucinated=0")["result"] == "fail"


@pytest.mark.parametrize(
    ("setting", "left"),
    [
        ("gate.floors={}", []),
        ("gate.floors=null", []),
        ("gate.floors={odd/correct: 0}", ["odd/correct"]),
        ("gate={floors: {correct: 0}}", ["correct"]),
        ("gate.floors.recall=null", ["correct"]),
        ("gate.floors.correct=0", ["correct", "recall"]),
    ],
)
def test_a_table_of_bounds_replaces_the_runs_and_one_bound_changes_itself(tmp_path, setting, left):
    gate = {"floors": {"correct": 0.9, "recall": 0.9}, "must_pass": ["q0"]}
    found = outcome(made_run(tmp_path, {"lora_rag": "10"}, gate=gate), f"--set={setting}")
    names = [check["name"] for check in found["checks"][2:]]
    assert names == [*(f"{name} floor" for name in left), "q0 must pass"]


def test_a_changed_suite_is_compared_on_the_items_in_common(tmp_path):
    old = made_run(tmp_path / "old", {"lora_rag": right(40)})
    items = numbered_items(61)[1:]
    items[0] = items[0].model_copy(update={"answers": ("red",)})
    items[1] = items[1].model_copy(update={"tags": ("refiled",), "category": "other"})
    new = made_run(tmp_path / "new", {"lora_rag": "0" + right(38, 59)}, items=items)
    found = outcome(new, "--baseline", old)
    assert (found["result"], found["broke"]) == ("pass", {})
    assert found["overlap"] == {"common": 58, "added": ["q60"], "removed": ["q0"], "edited": ["q1"]}
    assert "Edited, and not compared (1): q1." in (new / "junit.xml").read_text()

    remnant = made_run(tmp_path / "remnant", {"lora_rag": "11"})
    assert outcome(remnant, "--baseline", old)["result"] == "inconclusive"
    other = made_run(tmp_path / "other", {"lora_rag": "1"}, items=items[-1:])
    with pytest.raises(InputError, match="no item in common"):
        outcome(other, "--baseline", old)


@pytest.mark.parametrize(
    ("after", "finished", "status"),
    [("00" + right(58, 58), True, 0), ("00" + right(28, 58), True, 4), (right(0), False, 3)],
)
def test_every_result_names_what_went_from_right_to_wrong(tmp_path, after, finished, status):
    items = [i.model_copy(update={"question": "<b>@all?"}) for i in numbered_items(60)]
    old = made_run(tmp_path / "old", {"lora_rag": right(30)}, items=items)
    new = made_run(tmp_path / "new", {"lora_rag": after}, items=items, finished=finished)
    done = in_process("gate", new, "--baseline", old, "--markdown", tmp_path / "pr" / "gate.md")
    assert done.exit_code == status
    case = ElementTree.parse(new / "junit.xml").findall("testsuite/testcase/system-out")[-1]
    for text in (done.stdout, case.text):
        assert "  q0: <b>@all?\n  q1: <b>@all?" in text
        assert ("q9" in text) == (not finished)
    assert "- **q1**: \\<b\\>@&#8288;all?" in (tmp_path / "pr" / "gate.md").read_text()


@pytest.mark.parametrize(("size", "is_named"), [(1, False), (15, True)])
def test_too_few_clusters_are_named_as_the_obstacle(tmp_path, size, is_named):
    items = [
        i.model_copy(update={"cluster": str(n // size)}) for n, i in enumerate(numbered_items(60))
    ]
    old = made_run(tmp_path / "old", {"lora_rag": right(40)}, items=items)
    new = made_run(tmp_path / "new", {"lora_rag": right(38)}, items=items)
    status, check = gated(new, "--baseline", old)
    assert (status, "Too few clusters" in check["text"]) == (4, is_named)


def test_report_keeps_a_gates_junit_and_renews_its_own(tmp_path):
    old = made_run(tmp_path / "old", {"lora_rag": right(60)})
    new = made_run(tmp_path / "new", {"lora_rag": right(20)}, finished=False)
    assert gated(new)[0] == 3
    with (new / "journal.jsonl").open("a") as journal:
        journal.write((old / "journal.jsonl").read_text().splitlines(keepends=True)[-1])
    in_process("report", new)
    assert 'errors="0"' in (new / "junit.xml").read_text()
    assert gated(new, "--baseline", old)[0] == 1
    failed = (new / "junit.xml").read_text()
    in_process("report", new)
    assert (new / "junit.xml").read_text() == failed


def test_questions_that_became_commands_fail_against_a_baseline_without_that_score(tmp_path):
    def run(name, of_questions):
        def edit(row):
            return {"scores": {"wrong_dispatch": 0 if int(row.item[1:]) < 100 else of_questions}}

        gate = {"measure": "wrong_dispatch"}
        return made_run(tmp_path / name, {"lora": "1" * 200}, wording=name, edit=edit, gate=gate)

    old, new = run("old", None), run("new", 1)
    status, check = gated(new, "--baseline", old)
    assert (status, check["text"].startswith("wrong_dispatch moved by +50")) == (1, True)
    assert gated(old, "--baseline", new)[0] == 0
