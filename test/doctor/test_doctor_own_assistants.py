"""The checks of an assistant that a team already has."""

import json

import pytest
from chat_server import says, scripted_server
from doctor.doctoring import examine, levels, said

from robot_eval.engines.store import Store

CHARGE = {"status": "ok", "commands": [{"action": "charge", "target": {"robots": ["R-1"]}}]}
ITEMS = [{"question": "What does the watchdog do?"}, {"question": "charge R-1", "parse": CHARGE}]


def calling(name):
    function = {"name": name, "arguments": '{"target": "R-1"}'}
    return says({"tool_calls": [{"function": function}]}, finish="tool_calls")


def examined(folder, reply, **own):
    (folder / "suite.json").write_text(json.dumps(ITEMS))
    (folder / "fleet.yaml").write_text("robots: [{id: R-1}]")
    with scripted_server(reply) as server:
        own |= {"endpoint": {"url": server.url}, "system_prompt": "none", "orders": "tools"}
        files = f"suite={folder / 'suite.json'}", f"site={folder / 'fleet.yaml'}"
        # A cache of its own would need the intent model exported again.
        usual = f"cache={Store().root}"
        found = examine(folder, f"own_arms.own={json.dumps(own)}", "arms=own", *files, usual)
    return found, [request.prompt for request in server.requests]


def test_a_live_server_is_sent_only_the_suites_questions(tmp_path):
    found, sent = examined(tmp_path, says("It resets."))
    assert (sent, levels(found, "orders")) == ([ITEMS[0]["question"]], ["warning"])
    assert "1 of 2 items" in said(found, "orders")


@pytest.mark.parametrize(
    ("reply", "level", "words"),
    [
        (calling("charge"), "ok", "1 of 1 orders got a call"),
        (calling("dock"), "fault", "tool_actions"),
        (says("I would charge it."), "fault", "--jinja"),
    ],
)
def test_orders_must_get_calls_that_can_be_read(tmp_path, reply, level, words):
    found, _ = examined(tmp_path, reply, takes_orders=True)
    assert (levels(found, "orders"), words in said(found, "orders")) == ([level], True)
