"""A user's Python function in the place of a model."""

import math
from collections import deque
from collections.abc import Iterator
from threading import Event
from typing import Any

from robot_eval.core.errors import InputError
from robot_eval.core.reasoning import without_reasoning
from robot_eval.core.redaction import hidden
from robot_eval.engines.function_host import FunctionHost
from robot_eval.engines.model import Ask, Completion, Estimating


class FunctionModel(Estimating):
    context_tokens = 10**9
    attempt_s = math.inf

    def __init__(self, name: str, host: FunctionHost) -> None:
        self._name = name
        self._host = host
        host.open(name)

    def complete(self, queue: deque[Ask], interrupt: Event) -> Iterator[tuple[Ask, Completion]]:
        while queue and not interrupt.is_set():
            ask = queue.popleft()
            if not interrupt.wait(ask.wait_left_s) and (done := self._attempt(ask, interrupt)):
                yield ask, done

    def close(self) -> None:
        self._host.close(self._name)

    def _attempt(self, ask: Ask, interrupt: Event) -> Completion | None:
        """None where interrupted. An import does not count towards the attempt's time."""
        try:
            worker = self._host.ready(self._name, interrupt)
        except InputError as error:
            return Completion("error", fault=str(error))
        returned = None
        if worker and (seconds := ask.begin()) > 0:
            returned = worker.ask(self._name, _arguments(ask), seconds, interrupt)
        if returned is None:
            return None if interrupt.is_set() else Completion("timeout", is_transient=True)
        if returned.fault:
            fault = hidden(returned.fault)
            return Completion("error", fault=fault, is_transient=returned.is_transient)
        text, reasoning = without_reasoning(hidden(returned.text))
        return Completion(
            "stop",
            text=text,
            reasoning=reasoning,
            prompt_tokens=ask.prompt.tokens,
            # A mere estimate must neither cut the reply nor pass what the limits set aside.
            output_tokens=min(ask.max_tokens, self.count(returned.text)),
        )


def _arguments(ask: Ask) -> dict[str, Any]:
    prompt = ask.prompt
    return {
        "text": prompt.text,
        "passages": [str(passage) for passage in prompt.passages],
        "messages": [message.model_dump() for message in prompt.messages],
        "task": prompt.task,
        "seed": ask.seed,
        "max_tokens": ask.max_tokens,
        "temperature": ask.temperature,
    }
