"""Many draws' calls to one model: within the limits, by the policy, or from the reply cache."""

import time
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import takewhile
from threading import Event

from robot_eval.calls.budget import Usage
from robot_eval.calls.policy import OpenCall
from robot_eval.calls.reply_cache import ReplyCache
from robot_eval.core.answers import Call, Message
from robot_eval.core.arm_settings import SharedSettings
from robot_eval.engines.model import Model, Prompt

_FROM_THE_PROMPT = ("messages", "passages", "dropped_passages")

Ended = Iterator[tuple[OpenCall, Call | None]]


class CallScheduler:
    def __init__(self, model: Model, cache: ReplyCache | None = None) -> None:
        self._model = model
        self._cache = cache
        self._since = time.perf_counter()
        self._waiting: deque[OpenCall] = deque()
        self._queue: deque[Prompt] = deque()
        self._started: dict[Prompt, OpenCall] = {}
        self._keys: dict[OpenCall, str] = {}

    def place(self, call: OpenCall, cache_key: str | None = None) -> None:
        """May be called while `ended` is being read."""
        self._waiting.append(call)
        if cache_key:
            self._keys[call] = cache_key

    def ended(self, interrupt: Event) -> Ended:
        """Each call as it ends, with its record, or with None where it never began."""
        try:
            yield from self._start_what_fits()
            for prompt, completion in self._model.complete(self._queue, interrupt):
                call = self._started.pop(prompt)
                if call.settle(completion):
                    yield self._recorded(call)
                else:
                    self._waiting.appendleft(call)
                yield from self._start_what_fits()
        finally:
            for call in self._started.values():
                call.release(Usage())

    def _start_what_fits(self) -> Ended:
        """A call that fits only if the open ones come to less than their worst case waits."""
        while self._waiting:
            call = self._waiting[0]
            if stored := self._stored(call):
                yield self._waiting.popleft(), stored
            elif call.is_abandoned or not call.can_ever_start():
                yield self._recorded(self._waiting.popleft())
            elif call.can_start_now():
                prompt = self._waiting.popleft().start()
                self._started[prompt] = call
                self._queue.insert(self._place_for(call), prompt)
            else:
                return

    def _place_for(self, call: OpenCall) -> int:
        """A retry's deadline is running, so it comes after earlier retries alone."""
        if not call.is_retry:
            return len(self._queue)
        return len(list(takewhile(lambda prompt: self._started[prompt].is_retry, self._queue)))

    def _stored(self, call: OpenCall) -> Call | None:
        key = None if call.is_retry else self._keys.get(call)
        found = self._cache.get(key) if self._cache and key else None
        if not found or not call.takes_stored(found):
            return None
        del self._keys[call]
        origin = {name: getattr(call.prompt, name) for name in _FROM_THE_PROMPT}
        return found.as_stored().model_copy(update=origin)

    def _recorded(self, call: OpenCall) -> tuple[OpenCall, Call | None]:
        record, key = call.record(self._since), self._keys.pop(call, None)
        if record and key and self._cache:
            self._cache.put(key, record)
        return call, record


def call_once(
    model: Model, settings: SharedSettings, messages: Sequence[Message], max_tokens: int
) -> Call:
    """A greedy call by the policy, outside any draw and its limits."""
    tokens = model.count_prompt(tuple(messages))
    if tokens + max_tokens > model.context_tokens:
        raise RuntimeError("the prompt does not fit its context")
    prompt = Prompt(
        "question", messages[-1].content, tuple(messages), tokens=tokens, max_tokens=max_tokens
    )
    scheduler = CallScheduler(model)
    scheduler.place(OpenCall(prompt, model, settings, ()))
    [call] = [record for _, record in scheduler.ended(Event()) if record]
    return call
