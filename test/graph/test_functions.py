"""A whole run whose function and scorer give away their keys, and whose function crashes."""

import json
import os

import pytest
from chat_server import says, scripted_server
from quick_runs import Project

pytestmark = pytest.mark.any_worker

KEYS = {"ROBOT_EVAL_API_KEY": "made-up-key-0001", "ROBOT_EVAL_JUDGE_KEY": "made-up-key-0002"}
BODY_KEY = "made-up-key-0003"
FUNCTIONS = """
import logging, os, sys, time
from pathlib import Path

KEYS = os.environ["ROBOT_EVAL_API_KEY"], os.environ["ROBOT_EVAL_JUDGE_KEY"]
print(KEYS)

def answer(text):
    os.write(2, f"{KEYS}\\n".encode())
    with Path(__file__).with_name("calls.txt").open("a") as calls:
        turn = calls.tell()
        calls.write(".")
    if turn == 0:
        raise RuntimeError(f"{KEYS} have expired")
    if turn == 1:
        os._exit(7)
    if turn == 3:
        time.sleep(600)
    return f"It is blue, by {KEYS}."

def scorer(response, question):
    logging.warning(KEYS)
    print(KEYS, file=sys.stderr)
    assert "door 2" not in question, KEYS
    return 1, str(KEYS)
"""


@pytest.fixture
def project(tmp_path, monkeypatch):
    for name, key in KEYS.items():
        monkeypatch.setenv(name, key)
    with scripted_server(says("It is blue.")) as server:
        served = {"endpoint": {"url": server.url, "body": {"api_key": BODY_KEY}}}
        project = Project(
            tmp_path,
            4,
            own_arms={"served": served, "ours": {"function": "arm.py:answer"}},
            scorers={"mine": "arm.py:scorer"},
            metrics=["recall", "mine"],
            latency_items=0,
            namespace=f"/test_{os.getpid()}",
        )
        (tmp_path / "arm.py").write_text(FUNCTIONS)
        yield project, server
        project.kill()


def test_a_run_gets_past_a_crash_and_a_resume_and_leaves_no_key(project, monkeypatch):
    project, server = project
    first = project.run()
    first.wait_for(project.has_rows(7))
    first.process.kill()
    assert not first.strays()

    refused = project.resume()
    assert refused.status() == 2
    manifest = json.loads((project.out / "manifest.json").read_text())
    variable = manifest["arms"]["served"]["model"]["body"]["api_key"].strip("${}")
    assert f"${variable} is not set" in refused.output
    monkeypatch.setenv(variable, BODY_KEY)
    resumed = project.resume()
    assert resumed.status() == 0, resumed.output

    ours = [row for row in project.rows() if row["arm"] == "ours"]
    assert [row["outcome"] for row in ours] == ["error"] * 2 + ["answered"] * 2
    assert "exit status 7" in ours[1]["trace"]["error"]
    assert {request.body["api_key"] for request in server.requests} == {BODY_KEY}
    assert "[key]" in first.output
    assert "made-up" not in first.output + resumed.output
    files = [path for path in project.out.rglob("*") if path.is_file()]
    assert not [path for path in files if b"made-up" in path.read_bytes()]
