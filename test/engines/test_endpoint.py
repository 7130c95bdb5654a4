"""An endpoint arm against a server that misbehaves."""

import json
import time
from email.utils import formatdate
from threading import Barrier, Event

import pytest
from chat_server import hangs, says, sends
from lone_arms import QUESTION, answer, answers, outcome_of, served

from robot_eval.assistant.arm import Query
from robot_eval.calls import policy
from robot_eval.core.answers import Message
from robot_eval.core.settings import REFERENCE
from robot_eval.engines.endpoint.cut_prompts import fewest_tokens
from robot_eval.engines.model import Prompt

FINE = says("It ", "stops.")
WHOLE = {"choices": [{"message": {"content": "It stops."}, "finish_reason": "stop"}]}
THINKS_TO_THE_CAP = says({"reasoning_content": "Hmm"}, finish="length")


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(policy, "_FIRST_WAIT_S", 0.001)


def trickles(exchange):
    exchange.begin("It ")
    while exchange.lasts(0.02):
        exchange.add("")


def for_ever(status, opening, more):
    def reply(exchange):
        exchange.send(status, opening)
        while exchange.lasts(0):
            exchange.write(more)

    return reply


def fails_midway(exchange):
    exchange.begin("It ")
    exchange.event({"error": {"message": "out of memory"}})


def test_a_request_carries_the_arms_settings():
    endpoint = {"cap_field": "max_completion_tokens", "body": {"top_p": 0.5, "seed": None}}
    _, [request] = outcome_of(FINE, model="m", max_tokens=7, temperature=0.3, endpoint=endpoint)
    assert request.path == "/v1/chat/completions"
    assert QUESTION in request.body.pop("messages")[-1]["content"]
    assert request.body == {
        "model": "m",
        "max_completion_tokens": 7,
        "temperature": 0.3,
        "top_p": 0.5,
        "stream": True,
        "stream_options": {"include_usage": True},
    }


def test_a_reasoning_model_gets_24000_tokens():
    _, [request] = outcome_of(FINE, endpoint={"reasoning": True})
    assert request.body["max_tokens"] == 24_000


@pytest.mark.parametrize(
    "reply",
    [
        FINE,
        says({"content": [{"type": "text", "text": "It stops."}]}),
        sends(200, WHOLE, {"Content-Type": "application/json"}),
        sends(200, "\n" + json.dumps(WHOLE, indent=1), {"Content-Type": "text/plain"}),
        sends(200, f": ping\r\n\r\nevent: chunk\r\ndata:{json.dumps(WHOLE)}\r\n\r\n"),
        sends(200, f"data: {json.dumps(WHOLE)}", {"Content-Type": "application/json"}),
    ],
    ids=["stream", "parts", "json", "mislabelled json", "comments", "mislabelled stream"],
)
def test_every_dialect_gives_the_same_answer(reply):
    found, requests = outcome_of(reply)
    assert (found.outcome, found.response, len(requests)) == ("answered", "It stops.", 1)


def test_text_arrives_as_it_was_written():
    assert outcome_of(says("5 °C\u2028", "data: [DONE]"))[0].response == "5 °C\u2028data: [DONE]"


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        (sends(500, {"error": {"message": "boom"}}), "answered 500 (boom)"),
        (sends(502, "<html>\n Bad gateway</html>"), "answered 502 (<html> Bad gateway</html>)"),
        (sends(503), "answered 503 (Service Unavailable)"),
        (sends(429, headers={"Retry-After": "soon"}), "answered 429"),
        (sends(500, '{"error": "\\ud83d"}'), "answered 500"),
        (sends(500, "[" * 5000), "answered 500"),
        (for_ever(500, "", "x" * 9999), "answered 500"),
        (lambda exchange: None, "failed in the middle"),
        (lambda exchange: exchange.begin("It "), "broke off"),
        (sends(200, "data: ", {"Content-Length": "99"}), "failed in the middle"),
        (fails_midway, "out of memory"),
        (says("It ", finish="abort"), "abort"),
        (says("It ", finish="insufficient_system_resource"), "insufficient_system_resource"),
        (says("It ", finish=None), "no finish reason"),
        (says("It ", finish=""), "no finish reason"),
        (sends(200, {"choices": [{"message": {"content": "It "}}]}), "no finish reason"),
        (sends(200, "<html>Sign in</html>"), "no chat completion"),
        (sends(200, {"status": "up"}), "no chat completion"),
        (sends(200, b"data: \xff\x00{\n\n"), "no chat completion"),
        (says("It ", prompt_tokens=-5), "no chat completion"),
        (for_ever(200, "data: ", "x" * 999_999), "no chat completion"),
        (says(" \n"), "empty"),
    ],
)
def test_a_passing_failure_is_retried_and_traced(failure, cause):
    found, requests = outcome_of(failure, FINE)
    assert (found.outcome, found.response, len(requests)) == ("answered", "It stops.", 2)
    [retry] = found.trace.calls[0].retries
    assert cause in retry.cause
    assert found.model_dump_json()


