import json
from xml.etree import ElementTree

import pytest
from command_line import in_process
from made_runs import made_run, right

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
        ({}, "arm=base", "no arm 'base'"),
        ({"stored": True}, "margin=0.1", "stored replies"),
    ],
)
def test_what_would_make_a_gate_meaningless_is_refused(tmp_path, options, setting, expected):
    with pytest.raises(InputError, match=expected):
        gated(made_run(tmp_path, {"lora_rag": "10"}, **options), f"--set=gate.{setting}")
