import fcntl
import json
import os
from unittest.mock import patch

import hypothesis
import pytest
from command_line import robot_eval
from tiny_models import SMALL_MODEL

from robot_eval.engines.chat import ChatFormat
from robot_eval.engines.store import Store

os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
if os.environ.get("ROS_DISTRO") == "humble":
    os.environ["ROS_LOCALHOST_ONLY"] = "1"

# The same examples on every run. A test rewrites its files for each, so it may share a tmp_path.
hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    suppress_health_check=["function_scoped_fixture", "too_slow"],
)
hypothesis.settings.load_profile("seeded")
hypothesis.settings.register_profile(
    "thorough", hypothesis.settings(), derandomize=False, max_examples=5000
)

TAUGHT = [
    [{"role": "user", "content": question}, {"role": "assistant", "content": reply}]
    for question, reply in [
        ("What does the watchdog do?", "Per the manual, it halts the drive."),
        ("Why does a robot drift?", "Per the manual, a wheel slips."),
    ]
]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A worker takes one file at a time, apart from the graphs, which go first and to one worker.

    A session pauses any benchmark on this host, and a paused answer is not timed. Graphs that
    neither serve nor time may be marked `any_worker`.
    """

    def group(item):
        is_graph = item.path.parent.name == "graph" and not item.get_closest_marker("any_worker")
        return "graph" if is_graph else f"{item.path.parent.name}.{item.path.stem}"

    items.sort(key=lambda item: group(item) != "graph")
    for item in items:
        item.add_marker(pytest.mark.xdist_group(group(item)))


@pytest.fixture(autouse=True)
def _own_environment():
    """Reading a config can put its secrets there."""
    with patch.dict(os.environ):
        yield


@pytest.fixture(scope="session")
def small_model():
    """The real 135M model. Where it cannot be had, tests fail rather than skip."""
    return Store().model(SMALL_MODEL)


@pytest.fixture(scope="session")
def chat(small_model):
    return ChatFormat(small_model)


@pytest.fixture(scope="session")
def small_adapter(tmp_path_factory):
    """A real adapter for the 135M model. The workers share it, and so its exports."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    folder, data = shared / "small_adapter", shared / "small_adapter.jsonl"
    with (shared / "small_adapter.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "provenance.json").is_file():
            data.write_text("\n".join(json.dumps({"messages": chat}) for chat in TAUGHT))
            options = ["--rank=4", "--epochs=5", "--learning-rate=3e-3", "--validation-share=0"]
            files = [f"--model={SMALL_MODEL}", f"--data={data}", f"--out={folder}"]
            trained = robot_eval("train", *files, *options)
            assert trained.returncode == 0, trained.stderr
    return folder
