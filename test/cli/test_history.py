import json
import shutil

import pytest
from bs4 import BeautifulSoup
from command_line import in_process
from made_runs import made_run, right

from robot_eval.core.errors import InputError


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """Named against the order in which they were made."""
    path = tmp_path_factory.mktemp("runs")
    made_run(path / "c", {"base": right(10), "lora": right(50)}, day=1)
    made_run(path / "b <i>", {"lora": right(30, 61)}, day=2, top_k=1)
    made_run(path / "a", {"base": right(11, 61)}, day=3, top_k=1, scorers="new", finished=False)
    # A run that is kept for long may have lost these.
    shutil.rmtree(path / "c" / "bag")
    (path / "c" / "journal.jsonl").unlink()
    return path


def test_each_arm_is_held_against_its_last_run_on_the_items_in_common(runs):
    first, second, third = json.loads(in_process("history", runs, runs / "a", "--json").stdout)[
        "runs"
    ]
    assert (first["name"], first["arms"]["lora"]["step"]) == ("c", None)
    assert "top_k from 3 to 1" in second["changed"]
    assert second["overlap"]["added"] == ["q60"]
    step = second["arms"]["lora"]["step"]
    assert (step["metrics"]["correct"]["diff"], len(step["broke"])) == (-20 / 60, 20)
    step = third["arms"]["base"]["step"]
    assert (step["since"], step["fixed"], step["same_scorers"]) == ("c", ["q10"], False)
    assert ("the scorers" in third["changed"], third["complete"]) == (True, False)


def test_the_terminal_and_the_page_say_the_same(runs, tmp_path):
    printed = in_process("history", runs, "--page", tmp_path / "history.html").stdout
    page = BeautifulSoup((tmp_path / "history.html").read_text(), "lxml")
    for text in (printed, " ".join(page.main.get_text().split())):
        for part in ("b <i>", "83%", "70 to 92", "lora is worse on correct by 33", "incomplete"):
            assert part in text
    assert not page.select("i, script")
    assert page.select_one("#runs h3 a")["href"].endswith(f"{runs.name}/a/report.html")


@pytest.mark.parametrize(
    ("option", "expected"),
    [
        ("--arms=lorra", "Did you mean 'lora'"),
        ("--metrics=corect", "'correct'"),
        ("nowhere", "manifest"),
    ],
)
def test_a_wrong_name_is_refused(runs, option, expected):
    with pytest.raises(InputError, match=expected):
        in_process("history", runs, option)