@pytest.mark.parametrize(
    "error",
    [
        'data: {"error": "no memory", "error_type": "generation"}',
        'error: {"code": 500, "message": "no memory"}',
        "error: no memory",
        'event: error\ndata: {"message": "no memory"}',
        "event:error\r\ndata:no memory",
        'data: {"object": "error", "message": "no memory", "code": 500}',
        'data: {"type": "error", "message": "no memory"}',
        'data: {"detail": "no memory"}',
        'data: {"errors": [{"message": "no memory"}]}',
        'data: {"choices": [{"delta": {}, "error": {"message": "no memory"}}]}',
        '{"error": {"message": "no memory"}}',
    ],
)
def test_an_error_in_mid_stream_is_no_answer_though_the_stream_ends_well(error):
    def fails(exchange):
        exchange.begin("It ")
        exchange.write(f"{error}\n\n")
        exchange.event({"choices": [{"delta": {}, "finish_reason": "stop"}]})
        exchange.write("data: [DONE]\n\n")

    found, _ = outcome_of(fails, calls={"retries": 0})
    assert (found.outcome, found.response) == ("error", "")
    assert "no memory" in found.trace.error


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        *((says("It", finish=f), "answered") for f in ("eos_token", "stop_sequence", "STOP")),
        *((says("It", finish=f), "truncated") for f in ("max_tokens", "model_length")),
        (says("It", completion_tokens=3), "answered"),
        (says("It", completion_tokens=4), "truncated"),
        (says("It ", "st", "ops ", "at"), "truncated"),
        # The server ignored the cap.
        (says("It", completion_tokens=40), "answered"),
    ],
)
def test_a_reply_is_truncated_where_it_met_the_cap_whatever_the_server_calls_that(reply, outcome):
    assert outcome_of(reply, max_tokens=4)[0].outcome == outcome


@pytest.mark.parametrize(
    ("usage", "context", "outcome"),
    [
        ({"prompt_tokens": 1500}, 8192, "error"),
        ({"prompt_tokens": 2048}, None, "error"),
        ({"prompt_tokens": 2050}, None, "error"),
        ({"prompt_tokens": 2048}, 8192, "answered"),
        ({"prompt_tokens": 2100}, None, "answered"),
        ({"prompt_tokens": 9, "prompt_tokens_details": {"cached_tokens": 2100}}, None, "answered"),
        ({"prompt_tokens": 0}, None, "answered"),
    ],
)
def test_a_prompt_that_the_server_cut_gives_an_error_row(usage, context, outcome):
    with served(says("No.", **usage), endpoint={"context_tokens": context}) as (_, arm):
        found = answer(arm, "The tank holds water. " * 400)
    assert found.outcome == outcome
    assert ("cut the prompt" in (found.trace.error or "")) == (outcome == "error")


def test_no_document_has_fewer_tokens_than_are_expected_of_a_whole_prompt(chat):
    texts = [file.read_text() for file in (REFERENCE / "documents").iterdir()]
    for text in [*texts, f"| a |{' ' * 500}| b |\n|{'-' * 500}|"]:
        prompt = Prompt("question", text, (Message(role="user", content=text),))
        assert 0 < fewest_tokens(prompt) <= chat.count(text)


def test_retries_are_bounded_and_wait_ever_longer():
    found, requests = outcome_of(sends(500, "boom"), calls={"retries": 3})
    assert (found.outcome, found.response, len(requests)) == ("error", "", 4)
    assert "answered 500 (boom)" in found.trace.error
    waits = [retry.wait_s for retry in found.trace.calls[0].retries]
    assert 0 < waits[0] < waits[1] < waits[2]


