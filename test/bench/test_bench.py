import json

import pytest
from chat_server import chat_server
from command_line import in_process, robot_eval
from tiny_models import SMALL_MODEL, save_model, varied_jobs

from robot_eval.assistant.prompts import build_prompt
from robot_eval.bench.generators import Server, TimedPrompt
from robot_eval.bench.random_model import random_model
from robot_eval.core.errors import InputError
from robot_eval.engines.model import Prompt
from robot_eval.engines.store import Store


@pytest.fixture
def server():
    """Streams as many tokens as were asked for, or under /lazy only one."""
    with chat_server(lambda path, ask: "a" * (1 if "lazy" in path else ask["max_tokens"])) as url:
        yield url


def test_every_generator_runs_the_same_prompts(server, small_adapter, tmp_path):
    (tmp_path / "suite.yaml").write_text("- question: Why stop?\n- question: Why charge?")
    settings = {
        "model": SMALL_MODEL,
        "adapter": small_adapter,
        "arms": "base,lora",
        "max_tokens": 4,
        "suite": tmp_path / "suite.yaml",
        "engine.device": "cpu",
    }
    options = [f"--set={name}={value}" for name, value in settings.items()]
    done = robot_eval("bench", "--streams=1", f"--endpoint={server}/v1", "--json", *options)
    assert done.returncode == 0, done.stderr
    result = json.loads(done.stdout)
    assert (result["stream_prompts"], result["suite_prompts"]) == (1, 2)
    baseline = result["baseline"]
    assert {"onnx int8", f"{server}/v1", baseline} < result["one_stream"].keys()
    assert {"onnx int8", f"{baseline}, batched", baseline} < result["suite_seconds"].keys()
    assert result["one_stream"]["onnx int8, no look-ahead"]["bandwidth_share"] > 0


def test_every_precision_is_checked_and_timed_on_random_weights_offline(tmp_path):
    save_model(tmp_path / "shape")
    (tmp_path / "shape/model.safetensors").unlink()
    engine = "{name: onnx, device: cpu, threads: 1}"
    settings = {"model": tmp_path / "shape", "cache": tmp_path, "engine": engine}
    options = [f"--set={name}={value}" for name, value in settings.items()]
    done = in_process("bench", "--engines", "--json", *options)
    result = json.loads(done.stdout)
    assert (done.exit_code, result["has_random_weights"]) == (0, True)
    rows = [result["engines"][f"onnx {precision}"] for precision in ("fp32", "int8", "int4")]
    assert {row["outcome"] for row in rows} == {"passed"}
    exact, close, coarse = (row["agreement"]["divergence"] for row in rows)
    assert exact < close < coarse
    assert result["baseline_speed"]["tokens_per_s"] > 0


def test_the_engines_keep_their_figures_where_the_baseline_cannot_run(tmp_path, monkeypatch):
    monkeypatch.setattr("robot_eval.bench.engines.PlainTransformers", None)
    engine = "{name: onnx, device: cpu, precision: fp32, threads: 1}"
    settings = {"model": save_model(tmp_path / "model"), "cache": tmp_path, "engine": engine}
    done = in_process("bench", "--engines", *(f"--set={k}={v}" for k, v in settings.items()))
    assert done.exit_code == 0
    assert "There are no ratios" in " ".join(done.stdout.split())
    assert "onnx fp32" in done.stdout


def test_a_model_of_unknown_shape_is_refused(tmp_path):
    assert Store(tmp_path).at_hand("nobody/nothing") is None
    with pytest.raises(InputError, match=r"its shape is not known.*config\.json"):
        random_model("nobody/nothing", Store(tmp_path))


def test_an_endpoint_that_stops_early_is_refused(server):
    job = varied_jobs(1, max_tokens=5)[0]
    prompt = Prompt("question", "Why?", build_prompt("question", "Why?"))
    with pytest.raises(InputError, match="made 1 tokens, not 5"):
        Server(f"{server}/lazy", "model").alone(TimedPrompt(prompt, job))
