"""Kills, a torn line, a full disk and stray messages, each in the middle of a real run."""

import json
import os
import subprocess
import sys
from collections import Counter

import pytest
from quick_runs import Project
from started import bag_of

NAMESPACE = f"/faults_{os.getpid()}"
NODES = ["recorder", "telemetry", "scorer", "assistants", "benchmark"]
STRAY_PUBLISHER = """
import json, sys, time, rclpy
from std_msgs.msg import String
from robot_eval.nodes.wire import QOS

rclpy.init()
publisher = rclpy.create_node("stray").create_publisher(String, sys.argv[1], QOS)
for text in sys.argv[2:]:
    publisher.publish(String(data=text))
time.sleep(300)
"""


@pytest.fixture
def project(tmp_path):
    projects = []

    def project(items, **settings):
        projects.append(Project(tmp_path, items, namespace=NAMESPACE, **settings))
        return projects[-1]

    yield project
    for one in projects:
        one.kill()


def assert_whole(project):
    rows = project.rows()
    recall = {row["item"]: row["scores"]["recall"] for row in rows}
    assert len(rows) == project.items
    assert recall == {f"q{n}": float(n % 3 > 0) for n in range(project.items)}
    bag = bag_of(project.out)
    assert [json.loads(message.data) for message in bag[f"{NAMESPACE}/results"]] == rows
    assert bag[f"{NAMESPACE}/metrics/ours/recall"][-1].data == pytest.approx(2 / 3, abs=0.01)
    summary = project.summary()
    assert (summary["complete"], summary["arms"]["ours"]["timed_answers"]) == (True, 2)


def test_a_run_survives_the_death_of_each_node_and_of_all_and_repeats_no_journalled_work(project):
    project = project(900)
    calls_when_journalled = {}
    for turn, victims in enumerate([*([name] for name in NODES), NODES], start=1):
        project.hold_at(140 * turn)
        run = project.resume() if turn > 1 else project.run()
        run.wait_for(project.has_rows(len(project.rows()) + 20 if turn > 1 else 20))
        nodes = [run.node(name) for name in victims]
        for process in [run.process] * (victims == NODES) + nodes:
            process.kill()
        assert run.status() in (3, -9), run.output
        assert not run.strays()
        calls = project.calls()
        for response in project.journalled("responses"):
            question = f"What is the colour of door {response['item'][1:]}?"
            calls_when_journalled.setdefault(question, calls[question])
    for name in ("journal.jsonl", "results.jsonl"):
        with (project.out / name).open("a") as file:
            file.write('{"stamp_ns": 17, "namesp')

    project.hold_at()
    last = project.resume()
    assert last.status() == 0, last.output
    assert_whole(project)
    repeated = project.calls() - Counter(calls_when_journalled)
    again = {q: count for q, count in repeated.items() if q in calls_when_journalled}
    # The latency pass asks two items once more, and one of them for its warm-up.
    assert sorted(again.values()) == [1, 2]


def test_a_full_disk_ends_the_run_and_a_resumed_one_must_be_the_same(project):
    project = project(300)
    # More than the answers that may wait for their rows, however slow the scorer is.
    full = project.run(wrapper=["prlimit", "--fsize=600000"])
    assert full.status() == 3
    assert f"robot-eval run --resume {project.out}" in full.output
    assert "Traceback" not in full.output
    assert 0 < len(project.journalled("results")) < 300

    journal = (project.out / "journal.jsonl").read_bytes()
    files = {name: (project.folder / name).read_text() for name in ("arm.py", "questions.csv")}
    for name, text in files.items():
        (project.folder / name).write_text(text.replace("blue", "green"))
    refused = project.resume("--set=max_tokens=5", "--set=judge=base")
    assert refused.status() == 2
    assert "began: suite, scorers, max_tokens, weights of ours." in refused.output
    assert (project.out / "journal.jsonl").read_bytes() == journal

    for name, text in files.items():
        (project.folder / name).write_text(text)
    resumed = project.resume()
    assert resumed.status() == 0, resumed.output
    assert_whole(project)
    journal = (project.out / "journal.jsonl").read_bytes()
    assert project.resume().status() == 0
    assert (project.out / "journal.jsonl").read_bytes() == journal


def test_a_live_folder_takes_no_second_writer_and_stray_messages_change_nothing(project):
    project = project(150)
    project.hold_at(100)
    run = project.run().wait_for(project.has_rows(1))
    second, overwriting = project.resume(), project.run(log="again")
    response = project.journalled("responses")[0]
    strays = [response, response | {"run": "other"}, response | {"item": "unknown"}, {"run": 1}]
    command = [sys.executable, "-c", STRAY_PUBLISHER, f"{NAMESPACE}/responses"]
    with subprocess.Popen([*command, *map(json.dumps, strays), "{"]) as publisher:
        try:
            run.wait_for(
                lambda: sum(sum(r["counts"].values()) for r in project.journalled("ignored")) == 5
            )
        finally:
            publisher.kill()
    assert (second.status(), "is in use" in second.output) == (2, True)
    assert (overwriting.status(), "is not empty" in overwriting.output) == (2, True)
    project.hold_at()
    assert run.status() == 0, run.output
    assert_whole(project)
    assert project.summary()["ignored_messages"] == {"duplicate": 1, "foreign": 2, "malformed": 2}


def test_a_frozen_assistant_costs_one_deadline_and_its_late_answers_change_nothing(project):
    project = project(1200, timeout_s=3)
    run = project.run().wait_for(project.has_rows(1))
    run.node("assistants").suspend()
    run.wait_for(lambda: '"timeout"' in (project.out / "results.jsonl").read_text())
    run.node("assistants").resume()
    assert run.status() == 0, run.output
    rows = project.rows()
    assert len(rows) == len({row["item"] for row in rows}) == 1200
    assert {row["scores"]["recall"] for row in rows if row["outcome"] == "timeout"} == {0}
    assert project.summary()["ignored_messages"]["late"] > 0
    assert not run.strays()
