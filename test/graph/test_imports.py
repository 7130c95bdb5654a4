"""Every process of a graph pays for its imports at each start, so the slow ones wait for use."""

import subprocess
import sys

import pytest
from command_line import ROOT

pytestmark = pytest.mark.any_worker

SLOW = {"torch", "transformers", "onnx", "pint"}


@pytest.mark.parametrize(
    ("modules", "spared"),
    [
        ("graph.staging nodes.assistants nodes.scorer", SLOW),
        ("nodes.benchmark nodes.recorder nodes.telemetry report.files", SLOW | {"onnxruntime"}),
    ],
)
def test_a_process_starts_without_the_libraries_that_it_may_never_need(modules, spared):
    imports = ", ".join(f"robot_eval.{module}" for module in modules.split())
    probe = f"import sys, {imports}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", probe], cwd=ROOT, text=True).split()
    assert not spared & set(loaded)
