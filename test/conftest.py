import os
from unittest.mock import patch

import pytest
from command_line import robot_eval
from tiny_models import SMALL_MODEL

from robot_eval.engines.chat import ChatFormat
from robot_eval.engines.store import Store

os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
if os.environ.get("ROS_DISTRO") == "humble":
    os.environ["ROS_LOCALHOST_ONLY"] = "1"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Two workers. Graphs share one, since a session pauses any benchmark on this host."""
    for item in items:
        item.add_marker(
            pytest.mark.xdist_group("graph" if item.path.parent.name == "graph" else "rest")
        )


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
    """A real adapter for the 135M model, which has begun to learn the reference data."""
    folder = tmp_path_factory.mktemp("adapter")
    options = ["--rank=4", "--max-steps=4", "--learning-rate=3e-3", "--validation-share=0"]
    trained = robot_eval("train", f"--model={SMALL_MODEL}", f"--out={folder}", *options)
    assert trained.returncode == 0, trained.stderr
    return folder
