import pytest
from rosbags.rosbag2 import Reader

from robot_eval.storage.bag import write_bag
from robot_eval.storage.journal import Entry


@pytest.mark.parametrize("storage", ["sqlite3", "mcap"])
def test_a_played_summary_is_latched_and_a_played_command_is_not(tmp_path, storage):
    sent = {"summary": "{}", "metrics/base/correct": 0.5, "commands": "{}", "presence": "{}"}
    entries = [Entry(1, "/site", topic, data) for topic, data in sent.items()]
    write_bag(entries, tmp_path / "bag", storage)
    with Reader(tmp_path / "bag") as reader:
        offered = {one.topic: one.ext.offered_qos_profiles for one in reader.connections}
    assert {topic: qos.durability.name for topic, [qos] in offered.items()} == {
        "/site/summary": "TRANSIENT_LOCAL",
        "/site/metrics/base/correct": "TRANSIENT_LOCAL",
        "/site/recorded/commands": "VOLATILE",
        "/site/presence": "VOLATILE",
    }
