"""A server that speaks OpenAI's chat completions, as llama-server, vLLM and Ollama do."""

import json
import os
from collections.abc import Iterator, Sequence
from typing import Any

import httpx

from robot_eval.core.answers import Message
from robot_eval.core.errors import first_line

KEY_VARIABLE = "ROBOT_EVAL_API_KEY"
_TIMEOUT_S = 120


class EndpointError(RuntimeError):
    pass


class Endpoint:
    def __init__(self, url: str, model: str) -> None:
        self.url = url.rstrip("/")
        self._model = model
        key = os.environ.get(KEY_VARIABLE, "").strip()
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._client = httpx.Client(timeout=_TIMEOUT_S, headers=headers)

    def stream(self, messages: Sequence[Message], **options: Any) -> Iterator[tuple[str, int]]:
        """Each piece of the greedy reply, with the server's count of tokens where it gives one."""
        request = {
            "model": self._model,
            "messages": [message.model_dump() for message in messages],
            "temperature": 0,
            "stream": True,
            "stream_options": {"include_usage": True},
            **options,
        }
        try:
            with self._client.stream("POST", f"{self.url}/chat/completions", json=request) as reply:
                for line in reply.raise_for_status().iter_lines():
                    if line.startswith("data:") and "[DONE]" not in line[:12]:
                        chunk = json.loads(line.removeprefix("data:"))
                        pieces = (c["delta"].get("content") or "" for c in chunk["choices"])
                        yield (
                            "".join(pieces),
                            (chunk.get("usage") or {}).get("completion_tokens", 0),
                        )
        except (httpx.HTTPError, httpx.InvalidURL, ValueError, KeyError) as error:
            raise EndpointError(f"{self.url} did not answer ({first_line(error)})") from error
