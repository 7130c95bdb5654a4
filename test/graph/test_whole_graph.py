"""Real nodes, real DDS, the real 135M model and a real adapter."""

import json
import os
import shutil
import signal
from collections import defaultdict
from importlib.util import find_spec
from itertools import pairwise

import pytest
from command_line import COMMAND, robot_eval
from quick_runs import Project
from started import Started, bag_of
from tiny_models import SMALL_MODEL

ARMS = ("base", "lora", "lora_rag")
# Apart from real runs, and from another checkout's tests.
NAMESPACE = f"/test_{os.getpid()}"


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    started = []

    def start(*, launch=False, **changes):
        folder = tmp_path_factory.mktemp("run")
        config, out = folder / "config.yaml", folder / "out"
        settings = {"model": SMALL_MODEL, "max_tokens": 16, "latency_items": 0}
        config.write_text(json.dumps(settings | {"namespace": NAMESPACE} | changes))
        command = [*COMMAND, "run", f"--config={config}", f"--out={out}"]
        if launch:
            command = ["ros2", "launch", "robot_eval", "capstone.launch.py"]
            command += [f"config:={config}", f"out:={out}"]
        started.append(Started(command, out))
        return started[-1]

    yield start
    for run in started:
        run.kill()


@pytest.fixture(scope="module")
def finished(start, small_adapter):
    run = start(suite="core", adapter=str(small_adapter), latency_items=2).await_rows()
    assert run.status() == 0, run.output
    return run


def rows_of(out):
    return [json.loads(line) for line in (out / "results.jsonl").read_text().splitlines()]


def summary_of(out):
    return json.loads((out / "summary.json").read_text())


def records_in(bag, topic, namespace=NAMESPACE):
    return [json.loads(message.data) for message in bag[f"{namespace}/{topic}"]]


def test_every_arm_answers_every_item_once(finished):
    rows = rows_of(finished.out)
    assert len(rows) == len({(row["item"], row["arm"]) for row in rows}) == 30
    assert {row["outcome"] for row in rows} <= {"answered", "truncated"}
    assert "Complete: 30 of 30 rows" in finished.output
    assert "Traceback" not in finished.output
    assert not finished.strays()


def test_the_arms_differ_in_adapter_and_passages_alone(finished):
    calls = defaultdict(dict)
    for row in rows_of(finished.out):
        calls[row["item"]][row["arm"]] = row["trace"]["calls"][0]
    for call in calls.values():
        assert call["base"]["messages"] == call["lora"]["messages"]
        assert call["base"]["messages"][0] == call["lora_rag"]["messages"][0]
        assert [len(call[arm]["passages"]) for arm in ARMS] == [0, 0, 3]
    assert {call["base"]["task"] for call in calls.values()} == {"question", "order"}
    assert sum(call["base"]["output"] != call["lora"]["output"] for call in calls.values()) >= 5


def test_the_bag_holds_the_rows_the_means_and_the_summary(finished):
    bag, summary = bag_of(finished.out), summary_of(finished.out)
    assert records_in(bag, "results") == rows_of(finished.out)
    assert records_in(bag, "summary") == [summary]
    for arm in ARMS:
        for measure in ("correct", "recall", "relevance"):
            means = bag[f"{NAMESPACE}/metrics/{arm}/{measure}"]
            expected = summary["arms"][arm]["scores"][measure]
            assert len(means) == expected["items"]
            assert means[-1].data == pytest.approx(expected["mean"])
    keys = [value.key for value in bag["/diagnostics"][-1].status[0].values]
    assert "graph_memory_mb" in keys
    assert not any(topic.endswith("/commands") for topic in bag)


def test_latency_is_timed_one_request_at_a_time_after_scoring(finished):
    lines = (finished.out / "journal.jsonl").read_text().splitlines()
    topics = [json.loads(line)["topic"] for line in lines]
    assert "results" not in topics[topics.index("timings") :]
    timings = records_in(bag_of(finished.out), "timings")
    assert [timing["arm"] for timing in timings] == [*ARMS, "lora", "lora_rag", "base"]
    for earlier, later in pairwise(timings):
        assert earlier["sent_ns"] + earlier["total_ms"] * 1e6 < later["sent_ns"]
    for arm in summary_of(finished.out)["arms"].values():
        assert 0 < arm["ttft_ms"] < arm["latency_p95_ms"]
        assert arm["tokens_per_s"] > 0
        assert arm["peak_memory_mb"] > 100


