"""An engine is checked on first use, and a run's memory before it."""

import json
import shutil
import subprocess
from types import SimpleNamespace

import onnx
import onnxruntime
import psutil
import pytest
import torch
from tiny_models import reference_model, save_adapter, save_model, varied_jobs

from robot_eval.core.arm_settings import EngineSettings
from robot_eval.core.errors import InputError
from robot_eval.core.plans import EngineChoice
from robot_eval.engines import comparison, memory, selection
from robot_eval.engines.memory import Load, require_room
from robot_eval.engines.onnx import graph
from robot_eval.engines.onnx.export import GRAPH
from robot_eval.engines.selection import candidates, check_all, open_engine
from robot_eval.engines.shape import Shape, model_config, parameter_count
from robot_eval.engines.store import Store


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return save_model(tmp_path_factory.mktemp("model"))


def checked(model, store, **changes):
    settings = EngineSettings(device="cpu", threads=1, **changes)
    first = next(candidates(settings, model, [None]))
    return check_all([Load(first, settings, model, [None])], store)[0]


def break_int8_graphs(monkeypatch, attribute, value):
    write = graph.write_graph

    def broken(model, adapter, target, folder):
        write(model, adapter, target, folder)
        written = onnx.load(folder / GRAPH, load_external_data=False)
        for node in written.graph.node if target.precision == "int8" else ():
            for found in node.attribute:
                if found.name == attribute:
                    found.CopyFrom(onnx.helper.make_attribute(attribute, value))
        (folder / GRAPH).write_bytes(written.SerializeToString())

    monkeypatch.setattr(graph, "write_graph", broken)


def test_a_wrong_graph_is_passed_over_by_auto_and_refused_by_name(
    model, tmp_path, monkeypatch, capsys
):
    break_int8_graphs(monkeypatch, "alpha", -1.0)
    choice, agreement = checked(model, Store(tmp_path))
    assert (choice.precision, agreement.failed_before) == ("fp32", ("onnx on cpu in int8",))
    assert (agreement.same_token, agreement.divergence) == (1, pytest.approx(0, abs=1e-5))
    assert "int8 failed its check" in capsys.readouterr().err

    # Both results are kept.
    monkeypatch.delattr(subprocess, "run")
    assert checked(model, Store(tmp_path)) == (choice, agreement)
    with pytest.raises(InputError, match=r"int8 failed its check: .* diverges by .* Set engine\."):
        checked(model, Store(tmp_path), name="onnx", precision="int8")


def test_a_graph_that_cannot_run_is_refused_with_the_cause(model, tmp_path, monkeypatch):
    break_int8_graphs(monkeypatch, "alpha", "text")
    with pytest.raises(InputError, match=r"^[^\n]*failed its check: [^\n]*alpha[^\n]*$"):
        checked(model, Store(tmp_path), name="onnx", precision="int8")
    assert not (tmp_path / "checks").exists()


@pytest.mark.parametrize("options", [{}, {"use_dora": True}], ids=["numpy", "transformers"])
def test_each_reference_tells_whether_the_adapter_is_on(model, tmp_path, options):
    adapter = save_adapter(tmp_path / "adapter", model, **options)
    settings = EngineSettings(name="torch", device="cpu", precision="fp32", threads=1)
    choice = next(candidates(settings, model, [adapter]))
    engine = open_engine(choice, settings, model, Store(tmp_path))
    engine.load(adapter)
    texts = [job.prompt for job in varied_jobs(2)]
    reference = comparison.reference_of(model, adapter, texts)
    assert comparison.compare(engine, adapter, texts, reference).divergence < 1e-5
    without = SimpleNamespace(generate=lambda _, *rest: engine.generate(None, *rest))
    assert comparison.compare(without, adapter, texts, reference).divergence > 0.1


def test_int8_on_cuda_needs_a_runtime_that_has_it(model, monkeypatch):
    monkeypatch.setattr(selection, "has_cuda_device", lambda: True)
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: ["CUDAExecutionProvider"])
    monkeypatch.setattr(onnxruntime, "__version__", "1.20.0")

    def first(precision):
        settings = EngineSettings(name="onnx", device="cuda", precision=precision)
        return next(candidates(settings, model, [None]))

    assert first("int4").precision == "int4"
    with pytest.raises(InputError, match=r"needs ONNX Runtime 1\.22, and 1\.20\.0"):
        first("int8")


def load(model, device, precision, adapters, **changes):
    choice = EngineChoice(
        name="onnx", device=device, precision=precision, threads=1, context_tokens=2048
    )
    return Load(choice, EngineSettings(**changes), model, adapters)


def test_the_gpu_cap_is_for_all_graphs_and_caches_together(small_model, tmp_path):
    def arms(precision, adapters, **changes):
        return load(small_model, "cuda", precision, adapters, gpu_memory_mb=1700, **changes)

    one, two = [None], [None, tmp_path]
    for fitting in (arms("fp16", one), arms("int4", two), arms("fp16", two, kv_cache_mb=100)):
        require_room([fitting])
    for too_much in ([arms("fp16", two)], [arms("fp16", one), arms("int4", one)]):
        with pytest.raises(InputError, match=r"need up to .*gpu_memory_mb is 1,700\. Lower"):
            require_room(too_much)


def test_weights_that_do_not_fit_the_memory_are_refused(small_model, monkeypatch):
    free = 800_000_000 - psutil.Process().memory_info().rss
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=free))
    require_room([load(small_model, "cpu", "int8", [None])])
    with pytest.raises(InputError, match=r"need 986 MB, and \d+ MB of memory is free"):
        require_room([load(small_model, "cpu", "fp32", [None])])


def test_weights_that_do_not_fit_the_gpu_are_refused_without_a_cap(small_model, monkeypatch):
    monkeypatch.setattr(memory, "gpu_size_mb", lambda: 1000)
    require_room([load(small_model, "cuda", "int4", [None])])
    with pytest.raises(InputError, match=r"at least 1,117 MB on the GPU, which has 1,000\. Lower"):
        require_room([load(small_model, "cuda", "fp16", [None])])


@pytest.mark.parametrize("family", ["gemma2", "phi"])
def test_the_reference_of_a_model_in_bf16_is_computed_in_fp32(tmp_path, family):
    stored = reference_model(save_model(tmp_path / "wide", family, pad_token_id=None))
    stored.bfloat16().save_pretrained(model := tmp_path / "narrow")
    adapter, text = save_adapter(tmp_path / "adapter", model), varied_jobs(1)[0].prompt
    [found] = comparison.reference_of(model, adapter, [text])
    wanted = reference_model(model, adapter)(torch.tensor([text])).logits[0].detach()
    assert abs(found - wanted.numpy()).max() < 1e-4


def test_a_second_copy_of_the_weights_is_not_counted(tmp_path):
    once = parameter_count(save_model(tmp_path))
    shutil.copy(tmp_path / "model.safetensors", tmp_path / "consolidated.safetensors")
    assert parameter_count(tmp_path) == once


def test_a_nested_config_gets_the_defaults_that_it_leaves_out(tmp_path):
    config = {"model_type": "gemma3", "text_config": {"hidden_size": 2560}}
    (tmp_path / "config.json").write_text(json.dumps(config))
    shape = Shape.of(model_config(tmp_path))
    assert (shape.width, shape.heads) == (2560, 8)
