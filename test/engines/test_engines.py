from dataclasses import replace
from threading import Event

import numpy as np
import pytest
import torch
from tiny_models import (
    CONTEXT,
    LLAMA3_ROPE,
    reference_model,
    reference_tokens,
    save_adapter,
    save_model,
    varied_jobs,
)

from robot_eval.core.arm_settings import EngineSettings
from robot_eval.engines.onnx.batch import guess_continuation
from robot_eval.engines.onnx.decoder import Decoder
from robot_eval.engines.onnx.export import Target
from robot_eval.engines.onnx.kv_cache import KvCache
from robot_eval.engines.onnx_engine import OnnxEngine, exported
from robot_eval.engines.sampling import Reply
from robot_eval.engines.shape import Shape, model_config
from robot_eval.engines.store import Store
from robot_eval.engines.torch_engine import TorchEngine


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return save_model(tmp_path_factory.mktemp("model"))


@pytest.fixture(scope="module")
def adapter(tmp_path_factory, model):
    return save_adapter(tmp_path_factory.mktemp("adapter"), model)


@pytest.fixture
def start(tmp_path):
    def start(kind, model, *adapters, **changes):
        settings = EngineSettings(threads=1, **changes)
        if kind == "onnx":
            engine = OnnxEngine(model, Target("cpu", "fp32", CONTEXT), settings, Store(tmp_path))
        else:
            engine = TorchEngine(model, "cpu", "fp32", settings, static_cache=kind == "static")
        for adapter in adapters:
            engine.load(adapter)
        return engine

    return start


def tokens_of(engine, adapter, jobs):
    finished = dict(engine.generate(adapter, jobs, Event()))
    return [finished[index].tokens for index in range(len(jobs))]


@pytest.fixture
def steps(monkeypatch):
    """The rows and the tokens per row of each pass through an ONNX graph."""
    seen, run = [], Decoder._run

    def counted(self, first_row, cached, tokens, decodes):
        seen.append((len(tokens), len(tokens[0])))
        return run(self, first_row, cached, tokens, decodes=decodes)

    monkeypatch.setattr(Decoder, "_run", counted)
    return seen


@pytest.mark.parametrize(
    ("kind", "changes"),
    [
        ("onnx", {}),
        ("onnx", {"max_batch": 3}),
        ("onnx", {"max_batch": 1}),
        ("onnx", {"reuse_prefixes": False}),
        ("onnx", {"max_batch": 1, "reuse_prefixes": False, "look_ahead": False}),
        ("torch", {"max_batch": 4}),
        ("static", {"max_batch": 4}),
    ],
)
def test_greedy_output_equals_transformers_as_arms_take_turns(start, model, adapter, kind, changes):
    jobs = varied_jobs()
    expected = {arm: reference_tokens(model, arm, jobs) for arm in (None, adapter)}
    assert expected[None] != expected[adapter]
    engine = start(kind, model, None, adapter, **changes)
    for arm in (None, adapter, None, adapter):
        assert tokens_of(engine, arm, jobs) == expected[arm]


@pytest.mark.parametrize(
    ("family", "changes"),
    [
        ("llama", {"tie_word_embeddings": True}),
        ("llama", {"rope_scaling": LLAMA3_ROPE, "attention_bias": True, "mlp_bias": True}),
        ("mistral", {"sliding_window": None}),
        ("qwen2", {}),
        ("qwen3", {"head_dim": 32}),
        ("granite", {"embedding_multiplier": 1.5, "tie_word_embeddings": True}),
        ("granite", {"attention_multiplier": 0.1, "residual_multiplier": 0.7, "logits_scaling": 2}),
    ],
)
def test_each_family_exports_exactly(start, tmp_path, family, changes):
    model = save_model(tmp_path / "model", family, **changes)
    adapter = save_adapter(tmp_path / "adapter", model, use_rslora=True)
    jobs = varied_jobs(5)
    engine = start("onnx", model, adapter)
    assert tokens_of(engine, adapter, jobs) == reference_tokens(model, adapter, jobs)


@pytest.mark.parametrize(
    ("device", "precision", "tolerance"),
    [
        ("cpu", "fp32", 1e-4),
        ("cpu", "int8", 0.06),
        ("cpu", "int4", 0.45),
        ("cuda", "fp16", 0.01),
        ("cuda", "int8", 0.06),
        ("cuda", "int4", 0.45),
    ],
)
def test_logits_stay_close_at_each_precision(model, tmp_path, device, precision, tolerance):
    """The graphs for CUDA run on the CPU here."""
    export = exported(model, None, Target(device, precision, CONTEXT), Store(tmp_path))
    target = Target("cpu", "fp16" if device == "cuda" else precision, CONTEXT)
    cache = KvCache(Shape.of(model_config(model)), target)
    cache.allocate(1, 64)
    decoder, text = Decoder(export, cache, target, threads=1), varied_jobs()[3].prompt[:40]
    parts = [decoder.decode([start], [text[start : start + 4]])[0] for start in range(0, 40, 4)]
    with torch.no_grad():
        expected = reference_model(model)(torch.tensor([text])).logits[0].numpy()
    assert np.linalg.norm(np.concatenate(parts) - expected) < tolerance * np.linalg.norm(expected)


