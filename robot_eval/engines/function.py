"""A user's Python function in the place of a model."""

from threading import Event
from typing import Any

from robot_eval.engines.function_host import FunctionHost
from robot_eval.engines.model import Completion, Prompt
from robot_eval.engines.one_at_a_time import OneAtATime
from robot_eval.engines.worker import Returned


class FunctionModel(OneAtATime):
    def __init__(self, name: str, host: FunctionHost) -> None:
        self._name = name
        self._host = host
        host.open(name)

    def close(self) -> None:
        self._host.close(self._name)

    def _attempt(self, prompt: Prompt, interrupt: Event) -> Completion | None:
        """An import does not count towards the attempt's time."""
        worker, returned = self._host.ready(self._name, interrupt), None
        if worker and (seconds := prompt.begin()) > 0:
            returned = worker.ask(self._name, _arguments(prompt), seconds, interrupt)
        if returned is None and interrupt.is_set():
            return None
        return self._completion(prompt, returned or Returned(is_late=True))


def _arguments(prompt: Prompt) -> dict[str, Any]:
    return {
        "text": prompt.text,
        "passages": [str(passage) for passage in prompt.passages],
        "messages": [message.model_dump() for message in prompt.messages],
        "task": prompt.task,
        "seed": prompt.seed,
        "max_tokens": prompt.max_tokens,
        "temperature": prompt.temperature,
    }
