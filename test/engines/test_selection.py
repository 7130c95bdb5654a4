from threading import Event

import onnxruntime
import pytest
import transformers
from tiny_models import VOCABULARY, reference_tokens, save_adapter, save_model, varied_jobs

from robot_eval.core.arm_settings import EngineSettings
from robot_eval.core.errors import InputError
from robot_eval.engines import selection
from robot_eval.engines.selection import candidates, open_engine
from robot_eval.engines.store import Store


@pytest.fixture(scope="module")
def llama(tmp_path_factory):
    return save_model(tmp_path_factory.mktemp("llama"))


def chosen(model, adapter=None, **settings):
    choice = next(candidates(EngineSettings(**{"device": "cpu"} | settings), model, [adapter]))
    return choice.name, choice.device, choice.precision


def test_auto_takes_onnx_in_int8_on_a_cpu(llama):
    assert chosen(llama) == ("onnx", "cpu", "int8")


def test_what_onnx_cannot_reproduce_runs_on_torch(llama, tmp_path):
    assert chosen(llama, save_adapter(tmp_path / "dora", llama, use_dora=True))[0] == "torch"
    assert chosen(save_model(tmp_path / "window", "mistral", sliding_window=16))[0] == "torch"
    assert chosen(llama, precision="bf16") == ("torch", "cpu", "bf16")


def test_another_architecture_runs_on_torch_and_is_refused_on_onnx(tmp_path):
    config = transformers.GPT2Config(vocab_size=VOCABULARY, n_embd=32, n_layer=1, n_head=2)
    transformers.GPT2LMHeadModel(config).save_pretrained(tmp_path)
    settings = EngineSettings(device="cpu", precision="fp32")
    choice = next(candidates(settings, tmp_path, [None]))
    assert (choice.name, choice.context_tokens) == ("torch", 1024)
    jobs = varied_jobs(3)
    engine = open_engine(choice, settings, tmp_path, Store(tmp_path))
    finished = dict(engine.generate(None, jobs, Event()))
    assert [finished[index].tokens for index in range(3)] == reference_tokens(tmp_path, None, jobs)
    with pytest.raises(InputError, match="not gpt2"):
        chosen(tmp_path, name="onnx")


def test_auto_takes_a_gpu_that_onnx_runtime_can_use(llama, monkeypatch):
    monkeypatch.setattr(selection, "has_cuda_device", lambda: True)
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: ["CUDAExecutionProvider"])
    assert chosen(llama, device="auto") == ("onnx", "cuda", "fp16")


def test_a_gpu_that_no_library_can_use_is_an_error_when_asked_for(llama, monkeypatch):
    monkeypatch.setattr(selection, "has_cuda_device", lambda: True)
    monkeypatch.setattr(onnxruntime, "get_available_providers", list)
    monkeypatch.setattr("torch.cuda.is_available", lambda: False)
    with pytest.raises(InputError, match=r"onnxruntime-gpu is not installed.*has no CUDA"):
        chosen(llama, device="cuda")
