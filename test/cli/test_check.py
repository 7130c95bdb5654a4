import json

import pytest
from command_line import robot_eval

SUITE = "Question;Expected;Documents;Owner\nHow high?;2 m;lift.md;Ana\nWhy?;;;\n"


@pytest.fixture
def suite(tmp_path):
    (tmp_path / "lift.md").write_text("It lifts to 2 m.")
    (tmp_path / "suite.csv").write_text(SUITE)
    return tmp_path / "suite.csv"


def test_the_summary_shows_what_was_and_was_not_read(suite):
    done = robot_eval("check", suite)
    lines = {line[:16].strip(): line[16:] for line in done.stdout.splitlines()}
    assert (done.returncode, lines["items"], lines["labels"]) == (0, "2", "expected 1")
    assert lines["unlabelled"] == f"1, first at {suite}, row 3"
    assert lines["passed over"] == "column 'Owner'"


def test_the_json_is_a_suite_of_the_same_items(suite, tmp_path):
    printed = robot_eval("check", suite, "--json").stdout
    first, _ = map(json.loads, printed.splitlines())
    assert (first["expected"], first["documents"]) == ([["2 m"]], [{"path": f"{tmp_path}/lift.md"}])
    (tmp_path / "again.jsonl").write_text(printed)
    assert robot_eval("check", tmp_path / "again.jsonl", "--json").stdout == printed


def test_a_missing_document_fails_the_check(suite, tmp_path):
    (tmp_path / "lift.md").unlink()
    done = robot_eval("check", suite, "--json")
    assert (done.returncode, len(done.stdout.splitlines())) == (1, 2)
    assert f"row 2: documents: '{tmp_path}/lift.md' does not exist" in done.stderr


def test_a_bad_suite_prints_one_line_and_no_item(suite):
    suite.write_text(SUITE + ";3 m;;\n")
    done = robot_eval("check", suite, "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == f"robot-eval: {suite}, row 4: question: this is required. Add it.\n"
