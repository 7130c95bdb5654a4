"""The checks of endpoints, on local servers with one fault each."""

import itertools
import json
import threading
import time
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from doctor.doctoring import examine, levels, said

from robot_eval.core.arm_settings import SharedSettings
from robot_eval.doctor import ceiling
from robot_eval.engines.endpoint.survey import keep_ceiling, known_ceiling, plan_endpoint
from robot_eval.engines.store import Store

ADAPTED = ("arms=lora", "endpoint.adapter=tuned")
KEY = "sk-test-0123456789"


class RefusedError(Exception):
    pass


def by_model(request):
    return f"{request['model']} speaks"


def is_ramp(request):
    return "Count from" in request["messages"][-1]["content"]


@pytest.fixture
def serve(monkeypatch):
    """Gives a server's URL. `write` turns a request into a text, or into its pieces."""
    monkeypatch.setattr(ceiling, "_LONGEST_PAUSE_S", 0)
    monkeypatch.setattr(ceiling, "_PAUSE_S", 0)

    def start(write, prompt_tokens=None):
        class Completions(BaseHTTPRequestHandler):
            def do_POST(self):
                request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                try:
                    reply = write(request)
                except RefusedError as refusal:
                    self.send_error(*refusal.args)
                    return
                self.send_response(200)
                self.end_headers()
                with suppress(ConnectionError):
                    for piece in [reply] if isinstance(reply, str) else reply:
                        chunk = {"choices": [{"delta": {"content": piece}}]}
                        chunk["usage"] = {"prompt_tokens": prompt_tokens}
                        self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())
                    self.wfile.write(b'data: {"choices": [{"finish_reason": "stop"}]}\n\n')
                    self.wfile.write(b"data: [DONE]\n\n")

            error_message_format = "%(message)s"

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

        server = servers.enter_context(Server(("127.0.0.1", 0), Completions))
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        servers.callback(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}"

    with ExitStack() as servers:
        yield start


@pytest.fixture
def served(tmp_path, serve):
    return lambda write, *changes: examine(
        tmp_path, f"endpoint.url={serve(write)}", "endpoint.concurrency=1", *changes
    )


def test_a_sound_server_passes_and_loses_its_old_ceiling(tmp_path, serve):
    url, store = serve(by_model), Store(tmp_path / "cache")
    keep_ceiling(url, store, 1)
    found = examine(tmp_path, f"endpoint.url={url}", *ADAPTED)
    assert levels(found, "adapter") == ["ok", "ok"]
    assert levels(found, "stops") == levels(found, "replies") == levels(found, "concurrency")
    assert found.count("fault") == 0
    assert known_ceiling(url, store) is None


def test_an_ignored_adapter(served):
    assert levels(served(lambda _: "The same", *ADAPTED), "adapter") == ["fault"]


def test_an_adapter_that_stays_on(served):
    used = set()

    def write(request):
        used.add(request["model"])
        return "tuned" if "tuned" in used else "base"

    assert levels(served(write, *ADAPTED), "adapter") == ["ok", "fault"]


@pytest.mark.parametrize(("mixed", "level"), [("{0}", "fault"), ("{0} and {1}", "warning")])
def test_a_cache_that_is_shared_between_adapters(served, mixed, level):
    last = {"messages": None}

    def write(request):
        before = dict(last)
        last.update(request)
        hit = before["messages"] == request["messages"] and before["model"] != request["model"]
        return mixed.format(before["model"], request["model"]) if hit else request["model"]

    assert levels(served(write, *ADAPTED), "adapter") == ["ok", level]


def test_chance_does_not_pass_for_an_adapter_or_a_bad_cache(served):
    numbers = itertools.count()
    found = served(lambda _: f"Reply {next(numbers)}", *ADAPTED)
    assert levels(found, "adapter") == ["warning"]
    assert levels(found, "prefixes")[0] == "warning"


