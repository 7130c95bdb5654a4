import gc
import os

import pytest

from robot_eval.core.errors import InputError
from robot_eval.core.files import MAX_FILE_BYTES
from robot_eval.core.limits import MAX_ROWS
from robot_eval.suite.loading import load_suite


@pytest.mark.parametrize("name", ["suite.csv", "suite.xlsx"])
def test_a_file_past_the_limit_is_refused(tmp_path, name):
    (tmp_path / name).touch()
    os.truncate(tmp_path / name, MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="larger than the limit of 200 MB"):
        load_suite(str(tmp_path / name))


@pytest.mark.parametrize(
    ("name", "row"), [("suite.csv", "Why?\n"), ("suite.jsonl", "{}\n"), ("suite.yaml", "- a\n")]
)
def test_too_many_rows_are_refused_before_any_is_validated(load, name, row):
    header = "question\n" if name == "suite.csv" else ""
    with pytest.raises(InputError, match="more than the limit of 100,000 rows"):
        load(header + row * (MAX_ROWS + 1), name)


@pytest.mark.parametrize("name", ["suite.yaml", "suite.json", "suite.jsonl"])
@pytest.mark.parametrize("depth", [40, 100_000])
def test_deep_nesting_is_refused(load, name, depth):
    with pytest.raises(InputError, match=r"limit of 32 levels|maximum nesting depth"):
        load("[" * depth + "]" * depth, name)


def repeated(first, levels, times):
    lines = (f"- &a{level + 1} [{f'*a{level}, ' * times}]" for level in range(levels))
    return "\n".join([f"- &a0 {first}", *lines])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (repeated("x", levels=12, times=10), "counting what aliases repeat"),
        (repeated("x" * 100_000, levels=4, times=10), "counting what aliases repeat"),
        (repeated("x", levels=40, times=1), "nested deeper"),
        ("- &a {question: a, tags: *a}", "nested deeper"),
    ],
    ids=["values", "characters", "chain", "cycle"],
)
def test_aliases_count_as_what_they_stand_for(load, text, cause):
    with pytest.raises(InputError, match=rf"line \d+: .*{cause}"):
        load(text)


def test_aliases_may_share_fields_between_items(load):
    _, second = load("- &first {question: a, tags: [lift]}\n- {<<: *first, question: b}")
    assert (second.question, second.tags) == ("b", ("lift",))


def test_garbage_is_collected_again_after_a_refusal(load):
    with pytest.raises(InputError):
        load("- id: a")
    assert gc.isenabled()
