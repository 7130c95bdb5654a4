import html
import os
import re
from urllib.parse import quote

import pytest
from chat_server import says, scripted_server, sends
from lone_arms import QUESTION, answer, opened, outcome_of, served

from robot_eval.assistant.arm import Query
from robot_eval.core.errors import InputError
from robot_eval.core.settings import Settings
from robot_eval.engines.endpoint.key import Key

KEY = "made/up+key&0123456789abcdefghij"


@pytest.fixture(autouse=True)
def _key(monkeypatch):
    monkeypatch.setenv("ROBOT_EVAL_API_KEY", KEY)


def test_the_key_comes_from_the_variable_that_the_arm_names(monkeypatch):
    monkeypatch.setenv("OTHER_KEY", "other\n")
    for endpoint, key in (({}, KEY), ({"key_variable": "OTHER_KEY"}, "other")):
        _, [request] = outcome_of(says("Yes."), endpoint=endpoint)
        assert request.headers["Authorization"] == f"Bearer {key}"


@pytest.mark.parametrize("value", ["", "made up\nkey"])
def test_an_unusable_key_is_refused_unquoted(monkeypatch, value):
    monkeypatch.setenv("OTHER_KEY", value)
    with pytest.raises(InputError, match="OTHER_KEY") as refused:
        outcome_of(says("Yes."), endpoint={"key_variable": "OTHER_KEY"})
    assert "made up" not in str(refused.value)


@pytest.mark.parametrize(
    "echo",
    [
        sends(401, {"error": {"message": f"Wrong key {KEY}"}}),
        sends(401, f"Wrong key {KEY[:-3]}..."),
        sends(400, f"<p>{html.escape(KEY)}</p>"),
        sends(400, f"/login?key={quote(KEY, safe='')}"),
        sends(400, "Got " + KEY.replace("/", "\\/")),
        says(*KEY),
        says(*KEY[:-1], finish="length"),
        says({"reasoning": KEY}, {"refusal": KEY}),
    ],
)
def test_an_echoed_key_is_hidden_in_the_row_and_while_it_streams(echo):
    shown = []
    with served(echo) as (_, arm):
        row = answer(arm, Query(QUESTION, on_text=shown.append)).model_dump_json()
    assert "[key]" in row
    assert "0123456789" not in row + "".join(shown)


def test_a_placeholder_stays_an_ordinary_word(monkeypatch):
    monkeypatch.setenv("ROBOT_EVAL_API_KEY", "EMPTY")
    assert outcome_of(says("It is EMPTY."))[0].response == "It is EMPTY."


@pytest.mark.parametrize("variable", ["ROBOT_EVAL_API_KEY", "ROBOT_EVAL_JUDGE_KEY"])
@pytest.mark.parametrize(
    ("url", "is_sent"),
    [
        ("http://robot.invalid:8080/v1", False),
        ("http://192.0.2.7/v1", False),
        ("http://localhost.invalid/v1", False),
        ("http://127.0.0.1.invalid/v1", False),
        ("https://robot.invalid/v1", True),
        ("http://localhost:8080/v1", True),
        ("http://[::1]:8080/v1", True),
    ],
)
def test_a_default_key_never_crosses_a_network_in_clear(monkeypatch, variable, url, is_sent):
    """Only the headers are made. Nothing is sent."""
    monkeypatch.setenv(variable, KEY)
    monkeypatch.setenv("OURS", KEY)
    key = Key(url, variable)
    assert (bool(key.headers), "plain http" in key.advice) == (is_sent, not is_sent)
    assert Key(url, "OURS").headers


def test_a_local_request_passes_no_proxy(monkeypatch):
    with scripted_server(says("Proxy.")) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "")
        assert outcome_of(says("Yes."))[0].response == "Yes."


@pytest.mark.parametrize(
    ("shared", "message"),
    [
        ({}, "ROBOT_EVAL_API_KEY would go to"),
        ({"key_variable": "OURS"}, "OURS would go to"),
        ({"key_variable": None, "body": {"api_key": "made-up-0001"}}, "endpoint.body would go to"),
    ],
)
def test_a_second_server_inherits_no_secret(monkeypatch, shared, message):
    monkeypatch.setenv("OURS", "made-up-0002")
    asked = []
    pages = {"/v1/models": asked.append}
    with scripted_server(pages=pages) as one, scripted_server(pages=pages) as two:
        own = {"other": {"endpoint": {"url": two.url}}}
        settings = {"endpoint": {"url": one.url, **shared}, "own_arms": own, "arms": ["other"]}
        with pytest.raises(InputError, match=message), opened(**settings):
            pass
    assert not asked


def test_a_second_server_can_go_without_a_key():
    with scripted_server(says("Yes.")) as one, scripted_server(says("Yes.")) as two:
        own = {"other": {"endpoint": {"url": two.url, "key_variable": None}}}
        with opened(endpoint={"url": one.url}, own_arms=own, arms=["base", "other"]) as arms:
            assert [answer(arm).response for arm in arms.values()] == ["Yes.", "Yes."]
    keys = [server.requests[0].headers["Authorization"] for server in (one, two)]
    assert keys == [f"Bearer {KEY}", None]


@pytest.mark.parametrize(
    "body",
    [
        {"api_key": "made-up-0001"},
        {"auth": {"user": "made-up-0001"}},
        {"extra_headers": {"X-Team": "made-up-0001"}},
        {"licence": ["made-up-0001-a1b2c3d4e5f6a7b8"]},
    ],
)
def test_a_secret_in_the_body_reaches_its_server_and_no_copy_of_the_settings(body):
    body = body | {"reasoning_effort": "low"}
    settings = Settings(endpoint={"body": body})
    stored = settings.model_dump_json()
    assert "made-up" not in stored
    assert settings.endpoint.body["reasoning_effort"] == "low"

    def quotes(exchange):
        exchange.send(400, str([exchange.body[name] for name in body]))

    endpoint = {"body": Settings.model_validate_json(stored).endpoint.body}
    found, [request] = outcome_of(quotes, endpoint=endpoint)
    assert request.body.items() >= body.items()
    assert "made-up" not in found.model_dump_json()

    [variable] = re.findall(r"ROBOT_EVAL_\w+_SECRET", stored)
    del os.environ[variable]
    with pytest.raises(InputError, match=f"{variable} is not set.*body.{next(iter(body))}"):
        outcome_of(quotes, endpoint=endpoint)
