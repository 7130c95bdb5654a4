"""The pytest fixture, in a user's own pytest, on suites too small for an interval to decide."""

import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from command_line import ROOT, robot_eval
from quick_runs import Project

pytestmark = pytest.mark.any_worker

TESTS = """
pytest_plugins = ["robot_eval.testing"]

def gated(assistant_gate, function):
    assistant_gate("config.yaml", baseline="out", own_arms={"ours": {"function": function}})

def test_fallen(assistant_gate):
    gated(assistant_gate, "arm.py:fallen")

def test_reworded(assistant_gate):
    gated(assistant_gate, "arm.py:reworded")
"""
ARMS = """
def answer(text): return "It is blue."
def fallen(text): return "It is red."
def reworded(text): return "The door is blue."
"""


def test_an_inconclusive_gate_skips_only_within_the_margin(tmp_path):
    project = Project(tmp_path, 5, latency_items=0, gate={"measure": "recall"})
    (tmp_path / "arm.py").write_text(ARMS)
    (tmp_path / "test_ours.py").write_text(TESTS)
    assert robot_eval("run", "--config", project.config, "--out", project.out).returncode == 0
    paths = os.pathsep.join([str(ROOT), *filter(None, [os.environ.get("PYTHONPATH")])])
    subprocess.run(
        [sys.executable, "-m", "pytest", "--junit-xml=ours.xml", "--basetemp=temp", "test_ours.py"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": paths, "PYTEST_ADDOPTS": ""},
        capture_output=True,
    )
    fallen, reworded = ElementTree.parse(tmp_path / "ours.xml").iter("testcase")
    assert "The estimate is past the margin" in fallen.find("failure").text
    assert "INCONCLUSIVE" in fallen.find("failure").text
    assert "INCONCLUSIVE" in reworded.find("skipped").text
