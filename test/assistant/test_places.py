"""Orders reach no live assistant under another name. Each refusal comes before any request."""

import pytest

from robot_eval.assistant.judge import open_judge
from robot_eval.assistant.places import check_places
from robot_eval.assistant.plan import plan_arms
from robot_eval.core.errors import InputError
from robot_eval.core.settings import Settings
from robot_eval.engines.store import Store

URL = "http://localhost:8080/v1"
BARE = {"endpoint": {"url": URL}, "system_prompt": "none"}
SERVICE = {"ros": {"service": "/ask", "type": "a/srv/Ask"}}
ACTION = {"ros": {"action": "/ask", "type": "a/action/Ask"}}
ORDERS = {"takes_orders": True}


def topics(reply):
    return {"ros": {"request_topic": "/ask", "reply_topic": reply}}


def config(live, other, **more):
    return Settings.model_validate({"own_arms": {"live": live, "other": other}} | more)


@pytest.mark.parametrize(
    ("live", "other", "more"),
    [
        (BARE, {"endpoint": {"url": URL}}, {}),
        (BARE, {"endpoint": {"url": "http://127.0.0.1:8080"}, "takes_orders": False}, {}),
        (BARE, {}, {"endpoint": {"url": URL}, "arms": ["base"]}),
        (BARE, {}, {"judge": URL}),
        (BARE, {"endpoint": {"url": URL}}, {"judge": "other", "arms": ["live"]}),
        (topics("/old"), topics("/new") | ORDERS, {}),
        (SERVICE, SERVICE | ORDERS, {}),
        (ACTION, ACTION | ORDERS, {}),
    ],
)
def test_a_shared_place_is_refused_until_it_is_said_to_be_safe(live, other, more):
    with pytest.raises(InputError, match=r"live may be live.* own_arms\.live\.takes_orders"):
        check_places(config(live, other, **more))
    check_places(config(live | ORDERS, other, **more))


@pytest.mark.parametrize(
    ("live", "other"),
    [
        (BARE, BARE),
        (BARE, {"endpoint": {"url": "http://localhost:8081/v1"}}),
        (BARE, {"endpoint": {"url": URL}, "function": "own.py:answer"}),
        (topics("/reply"), SERVICE | ORDERS),
    ],
)
def test_other_places_and_arms_that_both_withhold_are_fine(live, other):
    check_places(config(live, other))


def test_planning_and_a_judge_alone_both_check(tmp_path, monkeypatch):
    monkeypatch.setattr("robot_eval.assistant.plan.open_kinds", None)
    settings = config(BARE, {}, judge=URL)
    for begin in (open_judge, lambda its: plan_arms(its, Store(tmp_path))):
        with pytest.raises(InputError, match="the judge would send orders"):
            begin(settings)
