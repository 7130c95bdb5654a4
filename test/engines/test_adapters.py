"""An adapter is applied whole and as it was trained, or refused when the run is planned."""

import json
import shutil
from dataclasses import replace
from threading import Event

import peft
import pytest
import torch
from safetensors.torch import load_file, save_file
from tiny_models import (
    VOCABULARY,
    reference_model,
    reference_tokens,
    save_adapter,
    save_model,
    save_trained_adapter,
    tokens_from,
    varied_jobs,
)

from robot_eval.core.arm_settings import ArmSettings, EngineSettings
from robot_eval.core.errors import InputError
from robot_eval.core.files import read_json
from robot_eval.engines.adapter_base import base_note
from robot_eval.engines.adapters import SHIPPED_ADAPTER, adapter_for
from robot_eval.engines.lora import is_plain_lora, is_whole_plain_lora, leaves_base_alone
from robot_eval.engines.peft_adapters import try_adapter
from robot_eval.engines.selection import candidates, open_engine
from robot_eval.engines.store import Store
from robot_eval.engines.torch_models import load_checkpoint

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
SETTINGS = EngineSettings(device="cpu", precision="fp32", threads=1)
TARGETS = ["q_proj", "v_proj", "down_proj"]
LAYER = "base_model.model.model.layers.1"


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return save_model(tmp_path_factory.mktemp("model"), attention_bias=True)


@pytest.fixture(scope="module")
def plain(tmp_path_factory, model):
    return save_adapter(tmp_path_factory.mktemp("plain"), model, target_modules=TARGETS)


def lora(**changes):
    return peft.LoraConfig(**{"r": 4, "lora_alpha": 8, "target_modules": TARGETS} | changes)


def planned(adapter, model):
    settings = ArmSettings(model=str(model), adapter=adapter)
    return adapter_for(settings, model, Store(adapter.parent / "cache")).folder


@pytest.mark.parametrize(
    ("config", "engine_name"),
    [
        pytest.param(lora(use_rslora=True), "onnx", id="rslora"),
        pytest.param(lora(target_modules=r".*\.[qk]_proj"), "onnx", id="regex"),
        pytest.param(lora(layers_to_transform=0), "onnx", id="one layer"),
        pytest.param(lora(init_lora_weights="orthogonal"), "onnx", id="orthogonal"),
        pytest.param(lora(init_lora_weights="pissa"), "torch", id="pissa"),
        pytest.param(lora(init_lora_weights="olora"), "torch", id="olora"),
        pytest.param(lora(use_dora=True), "torch", id="dora"),
        pytest.param(lora(rank_pattern={"q_proj": 2}), "torch", id="ranks"),
        pytest.param(lora(alpha_pattern={"v_proj": 32}), "torch", id="alphas"),
        pytest.param(lora(modules_to_save=["lm_head", "norm"]), "torch", id="saved modules"),
        pytest.param(lora(bias="all"), "torch", id="all biases"),
        pytest.param(lora(bias="lora_only"), "torch", id="own biases"),
        pytest.param(lora(lora_bias=True), "torch", id="bias of B"),
        pytest.param(lora(target_modules=["embed_tokens", "lm_head"]), "torch", id="embeddings"),
        pytest.param(lora(trainable_token_indices=list(range(50))), "torch", id="tokens"),
        pytest.param(peft.IA3Config(task_type="CAUSAL_LM"), "torch", id="ia3"),
    ],
)
def test_each_kind_runs_as_trained_and_leaves_the_other_arms_alone(
    model, plain, tmp_path, config, engine_name
):
    adapter, jobs = tmp_path / "adapter", varied_jobs(4)
    expected = {adapter: tokens_from(save_trained_adapter(adapter, model, config), jobs)}
    expected |= {arm: reference_tokens(model, arm, jobs) for arm in (plain, None)}
    assert expected[adapter] != expected[None]

    choice = next(candidates(SETTINGS, model, [planned(adapter, model), plain, None]))
    assert choice.name == engine_name
    engine = open_engine(choice, SETTINGS, model, Store(tmp_path))
    for arm in (plain, adapter, None):
        engine.load(arm)
    for arm in (adapter, None, plain, adapter):
        finished = dict(engine.generate(arm, jobs, Event()))
        assert [finished[index].tokens for index in range(len(jobs))] == expected[arm]


