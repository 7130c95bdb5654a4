import re
import shlex
import shutil
import subprocess
import sys

import pytest
from command_line import ROOT, robot_eval

from robot_eval.cli.scaffold import STARTER, write_starter
from robot_eval.core.config import load_settings
from robot_eval.core.errors import InputError
from robot_eval.core.settings import REFERENCE
from robot_eval.suite.loading import load_suite


def test_the_printed_command_runs_the_starter(tmp_path):
    made = robot_eval("init", tmp_path / "my robot")
    assert made.returncode == 0, made.stderr
    command = shlex.split(made.stdout.splitlines()[-1].removeprefix("Next: robot-eval "))
    out = tmp_path / "run"
    done = robot_eval(*command, "--arms=first_passage", f"--out={out}", "--set=latency_items=0")
    assert done.returncode == 0, done.stderr
    rows = (out / "results.jsonl").read_text().splitlines()
    assert len(rows) == 8
    assert all('"brief":1.0' in row for row in rows)


def test_nothing_of_the_reference_warehouse_is_left(tmp_path):
    write_starter(tmp_path)
    settings = load_settings(str(tmp_path / "config.yaml"))
    assert str(REFERENCE) not in settings.model_dump_json()
    assert not any(settings.for_arm(arm).adapter for arm in (*settings.arms, settings.arm))
    assert all(item.labels for item in load_suite(settings.suite))


def test_the_commented_examples_are_valid_settings(tmp_path):
    write_starter(tmp_path)
    config = tmp_path / "config.yaml"
    config.write_text(re.sub(r"(?m)^( *)# ([a-z_]+: )", r"\1\2", config.read_text()))
    settings = load_settings(str(config))
    assert settings.adapter == tmp_path / "my-adapter"
    assert settings.for_arm("wide").top_k == 6


@pytest.mark.parametrize("taken", ["questions.csv", "manuals/mine.md"])
def test_it_writes_nothing_where_a_name_is_taken(tmp_path, taken):
    (tmp_path / taken).parent.mkdir(exist_ok=True)
    (tmp_path / taken).write_text("mine")
    with pytest.raises(InputError, match="exists already"):
        write_starter(tmp_path)
    assert [file.read_text() for file in tmp_path.rglob("*") if file.is_file()] == ["mine"]


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "file").touch()
    done = robot_eval("init", tmp_path / "file")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


def test_a_build_holds_every_file(tmp_path):
    """Wheels and colcon both take their files from build_py."""
    source = tmp_path / "source"
    shutil.copytree(STARTER, source / "robot_eval/starter")
    for name in ("setup.py", "robot_eval/__init__.py"):
        shutil.copy(ROOT / name, source / name)
    build = [sys.executable, "setup.py", "build_py", f"--build-lib={tmp_path}"]
    subprocess.run(build, cwd=source, check=True, capture_output=True)
    for file in write_starter(tmp_path / "copy"):
        assert (tmp_path / "robot_eval/starter" / file.relative_to(tmp_path / "copy")).is_file()
