"""scripts/environment.sh in a copy of the checkout, with real venvs and a pip that pretends."""

import os
import shutil
import subprocess
import sys

import pytest
from command_line import ROOT

PYTHON = f"""#!/bin/sh
[ "$2" = venv ] && exec "{sys.executable}" "$@" --without-pip
exit 1
"""
PIP = """
import os, signal, sys
from pathlib import Path

if os.environ["NETWORK"] == "killed":
    os.kill(os.getppid(), signal.SIGKILL)
if os.environ["NETWORK"] != "up":
    sys.exit("No network.")
pins = Path(sys.prefix, "pins.txt").read_text().strip()
program = Path(sys.prefix, "bin/robot-eval")
program.write_text(f"#!{sys.executable}\\nprint({pins!r})")
program.chmod(0o755)
"""


class Checkout:
    def __init__(self, folder):
        self.folder, self.venv = folder, folder / ".venv"
        for name in ("scripts", "robot_eval", "doubles"):
            (folder / name).mkdir()
        for name in ("setup.py", "scripts/environment.sh", "scripts/robot-eval"):
            shutil.copy(ROOT / name, folder / name)
        (folder / "doubles/pip.py").write_text(PIP)
        (folder / "doubles/python").write_text(PYTHON)
        (folder / "doubles/python").chmod(0o755)
        self.pin("first")

    def pin(self, pins):
        """The program prints the pins that it was installed with."""
        (self.folder / "scripts/pins.txt").write_text(pins)

    def start(self, network="up", **more):
        doubles = self.folder / "doubles"
        environment = {"PYTHON": doubles / "python", "PYTHONPATH": doubles, "NETWORK": network}
        return subprocess.run(
            [self.folder / "scripts/robot-eval"],
            env={"PATH": os.environ["PATH"], **environment, **more},
            capture_output=True,
            text=True,
        )

    def files(self):
        return {path: path.lstat().st_mtime_ns for path in self.venv.rglob("*")}

    def venvs(self):
        return sorted(path.name for path in self.folder.glob(".venv*"))


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


@pytest.mark.parametrize("network", ["up", "down"])
def test_a_shell_without_ros_leaves_a_venv_for_ros_as_it_is(checkout, network):
    checkout.start(ROS_DISTRO="humble")
    before = checkout.files()
    checkout.pin("second")
    done = checkout.start(network)
    assert (done.stdout, checkout.files()) == ("first\n", before)
    assert "made for a sourced ROS" in done.stderr


def test_a_sourced_ros_gets_a_venv_beside_one_that_was_made_without(checkout):
    checkout.start()
    before = checkout.files()
    assert checkout.start(ROS_DISTRO="jazzy").returncode == 0
    assert (checkout.venvs(), checkout.files()) == ([".venv", ".venv-ros"], before)
    for shell in ({}, {"ROS_DISTRO": "jazzy"}):
        done = checkout.start("down", **shell)
        assert (done.stdout, done.stderr) == ("first\n", "")


@pytest.mark.parametrize("network", ["down", "killed"])
def test_an_update_that_fails_costs_nothing_and_a_later_one_succeeds(checkout, network):
    checkout.start()
    before = checkout.files()
    checkout.pin("second")
    assert checkout.start(network).stdout == ("first\n" if network == "down" else "")
    assert checkout.files() == before
    assert checkout.start().stdout == "second\n"
    assert (checkout.venvs(), checkout.start("down").stderr) == ([".venv"], "")


def test_a_power_cut_between_the_two_moves_is_undone(checkout):
    checkout.start()
    checkout.venv.rename(checkout.folder / ".venv.robot-eval-old")
    assert checkout.start("down").stdout == "first\n"


def test_a_venv_that_lost_its_stamp_still_serves_offline(checkout):
    checkout.start()
    (checkout.venv / "stamp").unlink()
    assert checkout.start("down").stdout == "first\n"


def test_a_first_set_up_that_failed_is_redone(checkout):
    assert checkout.start("down").returncode == 1
    assert checkout.start().stdout == "first\n"


def test_a_venv_of_the_users_own_is_refused_and_kept(checkout):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", checkout.venv], check=True)
    before = checkout.files()
    for place in ({}, {"ROBOT_EVAL_VENV": checkout.venv}):
        done = checkout.start(**place)
        assert (done.returncode, checkout.files()) == (2, before)
        assert "Point ROBOT_EVAL_VENV at a new folder" in done.stderr
