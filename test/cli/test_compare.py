import json

import pytest
from command_line import in_process
from made_runs import made_run, numbered_items, right

from robot_eval.core.errors import InputError


def compared(*arguments):
    return json.loads(in_process("compare", *arguments, "--json").stdout)


def rows_file(path, *rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def row(item, arm, draw=0, **scores):
    return {"item": item, "arm": arm, "draw": draw, "cluster": item, "scores": scores}


def test_a_bare_file_is_averaged_over_draws_and_then_items_for_every_score(tmp_path):
    rows = [row(1, "a", mine=0, unused=None), row(2, "a", mine=0), row(3, "a", mine=1)]
    rows += [row(1, "b", draw, mine=1) for draw in range(3)] + [row(2, "b", mine=0.5)]
    found = compared(rows_file(tmp_path / "rows.jsonl", *rows), "a", "b")
    mine, unused = found["metrics"].values()
    assert (mine["diff"], mine["items"], unused["diff"]) == (0.75, 2, None)
    assert mine["low"] < 0 < mine["high"]
    assert found["notes"] == ["1 items have rows of only one arm, and are left out."]


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        (row(1, "a", correct=1), "line 2: repeats draw 0 of item '1' by a"),
        (row(1, "b", correct=80), "line 2: scores.correct: should be less than or equal to 1"),
        (row(1, "b", correct=1) | {"cluster": "x"}, "line 2: puts item '1' in a second cluster"),
        (row(1, "bb", correct=1), "no arm 'b'. Did you mean 'bb'"),
    ],
)
def test_a_faulty_row_is_named(tmp_path, second, expected):
    with pytest.raises(InputError, match=expected):
        compared(rows_file(tmp_path / "rows.jsonl", row(1, "a", correct=1), second), "a", "b")


def test_a_comparison_can_be_limited_to_some_items(tmp_path):
    run = made_run(tmp_path, {"base": "0" * 40, "lora": "01" * 10 + "0" * 20})

    def correct(*options):
        found = compared(run, "base", "lora", *options)["metrics"]["correct"]
        return found["items"], found["diff"]

    assert correct() == (40, 0.25)
    assert correct("--only=tag=odd") == (20, 0.5)
    assert correct("--only=tag=odd", "--only=id=q0,q1") == (1, 1)
    assert correct("--changed") == (10, 1)
    with pytest.raises(InputError, match="Did you mean 'odd'"):
        correct("--only=tag=od")
    assert "+25" in in_process("compare", run, "base", "lora").stdout


@pytest.mark.parametrize(
    ("before", "after", "temperature", "expected"),
    [
        (right(30), right(30), 0, "No drift shown: 0%"),
        (right(50), right(30), 0, "Drift: accuracy changed by -33 points"),
        ("10" * 30, "01" * 10 + "10" * 20, 0, "Drift: 33% of answers flipped"),
        (["10" * 30, "01" * 30], ["01" * 30, "10" * 30], 1, "No drift shown: 50%"),
        ("10" * 30, "01" * 30, 1, "takes two draws or more"),
    ],
)
def test_across_runs_drift_is_what_repeats_do_not_explain(
    tmp_path, before, after, temperature, expected
):
    old = made_run(tmp_path / "old", {"base": before}, temperature=temperature)
    new = made_run(tmp_path / "new", {"base": after}, temperature=temperature)
    drift = compared(new, f"{old}:base", "base")["drift"]
    assert expected in drift["text"]
    assert drift["drifted"] == expected.startswith("Drift")


def test_runs_on_other_items_are_refused_by_name(tmp_path):
    first, second, _ = numbered_items(3)
    edited = [first, second.model_copy(update={"answers": ("green",)})]
    old = made_run(tmp_path / "old", {"base": "111"})
    new = made_run(tmp_path / "new", {"base": "11"}, items=edited)
    with pytest.raises(InputError, match=r"old:base has 'q2'; 'answers' changed in 'q1'"):
        compared(new, f"{old}:base", "base")


def test_stored_replies_do_not_pass_for_live_ones(tmp_path):
    old = made_run(tmp_path / "old", {"base": "111"})
    new = made_run(tmp_path / "new", {"base": "111"}, stored=True)
    with pytest.raises(InputError, match="3 rows of stored replies"):
        compared(old, "base", f"{new}:base")
    assert compared(old, "base", f"{new}:base", "--allow-stored")["changed_items"] == 0


def test_where_the_scorers_differ_the_responses_are_rescored_and_the_files_kept(tmp_path):
    old = made_run(tmp_path / "old", {"base": "110"}, scorers="older")
    new = made_run(tmp_path / "new", {"base": "110"})
    # The older scorers took every reply for a wrong one.
    misjudged = (old / "results.jsonl").read_text().replace('"correct":1.0', '"correct":0.0')
    (old / "results.jsonl").write_text(misjudged)
    found = compared(new, f"{old}:base", "base")
    assert found["metrics"]["correct"]["a"] == found["metrics"]["correct"]["b"] == 2 / 3
    assert "rescored" in found["notes"][0]
    assert (old / "results.jsonl").read_text() == misjudged


@pytest.mark.parametrize(("contrasts", "mdd"), [(1, 0.082), (9, 0.107)])
def test_plan_gives_the_smallest_difference_and_the_items_for_it(contrasts, mdd):
    design = "--items=480", "--clusters=80", "--icc=0.2", "--discordance=0.2"
    options = f"--contrasts={contrasts}", f"--difference={mdd + 0.0004}", "--json"
    planned = json.loads(in_process("plan", *design, *options).stdout)
    assert (round(planned["mdd"], 3), planned["items_needed"]) == (mdd, 480)