@pytest.mark.parametrize("precision", ["int8", "int4"])
def test_no_digit_of_a_logit_depends_on_the_batch(model, tmp_path, precision, steps):
    def logits_with(**changes):
        seen = [[] for _ in range(9)]

        def repeating(own):
            """A reply that repeats itself is looked ahead in."""
            return lambda logits: own.append(logits.tobytes()) or 10 + len(own) % 3

        jobs = [
            replace(j, choose=repeating(own)) for j, own in zip(varied_jobs(), seen, strict=True)
        ]
        target, settings = Target("cpu", precision, CONTEXT), EngineSettings(**changes)
        engine = OnnxEngine(model, target, settings, Store(tmp_path))
        engine.load(None)
        tokens_of(engine, None, jobs)
        return seen

    alone = logits_with(max_batch=1, threads=1)
    assert {(1, 2), (1, 4)} < set(steps)
    assert logits_with(max_batch=1, look_ahead=False, reuse_prefixes=False) == alone
    assert logits_with(max_batch=3, threads=2) == alone
    assert logits_with() == alone


def test_a_seed_gives_the_same_draw_in_any_batch_and_engine(start, model):
    jobs = varied_jobs(temperature=1.0)
    batched = tokens_of(start("onnx", model, None), None, jobs)
    assert tokens_of(start("onnx", model, None, max_batch=1), None, jobs) == batched
    assert tokens_of(start("torch", model), None, jobs) == batched
    reseeded = [replace(job, seed=job.seed + 100) for job in jobs]
    assert tokens_of(start("onnx", model, None), None, reseeded) != batched


def test_sampling_follows_the_tempered_distribution():
    job = varied_jobs(1, temperature=0.5, max_tokens=3000)[0]
    logits = np.log(np.array([1, 2], dtype=np.float32))
    reply = Reply(job)
    draws = [reply.choose(logits) for _ in range(3000)]
    assert np.mean(draws) == pytest.approx(4 / 5, abs=0.025)


def test_short_jobs_leave_and_join_while_a_long_one_runs(start, model):
    short = varied_jobs(1, max_tokens=3, stop_tokens=frozenset())[0]
    jobs = [replace(short, max_tokens=30), short, short, short]
    finished = list(start("onnx", model, None, max_batch=2).generate(None, jobs, Event()))
    assert [index for index, _ in finished] == [1, 2, 3, 0]
    assert {generation.finish for _, generation in finished} == {"length"}


def test_a_shared_prefix_is_computed_once(start, model, steps):
    job = varied_jobs(max_tokens=1)[1]
    tokens_of(start("onnx", model, None), None, [job] * 3)
    assert sum(count for _, count in steps) == job.shared + 3 * (len(job.prompt) - job.shared)


def test_the_kv_budget_limits_the_batch(start, model, steps):
    job = replace(varied_jobs(stop_tokens=frozenset())[4], max_tokens=4)
    tokens_of(start("onnx", model, None, kv_cache_mb=1), None, [job] * 12)
    bytes_per_row = job.longest * 2 * 2 * 2 * 16 * 4
    assert max(rows for rows, _ in steps) == 1_000_000 // bytes_per_row


def test_running_out_of_memory_halves_the_batch_and_loses_nothing(start, model, monkeypatch):
    step, refused = Decoder.decode, []

    def cramped(self, cached, tokens):
        if len(tokens) > 2:
            refused.append(len(tokens))
            raise RuntimeError("Failed to allocate memory for requested buffer")
        return step(self, cached, tokens)

    monkeypatch.setattr(Decoder, "decode", cramped)
    jobs = varied_jobs()
    assert tokens_of(start("onnx", model, None), None, jobs) == reference_tokens(model, None, jobs)
    assert len(refused) == 2


@pytest.mark.parametrize("kind", ["onnx", "torch"])
def test_an_interrupt_ends_generation_between_tokens(start, model, kind):
    class AfterFiveChecks(Event):
        checks = 0

        def is_set(self):
            self.checks += 1
            return self.checks > 5

    jobs = varied_jobs(1, max_tokens=200, stop_tokens=frozenset())
    assert list(start(kind, model, None).generate(None, jobs, AfterFiveChecks())) == []


def test_the_guess_is_what_followed_the_same_tokens_before():
    assert guess_continuation([1, 2, 3, 4, 5, 6, 9, 2, 7, 1, 2], 3) == [3, 4, 5]
    assert guess_continuation([1, 2, 3], 3) == []
