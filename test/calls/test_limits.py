"""Limits on a draw and on the run, and the trace that accounts for them."""

import pytest
from chat_server import hangs, says, scripted_server, sends
from lone_arms import QUESTION, answer, answers, manual_in, opened, outcome_of, reads_parts, served

PRICE = {"input": 2.0, "output": 10.0}
CAPS = pytest.mark.parametrize(("cap", "most"), [("calls", 5), ("tokens", 700), ("cost", 0.003)])
AT_ONCE = pytest.mark.parametrize("concurrency", [1, 8])


def reading(parts, *script, **values):
    return outcome_of(*script, library=manual_in(parts), arms=["map_reduce"], **values)


def spent(found):
    calls = [call for each in found for call in each.trace.calls]
    return {
        "calls": sum(1 + len(call.retries) for call in calls),
        "tokens": sum(call.tokens for call in calls),
        "cost": sum(call.cost for call in calls),
    }


def uses_all_it_may(exchange):
    exchange.say("Yes.", completion_tokens=exchange.body["max_tokens"])


@CAPS
@AT_ONCE
def test_a_draw_stops_within_its_limit_and_keeps_what_it_found(cap, most, concurrency):
    settings = {"draw_limits": {cap: most}, "endpoint": {"concurrency": concurrency}}
    found, requests = reading(20, reads_parts, price=PRICE, **settings)
    assert found.outcome == "budget_stop"
    assert found.trace.error == f"Stopped by draw_limits.{cap} ({most})."
    assert most / 2 < spent([found])[cap] <= most
    assert found.response.splitlines() == [f"Fact {n}." for n in range(len(requests))]


@CAPS
@AT_ONCE
def test_the_arms_of_a_run_share_its_limit(cap, most, concurrency):
    with scripted_server(uses_all_it_may) as server:
        endpoint = {"url": server.url, "concurrency": concurrency}
        settings = {"endpoint": endpoint, "price": PRICE, "run_limits": {cap: most}}
        with opened(arms=["a", "b"], own_arms={"a": {}, "b": {}}, **settings) as arms:
            found = [answer(arms["a"]), *answers(arms["b"], [QUESTION] * 9)]
    assert most / 2 < spent(found)[cap] <= most
    stopped = [each for each in found if each.outcome != "truncated"]
    assert len(stopped) == 10 - len(server.requests)
    assert {(each.outcome, each.trace.error) for each in stopped} == {
        ("budget_stop", f"Stopped by run_limits.{cap} ({most}).")
    }


def test_room_that_a_call_did_not_use_goes_to_the_next():
    frugal = says("Yes.", prompt_tokens=5, completion_tokens=1)
    with served(frugal, run_limits={"tokens": 300}) as (_, arm):
        assert {each.outcome for each in answers(arm, [QUESTION] * 9)} == {"answered"}


def test_each_draw_has_a_limit_of_its_own():
    with served(says("Yes."), draw_limits={"calls": 1}) as (_, arm):
        assert {each.outcome for each in answers(arm, [QUESTION] * 3)} == {"answered"}


def test_a_retry_counts_as_a_call():
    found, requests = outcome_of(says(), draw_limits={"calls": 2})
    assert (found.outcome, len(requests)) == ("budget_stop", 2)


def test_without_room_for_one_call_nothing_is_asked():
    found, requests = outcome_of(says("Yes."), draw_limits={"tokens": 96})
    assert (found.outcome, found.trace.calls, requests) == ("budget_stop", (), [])


def test_a_stopped_merge_keeps_the_findings():
    found, _ = reading(3, reads_parts, draw_limits={"calls": 3})
    assert (found.outcome, found.response) == ("budget_stop", "Fact 0.\nFact 1.\nFact 2.")
    assert reading(3, reads_parts, draw_limits={"calls": 4})[0].response == "Merged."


@pytest.mark.parametrize("limits", ["draw_limits", "run_limits"])
def test_a_limit_on_time_ends_the_running_call_and_starts_no_other(limits):
    settings = {limits: {"seconds": 1}, "endpoint": {"concurrency": 1}}
    found, requests = reading(9, reads_parts, hangs, **settings)
    assert (found.outcome, found.response, len(requests)) == ("budget_stop", "Fact 0.", 2)
    assert found.trace.error == f"Stopped by {limits}.seconds (1)."


def test_a_wait_past_a_limit_on_time_is_a_budget_stop():
    busy = sends(429, headers={"Retry-After": "100"})
    found, requests = outcome_of(busy, run_limits={"seconds": 50})
    assert (found.outcome, len(requests)) == ("budget_stop", 1)


def test_a_failed_draw_asks_for_no_more():
    found, requests = reading(9, sends(400), reads_parts, endpoint={"concurrency": 1})
    assert (found.outcome, found.response, len(requests)) == ("error", "", 1)


def test_the_trace_holds_every_call_as_it_was_made():
    silent = says(prompt_tokens=60, completion_tokens=1)
    found, requests = reading(2, silent, reads_parts, price=PRICE, endpoint={"concurrency": 1})
    first, second, merge = calls = found.trace.calls
    assert [[message.model_dump() for message in call.messages] for call in calls] == [
        request.body["messages"] for request in requests[1:]
    ]
    assert [passage.text for passage in second.passages] == ["Part 1 is here."]
    assert [passage.text for passage in merge.passages] == ["Fact 0.", "Fact 1."]
    assert (merge.output, merge.finish, merge.max_tokens) == ("Merged.", "stop", 96)
    assert (merge.prompt_tokens, merge.output_tokens, first.tokens) == (60, 10, 131)
    assert first.cost == pytest.approx((120 * 2 + 11 * 10) / 1e6)
    assert [len(call.retries) for call in calls] == [1, 0, 0]
    assert all(call.total_ms > 0 and call.first_token_ms > 0 for call in calls)
