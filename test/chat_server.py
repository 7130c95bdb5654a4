"""A local server that speaks OpenAI's streamed chat completions."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer


@contextmanager
def chat_server(write):
    """Yields the URL. `write` gets each request's path and body, and returns the reply's tokens."""

    class Completions(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            tokens = write(self.path, request)
            chunks = [{"choices": [{"delta": {"content": token}}]} for token in tokens]
            chunks.append({"choices": [], "usage": {"completion_tokens": len(tokens)}})
            self.send_response(200)
            self.end_headers()
            for data in (*map(json.dumps, chunks), "[DONE]"):
                self.wfile.write(f"data: {data}\n\n".encode())

    with HTTPServer(("127.0.0.1", 0), Completions) as serving:
        threading.Thread(target=serving.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{serving.server_port}"
        finally:
            serving.shutdown()