def test_the_journal_alone_restores_a_copied_folder(finished, tmp_path):
    for name in ("manifest.json", "items.jsonl", "journal.jsonl"):
        shutil.copy(finished.out / name, tmp_path)
    reported = robot_eval("report", tmp_path, "--json")
    assert json.loads(reported.stdout) == summary_of(finished.out)
    assert records_in(bag_of(tmp_path), "results") == rows_of(tmp_path) == rows_of(finished.out)


@pytest.fixture
def quick(tmp_path):
    """Starts a run whose arm is a function, for what does not depend on a model."""
    projects = []

    def quick(name, items, **settings):
        projects.append(Project(tmp_path / name, items, namespace=NAMESPACE, **settings))
        return projects[-1].run(wrapper=["env", "ANSWER_S=0.1"])

    yield quick
    for project in projects:
        project.kill()


def test_two_runs_at_once_do_not_mix_and_ctrl_c_ends_one_cleanly(quick):
    long = quick("long", 100, runs=100).await_rows()
    short = quick("short", 10, bag_storage="mcap")
    assert short.status() == 0, short.output
    os.killpg(long.process.pid, signal.SIGINT)
    assert long.status() == 3
    assert "Traceback" not in long.output
    assert not long.strays()

    assert len(rows_of(short.out)) == 10
    assert list((short.out / "bag").glob("*.mcap"))
    for run, namespace in ((long, NAMESPACE), (short, f"{NAMESPACE}_2")):
        bag, rows = bag_of(run.out), rows_of(run.out)
        assert records_in(bag, "results", namespace) == rows
        assert {row["run"] for row in rows} == {summary_of(run.out)["run"]}
        # The short run can end before its first reading.
        assert {m.status[0].hardware_id for m in bag["/diagnostics"]} <= {rows[0]["run"]}
    assert bag_of(long.out)["/diagnostics"]


def test_no_node_outlives_its_starter_though_a_model_is_generating(start):
    run = start(arms="base", runs=100, metrics=["recall"]).await_rows()
    run.process.kill()
    assert not run.strays()
    assert records_in(bag_of(run.out), "results") == rows_of(run.out)


@pytest.mark.skipif(not find_spec("launch_ros"), reason="launch_ros is not installed")
class TestLaunchFile:
    def test_it_completes_and_prints_the_table(self, start, small_adapter):
        run = start(launch=True, suite="core", adapter=str(small_adapter))
        assert run.status() == 0, run.output
        assert "Complete: 30 of 30 rows" in run.output
        assert records_in(bag_of(run.out), "results") == rows_of(run.out)

    def test_bad_input_gives_status_2(self, start):
        run = start(launch=True, suite="capstome")
        assert run.status() == 2
        assert "Did you mean 'capstone'?" in run.output
        assert "Traceback" not in run.output

    @pytest.mark.parametrize("ending", ["death", "ctrl_c"])
    def test_an_unfinished_run_gives_status_3_and_a_bag(self, start, ending):
        run = start(launch=True, arms="base", runs=100).await_rows()
        if ending == "death":
            run.node("scorer").kill()
        else:
            os.killpg(run.process.pid, signal.SIGINT)
        assert run.status() == 3, run.output
        assert "Traceback" not in run.output
        assert not run.strays()
        assert records_in(bag_of(run.out), "results") == rows_of(run.out)


class TestServingFromARun:
    def stage(self, finished, out, *options):
        return robot_eval(
            "serve", "--stage-only", f"--from-run={finished.out}", f"--out={out}", *options
        )

    def test_it_takes_the_runs_best_arm_with_its_settings_and_weights(self, finished, tmp_path):
        assert self.stage(finished, tmp_path).returncode == 0
        served, run = (
            json.loads((f / "manifest.json").read_text()) for f in (tmp_path, finished.out)
        )
        correct = {
            arm: a["scores"]["correct"]["mean"]
            for arm, a in summary_of(finished.out)["arms"].items()
        }
        verdict = summary_of(finished.out)["verdict"]
        best = verdict["ship"] or verdict["lean"] or max(correct, key=correct.get)
        assert correct[served["config"]["arm"]] == correct[best]
        assert served["config"]["max_tokens"] == 16
        assert served["hashes"].items() <= run["hashes"].items()

    def test_it_refuses_what_was_not_evaluated(self, finished, tmp_path):
        site = tmp_path / "site.yaml"
        site.write_text("robots: [{id: R-1}]")
        refused = self.stage(finished, tmp_path / "out", f"--site={site}", "--set=top_k=5")
        assert refused.returncode == 2
        assert "Changed since the run: top_k, site." in refused.stderr
        assert not (tmp_path / "out").exists()
