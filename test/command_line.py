"""Runs the command as a user does, from the same source as the tests."""

import subprocess
import sys
from pathlib import Path

from typer.testing import CliRunner

from robot_eval.cli.main import app

ROOT = Path(__file__).parents[1]
COMMAND = [sys.executable, "-m", "robot_eval"]


def robot_eval(*arguments, **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=400, **options)


def in_process(*arguments):
    """Quicker, for commands that start no graph. Bad input is raised, not turned into a status."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
