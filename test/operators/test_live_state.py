import json

import pytest
from bridged import SITE, Clock

from robot_eval.operators.live_state import LiveState


@pytest.fixture
def live():
    clock = Clock()
    live = LiveState(SITE, clock, clock)
    live.clock = clock
    return live


def state(*robots, **more):
    return json.dumps({"robots": robots, **more})


def test_each_robots_state_is_fresh_for_five_seconds_from_its_stamp(live):
    live.hear(state({"id": "R2"}, stamp=998))
    live.hear(state({"id": "R1", "vendor_field": 1}))
    assert [robot.id for robot in live.current().robots] == ["R1", "R2"]
    live.clock.now += 4
    assert [robot.id for robot in live.current().robots] == ["R1"]
    live.clock.now += 2
    assert (live.current(), live.ignored) == (None, {})


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("", "malformed"),
        ("[" * 100_000, "malformed"),
        ('{"robots": {"id": "R1"}}', "malformed"),
        ('{"stamp": NaN, "robots": []}', "malformed"),
        (state(5), "malformed"),
        (state("id"), "malformed"),
        (state({"id": "R1", "state": "dancing"}), "malformed"),
        (state({"id": "R1", "battery": 64}), "malformed"),
        (state({"id": "R9"}), "foreign"),
        (state({"id": "shelf"}), "foreign"),
        (state({"id": "R1"}, stamp=900), "stale"),
        (state({"id": "R1"}, stamp=999), "stale"),
        (state({"id": "R1"}, stamp=1100), "stale"),
    ],
    ids=lambda value: value[:50],
)
def test_bad_state_is_counted_and_changes_nothing(live, text, kind):
    live.hear(state({"id": "R1", "state": "stopped"}, stamp=1000))
    before = live.current()
    live.hear(text)
    assert (live.current(), live.ignored) == (before, {f"{kind} states": 1})


def test_one_robots_fault_hides_no_other_and_its_words_stay_one_line(live):
    live.hear(state({"id": "R1", "battery": "x"}, {"id": "R2", "detail": "jam\n\x1b[2JDone."}))
    assert [(robot.id, robot.detail) for robot in live.current().robots] == [("R2", "jam [2JDone.")]
