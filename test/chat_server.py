"""A local server that speaks OpenAI's chat completions, or misbehaves as a test tells it to."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Exchange(BaseHTTPRequestHandler):
    """One request, with the ways to answer it."""

    # The model that its events name.
    model = None

    def do_GET(self):
        page = self.server.pages.get(self.path.partition("?")[0], lambda e: e.send(404))
        page(self) if callable(page) else self.send(200, page)

    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with self.server.lock:
            turn = min(len(self.server.requests), len(self.server.script) - 1)
            self.server.requests.append(self)
        # The client is free to hang up.
        with suppress(ConnectionError):
            self.server.script[turn](self)

    def log_message(self, *_):
        pass

    @property
    def prompt(self):
        return self.body["messages"][-1]["content"]

    def send(self, status, body="", headers=()):
        self.send_response(status)
        for name, value in dict(headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.write(body)

    def write(self, body):
        text = body if isinstance(body, str | bytes) else json.dumps(body)
        self.wfile.write(text.encode() if isinstance(text, str) else text)

    def event(self, data):
        data = data | ({"model": self.model} if self.model else {})
        self.write(f"data: {json.dumps(data, ensure_ascii=False)}\n\n")

    def begin(self, *deltas):
        self.send(200, headers={"Content-Type": "text/event-stream"})
        self.add(*deltas)

    def add(self, *deltas):
        for delta in deltas:
            fields = {"content": delta} if isinstance(delta, str) else delta
            self.event({"choices": [{"delta": fields}]})

    def say(self, *deltas, finish="stop", **usage):
        self.begin(*deltas)
        self.event({"choices": [{"delta": {}, "finish_reason": finish}]})
        if usage:
            self.event({"choices": [], "usage": usage})
        self.write("data: [DONE]\n\n")

    def lasts(self, seconds=None):
        """Waits, and tells whether the server is still wanted."""
        return not self.server.closing.wait(seconds)


def says(*deltas, **ending):
    return lambda exchange: exchange.say(*deltas, **ending)


def says_as(model, *deltas):
    def reply(exchange):
        exchange.model = model
        exchange.say(*deltas)

    return reply


def sends(status, body="", headers=()):
    return lambda exchange: exchange.send(status, body, headers)


def hangs(exchange):
    exchange.lasts()


class ScriptedServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, script, pages):
        super().__init__(("127.0.0.1", 0), Exchange)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script, self.pages, self.requests = script, pages, []
        self.lock, self.closing = threading.Lock(), threading.Event()


@contextmanager
def scripted_server(*script, pages=None):
    """Each function answers one request, and the last all the rest. `pages` answer a GET."""
    with ScriptedServer(script, pages or {}) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()


@contextmanager
def chat_server(write):
    """Yields the URL. `write` gets each request's path and body, and returns the reply's tokens."""

    def reply(exchange):
        tokens = write(exchange.path, exchange.body)
        exchange.say(*tokens, completion_tokens=len(tokens))

    with scripted_server(reply) as server:
        yield server.url.removesuffix("/v1")
