import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from chat_server import hangs, says, scripted_server, sends
from lone_arms import QUESTION, answer, manual_in, opened, reads_parts

from robot_eval.assistant.arm import Query
from robot_eval.core.errors import InputError
from robot_eval.core.validation import merged

FIRST = Query(QUESTION, seed=1, draw=0)


def counts(exchange):
    exchange.say(f"Reply {len(exchange.server.requests)}.")


@pytest.fixture
def ask(tmp_path):
    """Each answer comes from a run of its own."""

    def ask(server, query=FIRST, **changes):
        settings = {"cache": tmp_path, "reuse_replies": True, "endpoint": {"url": server.url}}
        with opened(**merged(settings, changes)) as arms:
            return answer(*arms.values(), query)

    return ask


def test_a_stored_reply_takes_no_request_no_time_and_no_money(ask):
    with scripted_server(says(), counts) as server:
        made, stored = (ask(server, price={"input": 1, "output": 1}) for _ in range(2))
    assert made.response == stored.response == "Reply 2."
    [made], [stored] = made.trace.calls, stored.trace.calls
    assert (made.stored, stored.stored) == (False, True)
    assert (stored.messages, stored.retries) == (made.messages, ())
    assert stored.cost == stored.total_ms == stored.first_token_ms == stored.decode_ms == 0


@pytest.mark.parametrize(
    "change",
    [
        {"query": replace(FIRST, draw=1)},
        {"query": replace(FIRST, seed=2)},
        {"query": replace(FIRST, text="Why?")},
        {"model": "another"},
        {"arms": ["lora"], "endpoint": {"adapter": "tuned"}},
        {"temperature": 0.5},
        {"max_tokens": 50},
        {"endpoint": {"body": {"top_p": 0.5}}},
        {"reuse_replies": False},
    ],
    ids=str,
)
def test_anything_that_could_change_the_reply_is_a_miss(ask, change):
    with scripted_server(counts) as server:
        replies = [ask(server, **changes).response for changes in ({}, change, {})]
    assert replies == ["Reply 1.", "Reply 2.", "Reply 1."]


def test_another_server_is_a_miss(ask):
    with scripted_server(says("One.")) as one, scripted_server(says("Two.")) as two:
        assert [ask(one).response, ask(two).response] == ["One.", "Two."]


def test_a_timed_request_neither_reads_nor_fills_the_cache(ask):
    timed = replace(FIRST, draw=None)
    with scripted_server(counts) as server:
        replies = [ask(server, query).response for query in (timed, FIRST, timed, FIRST)]
    assert replies == ["Reply 1.", "Reply 2.", "Reply 3.", "Reply 2."]


@pytest.mark.parametrize(
    "failure",
    [
        sends(500),
        says(),
        says(finish="length"),
        says("Half", finish="content_filter"),
        lambda exchange: exchange.begin("Half"),
        lambda exchange: (exchange.begin("Half"), hangs(exchange)),
    ],
)
def test_a_failure_is_never_stored(ask, failure):
    with scripted_server(failure) as server:
        assert ask(server, calls={"retries": 0, "deadline_s": 0.5}).outcome != "answered"
        server.script = (says("Fresh."),)
        assert ask(server).response == "Fresh."


def test_a_reply_that_a_small_budget_cut_short_is_not_served_under_a_larger(ask):
    with scripted_server(says(finish="length"), says("Half", finish="length"), counts) as server:
        assert ask(server, draw_limits={"tokens": 400}).outcome == "truncated"
        assert ask(server).response == "Reply 3."


def test_stored_replies_count_against_the_draws_limits_and_not_the_runs(ask):
    reading = {"library": manual_in(6), "arms": ["map_reduce"]}
    with scripted_server(reads_parts) as server:
        ask(server, **reading)
        free = ask(server, run_limits={"calls": 0}, **reading)
        stopped = ask(server, draw_limits={"calls": 2}, **reading)
    assert (free.response, len(server.requests)) == ("Merged.", 7)
    assert (stopped.outcome, stopped.response) == ("budget_stop", "Fact 0.\nFact 1.")


def test_a_damaged_entry_is_a_miss(ask, tmp_path):
    with scripted_server(counts) as server:
        ask(server)
        with closing(sqlite3.connect(tmp_path / "replies.sqlite")) as database, database:
            database.execute("UPDATE replies SET call = '{'")
        assert ask(server).response == "Reply 2."


def test_a_damaged_file_is_named_with_the_fix(ask, tmp_path):
    (tmp_path / "replies.sqlite").write_text("junk" * 99)
    with scripted_server(counts) as server, pytest.raises(InputError, match="Delete it"):
        ask(server)
