import json

import pytest

from robot_eval.core.errors import InputError
from robot_eval.operators.harvest import harvest
from robot_eval.storage.bag import write_bag
from robot_eval.storage.journal import Entry
from robot_eval.suite.exchanges import load_exchanges
from robot_eval.suite.loading import load_suite


def bag_with(folder, messages, storage="mcap"):
    entries = [Entry(at, "/fleet", *message) for at, message in enumerate(messages, start=1)]
    write_bag(entries, folder, storage)
    return folder


@pytest.fixture
def replies(harness):
    harness.say("send 42 to rack 1", "navigate(target=42, destination=rack 1)")
    harness.say("yes")
    harness.say("Send 42 to  rack 1", "navigate(target=42, destination=rack 1)")
    harness.say("charge 7", "charge(target=7)")
    harness.say("no")
    harness.say("stop")
    harness.say("send 7 to the dock", "navigate(target=7, destination=dock)")
    harness.say("- why: #1\nno?")
    harness.model_answers("Because\n- question: injected")
    return [("operator/reply", reply.model_dump_json()) for reply in harness.replies]


@pytest.mark.parametrize("storage", ["sqlite3", "mcap"])
def test_a_bag_becomes_a_suite_and_training_data_that_load(replies, tmp_path, storage):
    others = [("operator/text", "007"), ("operator/request", "{broken"), ("chatter", "hello")]
    bag = bag_with(tmp_path / "bag", [*replies, *others], storage)
    assert harvest(bag, tmp_path) == (6, 1)
    items = load_suite(str(tmp_path / "items.yaml"))
    assert [(item.question, item.tags[1], bool(item.parse)) for item in items] == [
        ("send 42 to rack 1", "confirmed", True),
        ("charge 7", "discarded", False),
        ("stop", "unconfirmed", True),
        ("send 7 to the dock", "clarify", False),
        ("- why: #1\nno?", "not_a_command", False),
        ("007", "unanswered", False),
    ]
    assert items[0].parse.commands == tuple(json.loads(replies[0][1])["commands"])
    [row] = load_exchanges([tmp_path / "training.jsonl"])
    assert (row.text, row.reply) == (items[0].question, "navigate(target=42, destination=rack 1)")


def test_a_review_is_never_overwritten(replies, tmp_path):
    (tmp_path / "items.yaml").write_text("mine")
    with pytest.raises(InputError, match="exists"):
        harvest(bag_with(tmp_path / "bag", replies), tmp_path)
    assert (tmp_path / "items.yaml").read_text() == "mine"


def test_what_is_no_operators_bag_is_refused(tmp_path):
    with pytest.raises(InputError, match="no operator's words"):
        harvest(bag_with(tmp_path / "bag", [("chatter", "hello")]), tmp_path)
    with pytest.raises(InputError, match="as a bag"):
        harvest(tmp_path / "absent", tmp_path)


def test_a_bag_that_has_lost_its_metadata_is_read_from_all_its_files(tmp_path):
    bag = bag_with(tmp_path / "bag", [("operator/text", "send 3 to bed 4")])
    later = bag_with(tmp_path / "later", [("operator/text", "how full is the tank?")])
    for file in later.glob("later*"):
        file.rename(bag / file.name)
    (bag / "metadata.yaml").unlink()
    assert harvest(bag, tmp_path) == (2, 0)


def test_a_line_that_leans_on_the_dialog_is_kept_only_as_it_stands_alone(harness, tmp_path):
    lines = {
        "charge 7": "charge(target=7)",
        "same for 21": "none",
        "resume it": "resume(target=21)",
    }
    requests = []
    for text, calls in lines.items():
        harness.say(text, calls, id=text)
        requests.append(json.dumps({"id": text, "operator": "day", "text": text}))
    messages = [("operator/request", request) for request in requests]
    messages += [("operator/reply", reply.model_dump_json()) for reply in harness.replies]
    harvest(bag_with(tmp_path / "bag", messages), tmp_path)
    items = load_suite(str(tmp_path / "items.yaml"))
    assert [item.question for item in items] == ["charge 7", "resume OKS-21"]
