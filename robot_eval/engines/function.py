"""A user's Python function in the place of a model."""

import math
import time
from collections import deque
from collections.abc import Iterator
from queue import Empty, SimpleQueue
from threading import Event, Thread

from robot_eval.core.callables import call_with, load_callable
from robot_eval.core.errors import first_line
from robot_eval.engines.model import Ask, Completion, Estimating, without_reasoning

_POLL_S = 0.1


class FunctionModel(Estimating):
    context_tokens = 10**9
    attempt_s = math.inf

    def __init__(self, name: str) -> None:
        self._function = load_callable(name)

    def complete(self, queue: deque[Ask], interrupt: Event) -> Iterator[tuple[Ask, Completion]]:
        while queue and not interrupt.is_set():
            ask = queue.popleft()
            if not interrupt.wait(ask.wait_left_s) and (done := self._in_time(ask, interrupt)):
                yield ask, done

    def close(self) -> None:
        """A module stays imported."""

    def _in_time(self, ask: Ask, interrupt: Event) -> Completion | None:
        """None where interrupted. Python cannot end a thread, so a call may be left behind."""
        deadline = time.monotonic() + ask.begin()
        result: SimpleQueue[Completion] = SimpleQueue()
        if time.monotonic() < deadline:
            Thread(target=lambda: result.put(self._call(ask)), daemon=True).start()
        while (left := deadline - time.monotonic()) > 0:
            if interrupt.is_set():
                return None
            try:
                return result.get(timeout=min(left, _POLL_S))
            except Empty:
                continue
        return Completion("timeout", is_transient=True)

    def _call(self, ask: Ask) -> Completion:
        prompt = ask.prompt
        try:
            reply = call_with(
                self._function,
                prompt.text,
                passages=[str(passage) for passage in prompt.passages],
                messages=[message.model_dump() for message in prompt.messages],
                task=prompt.task,
                seed=ask.seed,
                max_tokens=ask.max_tokens,
                temperature=ask.temperature,
            )
            if not isinstance(reply, str | None):
                raise TypeError(f"the function returned {type(reply).__name__}, not str")
        except BaseException as error:  # Nothing else would hear of it on this thread.
            return Completion(
                "error",
                fault=_encodable(f"{type(error).__name__}: {first_line(error)}"),
                is_transient=isinstance(error, ConnectionError | TimeoutError),
            )
        written = _encodable(reply or "")
        text, reasoning = without_reasoning(written)
        return Completion(
            "stop",
            text=text,
            reasoning=reasoning,
            prompt_tokens=prompt.tokens,
            # A mere estimate must neither cut the reply nor pass what the limits set aside.
            output_tokens=min(ask.max_tokens, self.count(written)),
        )


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
