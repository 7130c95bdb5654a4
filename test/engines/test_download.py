import hashlib
import json
import os
import subprocess
import sys
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from tiny_models import save_model

HELD, INDEXED = "a" * 40, "b" * 40


@contextmanager
def mirror(files):
    """Holds one commit of `ours/tiny`, while its index names another."""
    oids = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    tree = [{"type": "file", "path": n, "size": len(files[n]), "oid": oids[n]} for n in files]
    pages = {
        "/api/models/ours/tiny/revision/main": json.dumps({"id": "ours/tiny", "sha": INDEXED}),
        f"/api/models/ours/tiny/tree/{HELD}": json.dumps(tree),
    }
    bodies = {path: page.encode() for path, page in pages.items()} | {
        f"/ours/tiny/resolve/{revision}/{name}": content
        for name, content in files.items()
        for revision in ("main", HELD)
    }

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            body = bodies.get(self.path.partition("?")[0], b"")
            self.send_response(200 if body else 404)
            self.send_header("X-Repo-Commit", HELD)
            self.send_header("ETag", hashlib.sha256(body).hexdigest())
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            return body

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_model_comes_whole_from_a_mirror_whose_index_is_out_of_date(tmp_path):
    files = {path.name: path.read_bytes() for path in save_model(tmp_path / "model").iterdir()}
    files.setdefault("tokenizer_config.json", b"{}")
    program = "from robot_eval.engines.store import Store; print(Store().model('ours/tiny'))"
    with mirror(files | {"pytorch_model.bin": b"not needed"}) as url:
        # The hub's client reads these when it is imported.
        hub = {"HF_ENDPOINT": url, "HF_HUB_CACHE": str(tmp_path / "hub"), "HF_HUB_OFFLINE": "0"}
        done = subprocess.run(
            [sys.executable, "-c", program], env=os.environ | hub, capture_output=True, text=True
        )
    assert done.returncode == 0, done.stderr
    assert {path.name: path.read_bytes() for path in Path(done.stdout.strip()).iterdir()} == files
