"""The checks of a local model, on tiny weights behind a real tokenizer."""

import json
import shutil

import pytest
from doctor.doctoring import examine, levels, said
from onnxruntime import OrtValue
from tiny_models import save_adapter, save_model

from robot_eval.assistant.kinds import local
from robot_eval.doctor.template import check_template
from robot_eval.engines.chat import ChatFormat
from robot_eval.engines.onnx.kv_cache import KvCache

TURN = "<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n"
OPENING = "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"


def copy_tokenizer(source, folder):
    for name in ("tokenizer.json", "tokenizer_config.json"):
        shutil.copyfile(source / name, folder / name)
    return folder


@pytest.fixture(scope="module")
def model(tmp_path_factory, small_model):
    folder = tmp_path_factory.mktemp("tiny")
    return copy_tokenizer(small_model, save_model(folder, vocab_size=49152))


@pytest.fixture(scope="module")
def tiny(model, tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache")
    return [f"model={model}", f"cache={cache}", "max_tokens=4", "engine.threads=1"]


def test_an_untrained_adapter_is_told_from_one_that_works(tmp_path, model, tiny):
    live = save_adapter(tmp_path / "live", model)
    dead = save_adapter(tmp_path / "dead", model, init_lora_weights=True)
    arms = [f"own_arms.live.adapter={live}", f"own_arms.dead.adapter={dead}", "arms=live,dead"]
    found = examine(tmp_path, *tiny, *arms, "engine.precision=fp32")
    assert levels(found, "adapter") == ["ok", "fault"]
    assert levels(found, "template") == ["ok"]
    assert "0 of 3 replies change" in said(found, "prefixes", "live")
    # Random weights never come to an end.
    assert levels(found, "stops", "live") == ["warning"]
    assert "8 of 8 draws were truncated" in said(found, "replies", "live")


def test_a_prefix_cache_that_corrupts_is_a_fault(tmp_path, tiny, monkeypatch):
    snapshot = KvCache.snapshot

    def negated(*given):
        return [OrtValue.ortvalue_from_numpy(-part.numpy()) for part in snapshot(*given)]

    monkeypatch.setattr(KvCache, "snapshot", negated)
    found = examine(tmp_path, *tiny, "engine.precision=fp32")
    assert levels(found, "prefixes")[0] == "fault"
    assert "3 of 3 replies change" in said(found, "prefixes")


def test_a_small_context_overflows_with_no_generation(tmp_path, tiny, monkeypatch):
    # Each engine's check would import torch anew, and nothing here is generated.
    monkeypatch.setattr(local, "check_all", lambda loads, _: [(loads[0].choice, None)])
    arms = ["arms=fast,cramped", "own_arms.cramped.engine.context_tokens=32"]
    changes = ["engine={name: torch, context_tokens: 160}", "run_limits.calls=0"]
    found = examine(tmp_path, *tiny, *arms, *changes)
    assert levels(found, "context") == ["fault", "fault"]
    assert "8 of 8 items lose passages" in said(found, "context", "fast")
    assert "do not fit" in said(found, "context", "cramped")
    assert "Off: torch" in said(found, "prefixes")


@pytest.mark.parametrize(
    ("turn", "opening", "words"),
    [
        (TURN, OPENING, "keeps every message"),
        ("{% if m.role != 'system' %}" + TURN + "{% endif %}", OPENING, "drops the system"),
        (TURN, "", "does not open"),
        (TURN.replace("<|im_end|>", "<file_sep>"), OPENING, "none of the stop tokens"),
    ],
)
def test_the_template(tmp_path, small_model, turn, opening, words):
    config = copy_tokenizer(small_model, tmp_path) / "tokenizer_config.json"
    template = "{% for m in messages %}" + turn + "{% endfor %}" + opening
    config.write_text(json.dumps(json.loads(config.read_text()) | {"chat_template": template}))
    result = check_template(ChatFormat(tmp_path))
    assert words in result.measured
    assert (result.level == "ok") == words.startswith("keeps")