def test_a_turn_marker_in_a_reply(served):
    assert levels(served(lambda _: "4<|im_end|>\n<|im_start|>user"), "stops") == ["fault"]


@pytest.mark.parametrize(
    ("reply", "wait_s", "expected"),
    [("Cold", 0, ["ok", "ok"]), ("Cold", 0.1, ["ok", "warning"]), ("Warm", 0, ["fault", "ok"])],
)
def test_the_prefix_cache(served, reply, wait_s, expected):
    seen = set()

    def write(request):
        system = request["messages"][0]["content"]
        is_known = system in seen
        seen.add(system)
        if "Locker" in system:
            time.sleep(wait_s if is_known else 0.1)
        return reply if is_known else "Cold"

    assert levels(served(write), "prefixes") == expected


def test_long_prompts_for_a_server_that_states_no_context(served, tmp_path):
    (tmp_path / "long.md").write_text("The tank holds water.\n\n" * 500)
    found = served(by_model, "arms=fast", f"documents={tmp_path / 'long.md'}")
    assert levels(found, "context") == ["ok", "warning"]


def test_the_ceiling_of_a_server_that_refuses_is_kept_for_runs(tmp_path, serve):
    slots = threading.Semaphore(3)

    def write(request):
        if is_ramp(request):
            if not slots.acquire(blocking=False):
                raise RefusedError(429, "Slow down")
            time.sleep(0.2)
            slots.release()
        return "Yes"

    url = serve(write)
    found = examine(tmp_path, f"endpoint.url={url}")
    assert levels(found, "concurrency") == ["warning"]
    assert plan_endpoint(url, SharedSettings(), Store(tmp_path / "cache")).concurrency == 3


def test_the_ceiling_of_a_server_that_queues(served):
    slot = threading.Lock()

    def write(request):
        with slot:
            yield "One"
            time.sleep(0.5 if is_ramp(request) else 0)

    assert "takes 1 at once" in said(served(write, "endpoint.concurrency=2"), "concurrency")


def test_one_stray_error_is_no_ceiling(served):
    numbers = itertools.count()

    def write(request):
        if is_ramp(request) and next(numbers) == 1:
            raise RefusedError(500, "Oops")
        return "Yes"

    assert "the most that were tried" in said(served(write), "concurrency")


def test_only_arms_of_one_model_are_compared(tmp_path, serve):
    urls = {
        "first": serve(lambda _: "It holds 45 litres", prompt_tokens=40),
        "alike": serve(lambda _: "It holds 45 l"),
        "templated": serve(lambda _: "It holds 45 litres", prompt_tokens=25),
        "unlike": serve(lambda _: "Bananas"),
    }
    urls["other"] = urls["unlike"]
    arms = [f"own_arms.{name}.endpoint.url={url}" for name, url in urls.items()]
    changes = ["own_arms.other.model=other", f"arms={','.join(urls)}", "endpoint.concurrency=1"]
    found = examine(tmp_path, *arms, *changes)
    agreement = [levels(found, "agreement", name) for name in list(urls)[1:]]
    assert agreement == [["ok"], ["ok", "warning"], ["fault"], []]


@pytest.mark.parametrize("calls", [0, 20, 32])
def test_run_limits_hold_for_all_checks_together(served, calls):
    requests = []
    limit = f"run_limits.calls={calls}"
    found = served(lambda r: requests.append(r) or by_model(r), *ADAPTED, limit)
    assert len(requests) == calls
    assert f"stopped by run_limits.calls ({calls})" in said(found, "concurrency")
    assert found.count("fault") == 0


def test_a_key_that_the_server_quotes_is_hidden(served, monkeypatch):
    def write(_):
        raise RefusedError(403, f"Bad key {KEY}")

    monkeypatch.setenv("ROBOT_EVAL_API_KEY", KEY)
    found = served(write)
    assert levels(found, "replies") == levels(found, "concurrency") == ["fault"]
    assert "Bad key [key]" in said(found, "stops")
    assert KEY not in found.model_dump_json()
