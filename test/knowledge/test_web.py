import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from robot_eval.core.errors import InputError
from robot_eval.core.sources import Source
from robot_eval.knowledge import web
from robot_eval.knowledge.ingest import ingest


class Site(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.pages, self.requests = {}, 0

    def page(self, path, body=b"", kind="text/plain", status=200, headers=()):
        self.pages[path] = (status, {"Content-Type": kind, **dict(headers)}, body)
        return f"http://127.0.0.1:{self.server_port}{path}"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        status, headers, body = self.server.pages[self.path]
        if status is None:
            return
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Site() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def fetched(url, store):
    [document] = ingest([Source(url=url)], store)
    return document


@pytest.mark.parametrize(
    ("path", "kind", "body"),
    [
        ("/a", "text/markdown", "# 40 °C".encode()),
        ("/a", "text/plain; charset=windows-1252", "# 40 °C".encode("cp1252")),
        ("/a.md", "application/octet-stream", "\ufeff# 40 °C\r\n".encode()),
        ("/a.md", "text/html; charset=windows-1252", "<h1>40 °C</h1>".encode("cp1252")),
    ],
)
def test_the_server_names_the_format_or_else_the_url_does(path, kind, body, site, store):
    assert fetched(site.page(path, body, kind), store).text == "# 40 °C"


def test_a_redirect_is_followed(site, store):
    moved = {"Location": site.page("/new", b"Here.")}
    assert fetched(site.page("/old", status=302, headers=moved), store).text == "Here."


@pytest.mark.parametrize(
    ("path", "reply", "cause"),
    [
        ("/a", {"status": 404}, "404 Not Found"),
        ("/a", {"status": None}, "disconnected"),
        ("/a", {"status": 302, "headers": {"Location": "/a"}}, "redirects"),
        ("/a", {"body": b"Half", "headers": {"Content-Length": "8"}}, "complete"),
        ("/a", {"headers": {"Content-Length": "999000000"}}, "limit of 50 MB"),
        ("/a", {"kind": "image/png"}, "image/png"),
        ("/a", {"body": b"40 \x81\x8d"}, "not text in UTF-8"),
        ("/a", {"kind": "text/html", "body": b"<script>draw()</script>"}, "scripts"),
        ("/a.pdf", {"kind": "text/html", "body": b"<p>Sign in"}, "sign in"),
        ("/a", {"kind": "application/pdf", "body": b"%PDF-"}, "damaged"),
    ],
)
def test_a_failed_download_is_named_with_the_cause(path, reply, cause, site, store):
    url = site.page(path, **reply)
    with pytest.raises(InputError, match=f"{url}.*{cause}"):
        fetched(url, store)


def test_a_body_of_no_stated_length_is_refused_at_the_limit(site, store, monkeypatch):
    monkeypatch.setitem(web.BY_MEDIA_TYPE, "text/plain", replace(web.TEXT, max_mb=0))
    with pytest.raises(InputError, match="limit of 0 MB"):
        fetched(site.page("/a", b"Words."), store)


def test_passwords_and_tokens_reach_no_name_or_message(site, store):
    good, bad = site.page("/a?key=secret", b"Words."), site.page("/b?key=secret", status=403)
    assert "secret" not in fetched(good.replace("//", "//me:secret@"), store).model_dump_json()
    with pytest.raises(InputError, match="403") as refusal:
        fetched(bad.replace("//", "//me:secret@"), store)
    assert "secret" not in str(refusal.value)


def test_a_process_asks_once(site, store):
    url = site.page("/a", b"Words.")
    assert fetched(url, store) == fetched(url, store)
    assert site.requests == 1


def test_the_copy_serves_where_no_refresh_is_wanted_or_possible(site, store, caplog):
    url = site.page("/a", b"Old.")
    assert web.fetch_as_markdown(url, store.root, refresh=False) == "Old."
    site.page("/a", b"New.")
    assert web.fetch_as_markdown(url, store.root, refresh=False) == "Old."
    assert web.fetch_as_markdown(url, store.root, refresh=True) == "New."
    site.page("/a", status=503)
    assert web.fetch_as_markdown(url, store.root, refresh=True) == "New."
    assert "copy in the cache" in caplog.text
