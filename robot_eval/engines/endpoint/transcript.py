"""A server's reply, put together from the chunks of a stream or from one whole body."""

import time
from typing import Any

from pydantic import BaseModel, NonNegativeInt

from robot_eval.core.answers import Finish


class ServerError(Exception):
    """The server reported a failure after it had accepted the request."""


class _Part(BaseModel):
    text: str = ""


class _Delta(BaseModel):
    content: str | list[_Part] | None = None
    # llama-server and DeepSeek use the first name; Ollama and vLLM, the second.
    reasoning_content: str | None = None
    reasoning: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    delta: _Delta | None = None
    message: _Delta | None = None
    finish_reason: str | None = None


class _PromptDetails(BaseModel):
    cached_tokens: NonNegativeInt | None = None


class _Usage(BaseModel):
    prompt_tokens: NonNegativeInt | None = None
    completion_tokens: NonNegativeInt | None = None
    prompt_tokens_details: _PromptDetails | None = None

    @property
    def cached_tokens(self) -> int:
        return (self.prompt_tokens_details or _PromptDetails()).cached_tokens or 0


class _Chunk(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    error: Any = None


class Transcript:
    def __init__(self) -> None:
        self.content = self.reasoning = self.refusal = ""
        self.usage = _Usage()
        self.first_token_at = 0.0
        self.has_begun = self.is_whole = False
        self._reason: str | None = None

    def add(self, data: str) -> None:
        chunk = _Chunk.model_validate_json(data)
        if chunk.error:
            raise ServerError(error_message(chunk.error))
        self.usage = chunk.usage or self.usage
        for choice in (chunk.choices or [])[:1]:
            self.has_begun = True
            delta = choice.delta or choice.message or _Delta()
            content = delta.content or ""
            self.content += (
                content if isinstance(content, str) else "".join(p.text for p in content)
            )
            self.reasoning += delta.reasoning_content or delta.reasoning or ""
            self.refusal += delta.refusal or ""
            self._reason = choice.finish_reason or self._reason
            self.is_whole |= bool(choice.finish_reason or (choice.message and not choice.delta))
        if self._reason in ("error", "abort"):
            raise ServerError(f"it ended the reply with '{self._reason}'")
        if not self.first_token_at and self.size:
            self.first_token_at = time.perf_counter()

    def cut_off(self) -> None:
        self._reason, self.is_whole = "length", True

    @property
    def size(self) -> int:
        return len(self.content) + len(self.reasoning) + len(self.refusal)

    @property
    def finish(self) -> Finish:
        if self.refusal or self._reason == "content_filter":
            return "refusal"
        return "length" if self._reason == "length" else "stop"


def error_message(body: Any) -> str:
    """Servers nest it in different ways."""
    names = "error", "message", "detail"
    while isinstance(body, dict) and (inner := next(filter(None, map(body.get, names)), None)):
        body = inner
    return " ".join(str(body).split())