@pytest.mark.parametrize("status", [307, 400, 401, 404, 422, 501])
def test_a_lasting_failure_is_not_retried(status):
    found, requests = outcome_of(sends(status, {"detail": "No."}, {"Location": "/v2"}), FINE)
    assert (found.outcome, len(requests)) == ("error", 1)
    assert f"answered {status} (No.)" in found.trace.error


def test_a_server_that_has_gone_gives_an_error_row():
    with served(FINE) as (server, arm):
        server.shutdown()
        server.server_close()
        found = answer(arm)
    assert found.outcome == "error"
    assert "cannot be reached" in found.trace.error


@pytest.mark.parametrize("as_date", [False, True])
def test_no_retry_comes_before_retry_after(as_date):
    times = []

    def busy(exchange):
        times.append(int(time.time() + 1.3) if as_date else time.time() + 0.3)
        header = formatdate(times[0], usegmt=True) if as_date else "0.3"
        exchange.send(429, headers={"Retry-After": header})

    found, _ = outcome_of(busy, lambda exchange: (times.append(time.time()), FINE(exchange)))
    assert found.outcome == "answered"
    assert times[1] >= times[0] - 0.01


def test_calls_that_are_refused_together_wait_together():
    together = Barrier(8, timeout=30)

    def busy(exchange):
        together.wait()
        exchange.send(429, headers={"Retry-After": "1"})

    settings = {"endpoint": {"concurrency": 8}, "calls": {"deadline_s": 6}}
    with served(*[busy] * 8, FINE, **settings) as (_, arm):
        assert {found.outcome for found in answers(arm, [QUESTION] * 8)} == {"answered"}


def test_a_wait_past_the_deadline_is_not_begun():
    busy = sends(429, headers={"Retry-After": "3600"})
    found, requests = outcome_of(busy, FINE, run_limits={"seconds": 1000})
    assert (found.outcome, len(requests)) == ("timeout", 1)
    assert "a wait of 3600 s would pass calls.deadline_s (300 s)" in found.trace.error


@pytest.mark.parametrize("stall", [hangs, trickles])
def test_a_stalled_attempt_gives_way_to_the_next(stall):
    found, _ = outcome_of(stall, FINE, calls={"attempt_s": 0.5, "retries": 20})
    assert (found.outcome, found.response) == ("answered", "It stops.")
    assert "calls.attempt_s (0.5 s)" in found.trace.calls[0].retries[0].cause


@pytest.mark.parametrize("stall", [hangs, trickles, for_ever(200, "", ": ping\n\n" * 99)])
def test_the_deadline_holds_across_retries_and_leaves_a_clean_row(stall):
    found, requests = outcome_of(stall, calls={"deadline_s": 0.5, "attempt_s": 0.2, "retries": 20})
    assert (found.outcome, found.response) == ("timeout", "")
    assert found.trace.error.endswith("within calls.deadline_s (0.5 s).")
    assert len(requests) <= 3


def test_a_hung_call_costs_no_other_its_answer():
    def reply(exchange):
        (hangs if "hang" in exchange.prompt else FINE)(exchange)

    with served(reply, calls={"deadline_s": 1}, endpoint={"concurrency": 1}) as (_, arm):
        found = answers(arm, ["hang?", QUESTION])
    assert [each.outcome for each in found] == ["timeout", "answered"]


def test_an_endless_reply_is_cut_off_as_truncated():
    more = 'data: {"choices": [{"delta": {"content": "and on "}}]}\n\n'
    found, requests = outcome_of(for_ever(200, "", more), max_tokens=10)
    assert (found.outcome, len(requests)) == ("truncated", 1)
    assert found.trace.calls[0].output_tokens == 10


def test_an_empty_reply_is_asked_for_again_with_another_seed():
    found, requests = outcome_of(says(), calls={"retries": 2})
    assert (found.outcome, found.response) == ("empty", "")
    assert len({request.body["seed"] for request in requests}) == len(requests) == 3


def test_a_reply_cut_at_the_cap_is_kept_as_truncated():
    found, requests = outcome_of(says("It ", finish="length"))
    assert (found.outcome, found.response, len(requests)) == ("truncated", "It", 1)