def renamed(old, new):
    return lambda tensors: {name.replace(old, new): value for name, value in tensors.items()}


def without(part):
    return lambda tensors: {name: value for name, value in tensors.items() if part not in name}


def with_tensor(name, value):
    return lambda tensors: tensors | {name: value}


@pytest.mark.parametrize(
    ("settings", "change", "cause"),
    [
        ({}, renamed(".layers.1", ".vision.layers.1"), "6 of the 12 .* no place .*vision"),
        ({}, renamed("layers.1", "layers.2"), r"6 of the 12 .* no place .*layers\.2"),
        ({}, without("layers.1"), r"lacks 6 of .*layers\.1"),
        ({}, without("1.mlp.down_proj.lora_A"), r"lacks 1 of .*down_proj\.lora_A\.weight"),
        ({}, without("lora"), "lacks 12 of"),
        (
            {},
            with_tensor("base_model.model.model.embed_tokens.weight", torch.ones(98, 64)),
            rf"embed_tokens.*98.*{VOCABULARY}",
        ),
        (
            {},
            with_tensor(f"{LAYER}.mlp.down_proj.lora_B.weight", torch.full((64, 4), torch.nan)),
            "NaN .*down_proj",
        ),
        ({"r": 8}, dict, "size mismatch"),
        ({"target_modules": ["q_proj"]}, dict, "8 of the 12 .* no place"),
        ({"target_modules": [*TARGETS, "lm_head"]}, dict, "lacks 2 of .*lm_head"),
        ({"layers_to_transform": 0}, dict, "6 of the 12 .* no place"),
        ({"use_dora": True}, dict, "lacks 6 of .*magnitude"),
        ({"modules_to_save": ["lm_head"]}, dict, "lacks .*lm_head"),
        ({"bias": "all"}, dict, r"lacks .*\.bias"),
        ({"init_lora_weights": "pissa_niter_4"}, dict, "'pissa_niter_4' had rewritten"),
        ({"init_lora_weights": "corda"}, dict, "'corda' had rewritten"),
        ({"use_next_years_method": True}, dict, "sets use_next_years_method"),
        ({"peft_type": "UNHEARD_OF"}, dict, "UNHEARD_OF"),
        ({"task_type": "SEQ_CLS"}, dict, "trained for SEQ_CLS"),
    ],
)
def test_what_would_not_run_as_trained_is_refused_in_one_line(
    model, plain, tmp_path, settings, change, cause
):
    with pytest.raises(InputError, match=cause) as refusal:
        planned(altered(plain, tmp_path, change, **settings), model)
    assert "\n" not in str(refusal.value)


def altered(plain, folder, change, **settings):
    adapter = shutil.copytree(plain, folder / "adapter")
    config, weights = adapter / "adapter_config.json", adapter / "adapter_model.safetensors"
    config.write_text(json.dumps(read_json(config) | settings))
    save_file(change(load_file(plain / weights.name)), weights)
    return adapter


@pytest.mark.parametrize(
    ("change", "settings"),
    [
        (renamed(".layers", ".language_model.layers"), {}),
        (renamed(".layers", ".language_model.layers"), {"target_modules": ".*language_model.*"}),
        (renamed("base_model.model.model.", ""), {}),
        (renamed("base_model.", "module._orig_mod.base_model."), {}),
        (renamed(".weight", ".default.weight"), {}),
    ],
)
def test_tensors_under_other_names_run_as_trained(model, plain, tmp_path, change, settings):
    adapter, jobs = planned(altered(plain, tmp_path, change, **settings), model), varied_jobs(3)
    assert reference_tokens(model, adapter, jobs) == reference_tokens(model, plain, jobs)
    assert is_plain_lora(adapter)


def test_pickled_weights_are_read_and_never_run(model, plain, tmp_path):
    adapter, name = altered(plain, tmp_path, dict), "adapter_model.safetensors"
    (adapter / name).unlink()
    torch.save(load_file(plain / name), adapter / "adapter_model.bin")
    torch.testing.assert_close(load_file(planned(adapter, model) / name), load_file(plain / name))
    torch.save({"a": ArmSettings()}, adapter / "adapter_model.bin")
    with pytest.raises(InputError, match="no plain tensors"):
        planned(adapter, model)


