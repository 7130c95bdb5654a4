"""A server's reply, put together from the chunks of a stream or from one whole body."""

import time
from typing import Any

from pydantic import BaseModel, NonNegativeInt

from robot_eval.core.answers import Finish
from robot_eval.engines.endpoint.tool_calls import CallPiece, FunctionPiece, ToolCalls

_TOOL_REASONS = ("tool_calls", "function_call", "tool_use")
# Beside OpenAI's own: those of TGI, Together, Mistral, and gateways to Anthropic and Gemini.
_FINISHES: dict[str, Finish] = {
    **dict.fromkeys(("stop", "eos_token", "stop_sequence", "eos", "end_turn"), "stop"),
    **dict.fromkeys(("length", "max_tokens", "model_length"), "length"),
    **dict.fromkeys(("content_filter", "refusal"), "refusal"),
    **dict.fromkeys(_TOOL_REASONS, "stop"),
}


class ServerError(Exception):
    """The server reported a failure after it had accepted the request."""


class _Part(BaseModel):
    type: str = "text"
    text: str = ""
    # Mistral's reasoning.
    thinking: "str | list[_Part]" = ""


class _Delta(BaseModel):
    content: str | list[_Part] | None = None
    # llama-server and DeepSeek use the first name; Ollama and vLLM, the second.
    reasoning_content: str | None = None
    reasoning: str | None = None
    refusal: str | None = None
    tool_calls: list[CallPiece] | None = None
    function_call: FunctionPiece | None = None


class _Choice(BaseModel):
    index: int | None = None
    delta: _Delta | None = None
    message: _Delta | None = None
    finish_reason: str | None = None
    # OpenRouter's: what the provider behind it said.
    native_finish_reason: str | None = None
    error: Any = None


class _Details(BaseModel):
    cached_tokens: NonNegativeInt | None = None
    reasoning_tokens: NonNegativeInt | None = None


class ReportedUsage(BaseModel):
    prompt_tokens: NonNegativeInt | None = None
    completion_tokens: NonNegativeInt | None = None
    prompt_tokens_details: _Details | None = None
    completion_tokens_details: _Details | None = None
    cache_read_input_tokens: NonNegativeInt | None = None

    @property
    def cached_tokens(self) -> int:
        details = self.prompt_tokens_details or _Details()
        return details.cached_tokens or self.cache_read_input_tokens or 0

    @property
    def reasoning_tokens(self) -> int:
        return (self.completion_tokens_details or _Details()).reasoning_tokens or 0


class _Chunk(BaseModel):
    model: str | None = None
    choices: list[_Choice] | None = None
    usage: ReportedUsage | None = None
    error: Any = None
    errors: Any = None
    # vLLM and FastAPI give an error's fields bare.
    object: Any = None
    type: Any = None
    message: Any = None
    detail: Any = None

    @property
    def failure(self) -> Any:
        nested = [self.error, self.errors, *(choice.error for choice in self.choices or ())]
        bare = None if self.choices else self.message or self.detail
        marked = "error" in (self.object, self.type) and "it sent an error"
        return next(filter(None, [*nested, bare, marked]), None)


class Transcript:
    def __init__(self) -> None:
        self.content = self.reasoning = self.refusal = ""
        self.usage = ReportedUsage()
        self.first_token_at = 0.0
        self.tool_calls = ToolCalls()
        self.has_begun = self.ends_for_tools = False
        # The models that its chunks name.
        self.models: set[str] = set()
        self._finish: Finish | None = None
        self._pieces = 0

    def add(self, data: str) -> None:
        chunk = _Chunk.model_validate_json(data)
        if failure := chunk.failure:
            raise ServerError(error_message(failure))
        self.usage = chunk.usage or self.usage
        if chunk.model:
            self.models.add(chunk.model)
        for choice in [choice for choice in chunk.choices or () if not choice.index][:1]:
            self.has_begun = True
            self._add_delta(choice.delta or choice.message or _Delta())
            if choice.finish_reason:
                self._end(choice.finish_reason, choice.native_finish_reason or "")
        if not self.first_token_at and self.size:
            self.first_token_at = time.perf_counter()

    def cut_off(self) -> None:
        self._finish = "length"

    @property
    def size(self) -> int:
        return len(self.content) + len(self.reasoning) + len(self.refusal) + self.tool_calls.size

    def finish(self, cap: int) -> Finish | None:
        """None where the server has not said why the reply ended."""
        if self._finish and self.refusal:
            return "refusal"
        # More than the cap is the whole reply of a server that ignores it.
        is_at_cap = (self.usage.completion_tokens or self._pieces) == cap
        return "length" if self._finish == "stop" and is_at_cap else self._finish

    def _add_delta(self, delta: _Delta) -> None:
        before = self.size
        content = delta.content or ""
        for part in [_Part(text=content)] if isinstance(content, str) else content:
            if part.type in ("text", "output_text"):
                self.content += part.text
            else:
                inner = part.thinking
                thought = inner if isinstance(inner, str) else "".join(p.text for p in inner)
                self.reasoning += thought or part.text
        self.reasoning += delta.reasoning_content or delta.reasoning or ""
        self.refusal += delta.refusal or ""
        old_form = [CallPiece(function=delta.function_call)] if delta.function_call else []
        self.tool_calls.add(delta.tool_calls or old_form)
        self._pieces += self.size > before

    def _end(self, reason: str, native: str) -> None:
        if reason.lower() not in _FINISHES:
            raise ServerError(f"it ended the reply with '{reason}'")
        self.ends_for_tools |= reason.lower() in _TOOL_REASONS
        # Some gateways add a last chunk with `stop`, whatever came before.
        if self._finish in (None, "stop"):
            is_capped = _FINISHES.get(native.lower()) == "length"
            self._finish = "length" if is_capped else _FINISHES[reason.lower()]


def error_message(body: Any) -> str:
    """Servers nest it in different ways."""
    names = "error", "message", "detail"
    while isinstance(body, dict) and (inner := next(filter(None, map(body.get, names)), None)):
        body = inner
    return " ".join(str(body).split())
