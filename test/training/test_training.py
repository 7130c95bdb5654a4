import json
import random

import pytest
import torch
from safetensors.torch import load_file
from tiny_models import SMALL_MODEL, reference_model, save_model, varied_jobs

from robot_eval.assistant.prompter import Prompter
from robot_eval.commands.site.site import load_site
from robot_eval.core.arm_settings import ArmSettings
from robot_eval.core.errors import InputError
from robot_eval.core.files import read_json
from robot_eval.core.hashes import hash_of_files
from robot_eval.core.settings import Settings
from robot_eval.engines.adapters import SHIPPED_ADAPTER
from robot_eval.engines.local import LocalModel
from robot_eval.suite.exchanges import Exchange, load_exchanges, training_files
from robot_eval.training.examples import encode, hold_out
from robot_eval.training.hyperparameters import Hyperparameters
from robot_eval.training.packing import Example, pack, reply_loss
from robot_eval.training.trainer import Trainer

EXAMPLES = [
    Example(job.prompt[: job.shared], job.prompt[job.shared :], (7, 8 + job.seed, 5))
    for job in varied_jobs(4)
]


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return save_model(tmp_path_factory.mktemp("model"))


def trainer(model, seed=0):
    choices = Hyperparameters(
        rank=4, epochs=30, learning_rate=0.02, seed=seed, validation_share=0, max_steps=None
    )
    base = reference_model(model)
    return Trainer(base, training=EXAMPLES, validation=EXAMPLES, hyperparameters=choices)


def test_a_packed_row_has_the_loss_of_its_replies_taken_one_by_one(model):
    loaded, expected = reference_model(model), 0.0
    for example in EXAMPLES:
        prompt = example.opening + example.prompt
        labels = torch.tensor([(-100,) * len(prompt) + example.reply])
        loss = loaded(torch.tensor([prompt + example.reply]), labels=labels).loss
        expected += loss.item() * len(example.reply)
    rows = pack(EXAMPLES, random.Random(0))
    assert len(rows) == 2
    assert sum(reply_loss(loaded, row).item() for row in rows) == pytest.approx(expected, rel=1e-5)


def test_training_learns_and_resumes_to_the_same_weights(model, tmp_path):
    def weights(trained, name):
        trained.save(tmp_path / name, base_name="tiny")
        return (tmp_path / name / "adapter_model.safetensors").read_bytes()

    whole = trainer(model)
    before = whole.validation_loss()
    assert list(whole.steps(tmp_path / "whole.pt"))[-1].validation_loss < before / 2

    next(step for step in trainer(model).steps(tmp_path / "broken.pt") if step.number == 25)
    resumed = trainer(model)
    assert [step.number for step in resumed.steps(tmp_path / "broken.pt")] == list(range(21, 31))
    assert weights(resumed, "resumed") == weights(whole, "whole")

    other = trainer(model, seed=1)
    list(other.steps(tmp_path / "other.pt"))
    assert weights(other, "other") != weights(whole, "whole")


@pytest.mark.parametrize(
    ("task", "text", "reply"),
    [("question", "How wide is a wheel?", "200 mm."), ("order", "charge 42", "charge(target=42)")],
)
def test_training_sees_the_tokens_that_serving_sends(chat, task, text, reply):
    site = load_site(Settings().site)
    example = encode(Exchange(text, reply), chat, site, context_tokens=2048)
    model = LocalModel(engine=None, adapter=None, chat=chat, context_tokens=2048)
    prompt = Prompter(model=model, site=site, settings=ArmSettings()).prompt(task, text)
    assert example.opening + example.prompt == model.job(prompt).prompt


def test_a_text_is_never_on_both_sides_of_the_split():
    exchanges = [Exchange(f"q{number % 50}", f"a{number}", repeats=2) for number in range(100)]
    training, validation = hold_out(exchanges, 0.1)
    assert (len(training), len(validation)) == (180, 10)
    assert not {one.text for one in training} & {one.text for one in validation}


def test_a_chat_without_a_reply_names_its_line(tmp_path):
    asked = {"role": "user", "content": "Why?"}
    chats = [{"messages": [asked, {"role": "assistant", "content": "So."}]}, {"messages": [asked]}]
    (tmp_path / "data.jsonl").write_text("\n".join(map(json.dumps, chats)))
    with pytest.raises(InputError, match="line 2: give a user message"):
        load_exchanges([tmp_path])


def test_a_reply_with_weight_zero_is_no_exchange(tmp_path):
    def turns(text, reply, **more):
        return [{"role": "user", "content": text}, {"role": "assistant", "content": reply, **more}]

    chats = [
        turns("How wide?", "9 m.", weight=0) + turns("Look again.", "2 m.", weight=1),
        turns("How tall?", "7 m.", weight=0.0),
        turns("How long?", "3 m."),
    ]
    (tmp_path / "data.jsonl").write_text("\n".join(json.dumps({"messages": c}) for c in chats))
    read = [(one.topic, one.text, one.reply) for one in load_exchanges([tmp_path])]
    assert read == [
        ("How wide? Look again.", "Look again.", "2 m."),
        ("How long?", "How long?", "3 m."),
    ]


def test_the_command_writes_half_precision_weights_with_their_provenance(small_adapter):
    weights = load_file(small_adapter / "adapter_model.safetensors")
    assert {weight.dtype for weight in weights.values()} == {torch.float16}
    provenance = read_json(small_adapter / "provenance.json")
    assert (provenance["base_model"], provenance["hyperparameters"]["rank"]) == (SMALL_MODEL, 4)
    assert not list(small_adapter.glob("checkpoint*"))


def test_the_shipped_adapter_was_trained_on_the_shipped_data():
    provenance = read_json(SHIPPED_ADAPTER / "provenance.json")
    files = training_files(Settings().training_data)
    seen = provenance["data"] | provenance["start"]["data"]
    assert seen == {path.name: hash_of_files([path]) for path in files}
    assert provenance["base_model"] == Settings().model
    assert (SHIPPED_ADAPTER / "adapter_model.safetensors").stat().st_size < 20e6
