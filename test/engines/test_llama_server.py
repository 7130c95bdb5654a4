"""Arms stay apart on a real llama-server. docs/results.md says how to run this."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx
import pytest
from lone_arms import answer, opened
from tiny_gguf import save_gguf_adapter, save_gguf_model, save_scripted_gguf

from robot_eval.engines.endpoint.survey import plan_endpoint
from robot_eval.engines.store import Store

BINARY = os.environ.get("LLAMA_SERVER") or shutil.which("llama-server")
MODEL, ADAPTER = "base.gguf", "tuned.gguf"
ASKED = "You help operators.", "What does the watchdog of a warehouse robot do?"
# Shares so little with the other that the server shelves that one's state, to fetch it back later.
UNRELATED = "Be brief", "Name a colour."

pytestmark = pytest.mark.skipif(not BINARY, reason="llama-server is not on PATH.")


@pytest.fixture(scope="module")
def weights(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gguf")
    save_gguf_model(folder / MODEL)
    save_gguf_adapter(folder / ADAPTER)
    return folder


@contextmanager
def llama_server(weights, *options):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [BINARY, "-m", MODEL, "--host", "127.0.0.1", "--port", str(port), "-c", "1024"]
    # With one slot, every request meets the state that the last one left.
    command += ["--parallel", "1", "--threads", "1", "--no-warmup", *options]
    with subprocess.Popen(command, cwd=weights) as server:
        try:
            url, deadline = f"http://127.0.0.1:{port}/v1", time.monotonic() + 300
            while not is_up(url):
                assert server.poll() is None
                assert time.monotonic() < deadline
                time.sleep(0.1)
            yield url
        finally:
            server.kill()


def is_up(url):
    with suppress(httpx.HTTPError):
        return httpx.get(f"{url}/health").is_success
    return False


def arms_at(url, *names, **endpoint):
    endpoint = {"url": url, "adapter": ADAPTER, **endpoint}
    return opened(arms=names, max_tokens=4, endpoint=endpoint)


def first_logprob(url, texts, **body):
    """A leak often leaves the words as they were, but never their odds."""
    messages = [{"role": "system", "content": texts[0]}, {"role": "user", "content": texts[1]}]
    body |= {"messages": messages, "max_tokens": 1, "temperature": 0, "logprobs": True}
    reply = httpx.post(f"{url}/chat/completions", json=body, timeout=300).json()
    return reply["choices"][0]["logprobs"]["content"][0]["logprob"]


@pytest.fixture(scope="module")
def alone(weights):
    """From a server with that arm's weights alone, whose own defaults decide on the adapter."""
    logprobs, replies = {}, {}
    for name, options in (("base", []), ("lora", ["--lora", ADAPTER])):
        with (
            llama_server(weights, *options) as url,
            arms_at(url, name, body={"lora": None}) as arms,
        ):
            logprobs[name], replies[name] = first_logprob(url, ASKED), answer(arms[name]).response
    assert abs(logprobs["base"] - logprobs["lora"]) > 0.01
    assert replies["base"] != replies["lora"]
    return logprobs, replies


@pytest.fixture(scope="module")
def shared(weights):
    with llama_server(weights, "--lora", ADAPTER) as url, arms_at(url, "base", "lora") as arms:
        yield url, arms


def test_arms_that_take_turns_answer_as_they_do_alone(alone, shared):
    turns = ["lora", "base", "lora"]
    assert [answer(shared[1][name]).response for name in turns] == [alone[1][n] for n in turns]


@pytest.mark.parametrize(("before", "name"), [("lora", "base"), ("base", "lora")])
def test_no_arm_inherits_the_state_of_another(alone, shared, before, name):
    url, arms = shared
    body = {n: plan_endpoint(url, arm.prompter.settings, Store()).body for n, arm in arms.items()}
    first_logprob(url, ASKED, **body[before])
    first_logprob(url, UNRELATED, **body[name])
    assert first_logprob(url, ASKED, **body[name]) == pytest.approx(alone[0][name], abs=0.001)


def test_the_servers_streamed_and_parallel_tool_calls_are_read(tmp_path):
    pieces = [
        "none",
        '\n<tool_call>\n{"name": "navigate", "arguments": {"target": ["OKS-42"], ',
        '"destination": "rack_2"}}\n</tool_call>',
        '\n<tool_call>\n{"name": "set_speed", "arguments": {"target": ["OKS-07"], ',
        '"speed_mps": 9.5}}\n</tool_call>',
    ]
    save_scripted_gguf(tmp_path / MODEL, pieces)
    with llama_server(tmp_path, "--jinja", "-c", "8192") as url:
        own = {"orders": "tools", "system_prompt": "none", "takes_orders": True}
        own["endpoint"] = {"url": url, "body": {"parallel_tool_calls": True}}
        with opened(arms=["own"], own_arms={"own": own}) as arms:
            found = answer(arms["own"], "send 42 to rack 2, and set 7 to 9.5 m/s")
    [call] = found.trace.calls
    assert call.output == "none"
    assert [one.name for one in call.tool_calls] == ["navigate", "set_speed"]
    assert found.own_calls.commands == (
        {"action": "navigate", "target": {"robots": ["OKS-42"]}, "destination": "rack_2"},
        {"action": "set_speed", "target": {"robots": ["OKS-07"]}, "speed_mps": 9.5},
    )
    assert "9.5 m/s is above" in found.own_calls.broken_rules[0]
