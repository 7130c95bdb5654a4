"""Bad input gives one line with the cause and the fix, status 2, and no run folder."""

import json
import shutil
import subprocess
import sys

import pytest
from command_line import ROOT, robot_eval
from tiny_models import SMALL_MODEL

from robot_eval.engines.adapters import SHIPPED_ADAPTER
from robot_eval.engines.selection import has_cuda_device


def refusal(tmp_path, *arguments):
    out = tmp_path / "out"
    done = robot_eval("run", f"--out={out}", f"--set=model={SMALL_MODEL}", *arguments)
    assert (done.returncode, done.stdout, out.exists()) == (2, "", False), done.stderr
    [line] = done.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    ("argument", "expected"),
    [
        ("--config=absent.yaml", "absent.yaml: No such file"),
        ("--set=max_token=9", "Did you mean 'max_tokens'?"),
        ("--suite=absent.yaml", "absent.yaml: No such file"),
        ("--set=documents=absent", "'absent' is no URL, and no file or folder"),
        ("--set=model=/absent/model", "There is no model at /absent/model"),
        ("--set=adapter=absent", "lacks adapter_config.json"),
        ("--arms=lora", f"no adapter for {SMALL_MODEL}. Make one with 'robot-eval train"),
        (f"--set=adapter={SHIPPED_ADAPTER}", "was made for HuggingFaceTB/SmolLM2-360M-Instruct"),
    ],
)
def test_the_line_names_the_cause(tmp_path, argument, expected):
    assert expected in refusal(tmp_path, argument)


@pytest.mark.skipif(has_cuda_device(), reason="this machine has a GPU")
def test_the_jetson_config_does_not_fall_back_to_the_cpu(tmp_path):
    assert "no CUDA device" in refusal(tmp_path, "--config=jetson", "--arms=base")


def test_a_foreign_adapter_is_checked_by_its_base_name(tmp_path, small_adapter):
    foreign = shutil.copytree(small_adapter, tmp_path / "foreign")
    (foreign / "provenance.json").unlink()
    config = json.loads((foreign / "adapter_config.json").read_text())
    (foreign / "adapter_config.json").write_text(
        json.dumps(config | {"base_model_name_or_path": "HuggingFaceTB/SmolLM2-135M"})
    )
    assert "was made for HuggingFaceTB/SmolLM2-135M," in refusal(
        tmp_path, f"--set=adapter={foreign}"
    )


def test_a_cut_off_adapter_is_refused(tmp_path, small_adapter):
    weights = shutil.copytree(small_adapter, tmp_path / "cut") / "adapter_model.safetensors"
    weights.write_bytes(weights.read_bytes()[:-100])
    assert "is damaged" in refusal(tmp_path, f"--set=adapter={weights.parent}")


def test_a_folder_in_use_is_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "is not empty" in refusal(tmp_path, f"--out={tmp_path}")
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_help_imports_no_model_library():
    probe = "import sys, robot_eval.cli.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", probe], cwd=ROOT, text=True).split()
    assert "typer" in loaded
    assert not {"torch", "transformers", "onnxruntime", "rclpy", "numpy"} & set(loaded)
