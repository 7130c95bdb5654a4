"""Each numbered folder is a real run of the starter in that format. None may ever be edited."""

import json
import shutil
from pathlib import Path

import pytest
from command_line import in_process
from made_runs import made_run
from started import bag_of

from robot_eval import api
from robot_eval.core.errors import InputError
from robot_eval.storage.folder import RunFolder


@pytest.fixture(params=sorted(Path(__file__).parent.glob("[0-9]*")), ids=lambda path: path.name)
def frozen(request):
    return request.param


@pytest.fixture
def copy(frozen, tmp_path):
    return shutil.copytree(frozen, tmp_path / "copy")


def holds(whole, part):
    """A later version may add fields, or compute a better interval."""
    if isinstance(part, dict):
        names = part.keys() - {"low", "high"}
        return all(name in whole and holds(whole[name], part[name]) for name in names)
    return whole == (pytest.approx(part) if isinstance(part, float) else part)


def test_its_reports_and_bag_are_rebuilt_whole(frozen, copy):
    shutil.rmtree(copy / "bag")
    assert in_process("report", copy).exit_code == 0
    then, now = (json.loads((run / "summary.json").read_text()) for run in (frozen, copy))
    assert holds(now["arms"], then["arms"])
    assert (now["complete"], now["rows"]) == (True, then["rows"])
    assert (copy / "results.jsonl").read_text() == (frozen / "results.jsonl").read_text()
    for run in (frozen, copy):
        bagged = [message.data for message in bag_of(run)["/robot_eval/results"]]
        assert bagged == (frozen / "results.jsonl").read_text().splitlines()
    assert "clean water tank" in (copy / "report.html").read_text()
    assert len(list(api.read_run(copy).rows())) == then["rows"]


def test_it_serves_as_a_baseline_under_todays_scorers(copy, tmp_path):
    items = list(RunFolder(copy).items().values())
    worse = made_run(tmp_path / "new", {"retrieve": "0" * len(items)}, items=items)
    outcome = api.gate(worse, baseline=copy)
    assert outcome["result"] != "pass"
    assert outcome["checks"][-1]["text"].startswith("correct moved by -")
    assert "rescored" in outcome["notes"][0]
    assert api.gate(copy, baseline=copy)["result"] == "pass"


@pytest.mark.parametrize(
    "command", [["report"], ["gate"], ["run", "--resume"], ["run", "--replay"]]
)
def test_a_newer_format_is_refused_and_left_as_it_is(copy, command):
    manifest = json.loads((copy / "manifest.json").read_text())
    (copy / "manifest.json").write_text(json.dumps(manifest | {"format": 99, "config": "new"}))
    before = {path: path.stat().st_mtime_ns for path in copy.rglob("*")}
    with pytest.raises(InputError, match=r"has format 99\. Upgrade robot_eval"):
        in_process(*command, copy)
    with pytest.raises(InputError, match="has format 99"):
        in_process("compare", copy, "base", "retrieve")
    assert {path: path.stat().st_mtime_ns for path in copy.rglob("*")} == before


def test_the_labels_that_it_kept_still_count_and_still_carry_over(tmp_path):
    """`labels/1.jsonl` is a `review.jsonl` of run 1, and may never be edited either."""
    here = Path(__file__).parent
    run = shutil.copytree(here / "1", tmp_path / "run")
    shutil.copy(here / "labels" / "1.jsonl", run / "review.jsonl")
    kept = api.read_run(run).summary["reviewed"]
    assert (kept["base"]["correct"]["labelled"], kept["base"]["correct"]["agreement"]) == (2, 0.5)
    earlier = tmp_path / "earlier.jsonl"
    earlier.write_text((run / "review.jsonl").read_text().replace('"run":"', '"run":"earlier-'))
    (run / "review.jsonl").unlink()
    in_process("report", run, "--labels", earlier)
    assert api.read_run(run).summary["reviewed"]["base"] == kept["base"]
