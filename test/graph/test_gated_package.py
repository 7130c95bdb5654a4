"""The example package's own `colcon test`, which goes through the public API."""

import os
import shutil
import subprocess
import sys

import pytest
from command_line import ROOT

from robot_eval import api

pytestmark = pytest.mark.any_worker


def test_another_packages_build_is_green_until_its_assistant_gets_worse(tmp_path):
    package = shutil.copytree(ROOT / "examples/gated_package", tmp_path / "src/gated_package")
    paths = os.pathsep.join([str(ROOT), *filter(None, [os.environ.get("PYTHONPATH")])])
    # colcon passes this package's own options for pytest down in the environment.
    environment = os.environ | {"PYTHONPATH": paths, "PYTEST_ADDOPTS": ""}

    def colcon(*arguments):
        command = [sys.executable, "-m", "colcon", *arguments]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    def tested(name):
        colcon("test", "--pytest-args", f"--basetemp={tmp_path / name}")
        return colcon("test-result", "--verbose"), next(tmp_path.glob(f"{name}/*0/run-1"))

    assert colcon("build").returncode == 0
    green, before = tested("green")
    assert "1 test, 0 errors, 0 failures, 0 skipped" in green.stdout

    (package / "assistant/manual.md").write_text("This page has moved.")
    red, after = tested("red")
    assert red.returncode == 1
    assert "its floor is 0.6" in red.stdout

    run = api.read_run(after)
    assert (run.summary["complete"], len(list(run.rows()))) == (True, 4)
    assert api.compare(run, f"{before}:retrieve", "retrieve")["metrics"]["correct"]["diff"] < -0.5
