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
            interrupt.wait(ask.wait_s)
            yield ask, self._in_time(ask, interrupt)

    def close(self) -> None:
        """A module stays imported."""

    def _in_time(self, ask: Ask, interrupt: Event) -> Completion:
        """Python cannot end a thread, so a call that hangs is left behind."""
        deadline = time.monotonic() + ask.begin()
        result: SimpleQueue[Completion] = SimpleQueue()
        if time.monotonic() < deadline:
            Thread(target=lambda: result.put(self._call(ask)), daemon=True).start()
        while (left := deadline - time.monotonic()) > 0 and not interrupt.is_set():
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
            )
            if not isinstance(reply, str | None):
                raise TypeError(f"the function returned {type(reply).__name__}, not str")
        except (Exception, SystemExit) as error:
            return Completion(
                "error",
                fault=f"{type(error).__name__}: {first_line(error)}",
                is_transient=isinstance(error, ConnectionError | TimeoutError),
            )
        written = (reply or "").encode(errors="replace").decode()
        text, reasoning = without_reasoning(written)
        return Completion(
            "stop",
            text=text,
            reasoning=reasoning,
            prompt_tokens=prompt.tokens,
            output_tokens=self.count(written),
        )