@pytest.mark.parametrize(
    ("base", "note"),
    [
        ("mirror/Llama-3.1-8B-Instruct", None),
        ("/hub/models--meta-llama--Llama-3.1-8B-Instruct/snapshots/0e9e", None),
        ("unsloth/Meta-Llama-3.1-8B-Instruct-bnb-4bit", "another copy"),
        ("unsloth/llama-3.1-8b-instruct-unsloth-bnb-4bit", "another copy"),
        ("/home/robot/models/base", "shapes"),
        ("./base-8b", "shapes"),
        ("models/base", "shapes"),
        ("D:\\models\\base", "shapes"),
        (None, "names no base"),
        ("", "names no base"),
    ],
)
def test_a_base_that_may_be_the_model_gets_a_note(tmp_path, base, note):
    (tmp_path / "adapter_config.json").write_text(json.dumps({"base_model_name_or_path": base}))
    found = base_note(tmp_path, "meta-llama/Llama-3.1-8B-Instruct")
    assert note in found if note else found is None


@pytest.mark.parametrize("base", ["meta-llama/Llama-3.1-8B", "unsloth/Llama-3.1-8B-bnb-4bit"])
def test_another_model_of_the_same_shape_is_refused(tmp_path, base):
    (tmp_path / "adapter_config.json").write_text(json.dumps({"base_model_name_or_path": base}))
    with pytest.raises(InputError, match=f"was made for {base}"):
        base_note(tmp_path, "meta-llama/Llama-3.1-8B-Instruct")


def with_two_tokens(folder, model, saved):
    grown = reference_model(model)
    grown.resize_token_embeddings(VOCABULARY + 2)
    trained = peft.get_peft_model(grown, lora(init_lora_weights=False, modules_to_save=saved))
    trained.save_pretrained(folder, save_embedding_layers=not saved)
    (folder / "added_tokens.json").write_text(json.dumps({"<a>": 96, "<b>": 97}))
    return trained.eval()


@pytest.mark.parametrize("saved", [None, ["embed_tokens", "lm_head"]])
def test_added_tokens_run_as_trained_and_leave_the_base_alone(model, tmp_path, saved):
    jobs = [replace(job, prompt=(*job.prompt, 97)) for job in varied_jobs(3)]
    expected = tokens_from(with_two_tokens(tmp_path, model, saved), jobs)
    engine = open_engine(next(candidates(SETTINGS, model, [tmp_path])), SETTINGS, model, Store())
    engine.load(tmp_path)
    finished = dict(engine.generate(tmp_path, jobs, Event()))
    assert [finished[index].tokens for index in range(3)] == expected
    [(_, bare)] = engine.generate(None, varied_jobs(2)[1:], Event())
    assert [bare.tokens] == reference_tokens(model, None, varied_jobs(2)[1:])


def test_added_tokens_get_no_random_rows(model, tmp_path):
    with_two_tokens(tmp_path, model, ["embed_tokens"])
    with pytest.raises(InputError, match="lacks their rows of lm_head"):
        try_adapter(tmp_path, model)


def test_virtual_tokens_are_refused(model, tmp_path):
    config = peft.PromptTuningConfig(task_type="CAUSAL_LM", num_virtual_tokens=2)
    save_trained_adapter(tmp_path, model, config)
    with pytest.raises(InputError, match="virtual tokens"):
        planned(tmp_path, model)


def test_plain_lora_is_checked_without_peft_and_shares_the_base(model, plain):
    assert is_whole_plain_lora(plain, model)
    assert is_plain_lora(SHIPPED_ADAPTER)
    assert leaves_base_alone(SHIPPED_ADAPTER)


def test_a_model_that_lacks_a_tensor_gets_no_random_one(model, tmp_path):
    weights = shutil.copytree(model, tmp_path / "model") / "model.safetensors"
    save_file(without("0.mlp.up_proj")(load_file(model / weights.name)), weights)
    with pytest.raises(InputError, match=r"lacks 1 of .*up_proj"):
        load_checkpoint(weights.parent, "auto")
