"""A whole run against a server that quotes its key wherever it can."""

import json
import os

import pytest
from chat_server import scripted_server
from command_line import robot_eval

from robot_eval.engines.store import Store

SECRET = "0123456789abcdefghij"
KEY = f"made-up-{SECRET}-key"
OUTCOMES = {
    "answer": "answered",
    "reasoning": "answered",
    "retry": "answered",
    "refusal": "empty",
    "status": "error",
    "stream": "error",
    "junk": "error",
}


def quotes_the_key(exchange):
    key = exchange.headers["Authorization"]
    place = exchange.prompt.split()[-1].strip("?")
    is_first = [request.prompt for request in exchange.server.requests].count(exchange.prompt) == 1
    if place == "status" or (place == "retry" and is_first):
        status = 401 if place == "status" else 429
        exchange.send(status, {"error": {"message": key}}, {"Retry-After": "0", "X-Key": key})
    elif place == "stream":
        exchange.begin(key[:-2])
        exchange.event({"error": key})
    elif place == "junk":
        exchange.send(200, f"data: {key}\n\n")
    elif place == "answer":
        exchange.say(*key)
    else:
        exchange.say({place: key}, "It stops.")


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    items = [{"id": place, "question": f"What is in the {place}?"} for place in OUTCOMES]
    (folder / "suite.json").write_text(json.dumps(items))
    # A cache of its own, so that its stored replies are searched too. Exports are slow to make.
    exports = Store().root / "exports"
    exports.mkdir(parents=True, exist_ok=True)
    (folder / "cache").mkdir()
    (folder / "cache/exports").symlink_to(exports)
    pages = {"/v1/models": {"data": [{"id": KEY, "owned_by": "llamacpp"}]}, "/lora-adapters": []}
    with scripted_server(quotes_the_key, pages=pages) as server:
        settings = {
            "suite": "suite.json",
            "arms": ["base"],
            "endpoint": {"url": server.url, "key_variable": "THE_KEY"},
            "calls": {"retries": 1},
            "documents": [{"text": "The watchdog stops the robot."}],
            "reuse_replies": True,
            "latency_items": len(items),
            "namespace": f"/test_{os.getpid()}",
            "cache": "cache",
        }
        (folder / "config.yaml").write_text(json.dumps(settings))
        arguments = f"--config={folder / 'config.yaml'}", f"--out={folder / 'out'}"
        done = robot_eval("run", *arguments, env=os.environ | {"THE_KEY": KEY})
    assert done.returncode == 0, done.stderr
    return folder, done, server.requests


def test_the_key_reaches_the_server_and_nothing_that_the_run_leaves(run):
    folder, done, requests = run
    assert {request.headers["Authorization"] for request in requests} == {f"Bearer {KEY}"}
    assert SECRET not in done.stdout + done.stderr
    files = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    assert not [path for path, content in files.items() if SECRET.encode() in content]
    quoting = {path.name for path, content in files.items() if b"[key]" in content}
    assert quoting >= {"manifest.json", "journal.jsonl", "results.jsonl"}
    assert any(name.endswith(".db3") for name in quoting)


def test_every_failure_is_a_row(run):
    rows = map(json.loads, (run[0] / "out/results.jsonl").read_text().splitlines())
    assert {row["item"]: row["outcome"] for row in rows} == OUTCOMES


def test_latency_comes_from_the_server_although_its_replies_are_stored(run):
    folder, _, requests = run
    assert sum(request.prompt.endswith("answer?") for request in requests) >= 2
    assert json.loads((folder / "out/summary.json").read_text())["arms"]["base"]["ttft_ms"] > 0