@pytest.mark.parametrize(
    ("silence", "caps"), [(says(finish="length"), [96, 384]), (THINKS_TO_THE_CAP, [96, 24_000])]
)
def test_an_empty_reply_at_the_cap_is_retried_with_a_higher_one(silence, caps):
    found, requests = outcome_of(silence, FINE)
    assert found.outcome == "answered"
    assert [request.body["max_tokens"] for request in requests] == caps
    assert "max_tokens" in found.trace.calls[0].retries[0].cause


@pytest.mark.parametrize(
    "bound",
    [
        {"draw_limits": {"tokens": 1000}},
        {"run_limits": {"tokens": 1000}},
        {"draw_limits": {"cost": 0.0007}, "price": {"input": 0.7, "output": 0.7}},
        {"endpoint": {"context_tokens": 1000}},
    ],
)
def test_the_cap_rises_only_as_far_as_there_is_room_and_the_row_says_truncated(bound):
    def thinks(exchange):
        cap = exchange.body["max_tokens"]
        exchange.say({"reasoning": "Hmm"}, finish="length", completion_tokens=cap)

    found, [first, second] = outcome_of(thinks, **bound)
    assert (found.outcome, found.response) == ("truncated", "")
    assert first.body["max_tokens"] < second.body["max_tokens"] < 1000
    assert "endpoint" in bound or found.trace.calls[0].tokens <= 1000


@pytest.mark.parametrize(
    "deltas",
    [
        [{"reasoning_content": "Let me see."}, "It stops."],
        [{"reasoning": "Let me see.", "content": None}, "It stops."],
        ["<think>", "Let me see.", "</think>", "\n\nIt stops."],
        ["Let me see.</think>It stops."],
        ["<thought>Let me see.</thought>It stops."],
        ["[THINK]Let me see.[/THINK]", "It stops."],
        [{"content": [{"type": "thinking", "thinking": [{"text": "Let me see."}]}]}, "It stops."],
    ],
)
def test_reasoning_is_kept_apart_from_the_answer(deltas):
    shown = []
    with served(says(*deltas)) as (_, arm):
        found = answer(arm, Query(QUESTION, on_text=shown.append))
    assert (found.response, found.trace.calls[0].reasoning) == ("It stops.", "Let me see.")
    assert set(shown) <= {"", "It stops."}


@pytest.mark.parametrize(
    ("reply", "response"),
    [
        (says("Hmm, it stops, I", finish="length"), ""),
        (says("Hmm.</think>It", finish="length"), "It"),
        (says({"reasoning": "Hmm."}, "It", finish="length"), "It"),
        (says("It", finish="length", completion_tokens_details={"reasoning_tokens": 9}), "It"),
        (says("It"), "It"),
    ],
)
def test_reasoning_that_the_template_opened_and_the_cap_cut_off_is_no_answer(reply, response):
    assert outcome_of(reply, endpoint={"reasoning": True})[0].response == response


def test_a_template_that_was_seen_to_open_the_reasoning_is_remembered():
    with served(says("Hmm.</think>Yes."), says("Hmm, it stops", finish="length")) as (_, arm):
        assert [answer(arm).response for _ in range(2)] == ["Yes.", ""]


@pytest.mark.parametrize(
    ("refusal", "why"),
    [(says({"refusal": "I won't."}), "I won't."), (says(finish="content_filter"), "filter")],
)
def test_a_refusal_is_traced_and_not_retried(refusal, why):
    found, requests = outcome_of(refusal, FINE)
    assert (found.outcome, found.trace.calls[0].finish, len(requests)) == ("empty", "refusal", 1)
    assert why in found.trace.error


def test_requests_run_side_by_side_up_to_the_concurrency():
    together, running, counts = Barrier(3, timeout=30), set(), []

    def reply(exchange):
        running.add(exchange)
        counts.append(len(running))
        together.wait()
        running.remove(exchange)
        exchange.say(exchange.prompt)

    with served(reply, endpoint={"concurrency": 3}) as (_, arm):
        found = answers(arm, [f"Why {n}?" for n in range(9)])
    assert [each.response for each in found] == [f"Question: Why {n}?" for n in range(9)]
    assert max(counts) == 3


def test_an_interrupt_leaves_no_row_and_the_arm_can_go_on():
    interrupt = Event()
    with served(lambda exchange: (interrupt.set(), hangs(exchange)), FINE) as (_, arm):
        assert not list(arm.answer([Query(QUESTION)], interrupt))
        assert answer(arm).outcome == "answered"
