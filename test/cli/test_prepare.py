import json
import os

from command_line import robot_eval
from tiny_models import SMALL_MODEL


def test_a_moved_cache_serves_a_run_with_no_hub(tmp_path):
    settings = [f"--set=model={SMALL_MODEL}", "--set=arms=base", "--set=max_tokens=4"]
    prepared = robot_eval("prepare", f"--out={tmp_path / 'here'}", *settings)
    assert prepared.returncode == 0, prepared.stderr
    cache = (tmp_path / "here").rename(tmp_path / "there")
    before = {path: path.stat().st_mtime_ns for path in cache.rglob("*")}

    offline = {
        "HF_HUB_OFFLINE": "1",
        "HF_HOME": str(tmp_path / "empty"),
        "ROBOT_EVAL_CACHE": str(cache),
    }
    options = ["--suite=core", f"--out={tmp_path / 'run'}", "--set=latency_items=0", "--json"]
    done = robot_eval("run", *settings, *options, env=os.environ | offline)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["rows"] == 10
    assert {path: path.stat().st_mtime_ns for path in cache.rglob("*")} == before
