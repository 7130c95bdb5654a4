"""A model in another process, which takes one text at a time and has no tokenizer of ours."""

import math
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator
from threading import Event
from typing import Any

from robot_eval.core.errors import InputError
from robot_eval.core.reasoning import without_reasoning
from robot_eval.core.redaction import hidden
from robot_eval.engines.model import Completion, Estimating, Prompt
from robot_eval.engines.worker import Returned


class OneAtATime(Estimating, ABC):
    context_tokens = 10**9
    attempt_s = math.inf

    def complete(
        self, queue: deque[Prompt], interrupt: Event
    ) -> Iterator[tuple[Prompt, Completion]]:
        while queue and not interrupt.is_set():
            prompt = queue.popleft()
            try:
                done = (
                    None if interrupt.wait(prompt.wait_left_s) else self._attempt(prompt, interrupt)
                )
            except InputError as error:
                done = Completion("error", fault=str(error))
            if done:
                yield prompt, done

    @abstractmethod
    def _attempt(self, prompt: Prompt, interrupt: Event) -> Completion | None:
        """None where interrupted."""

    def _completion(self, prompt: Prompt, returned: Returned, **times: Any) -> Completion:
        if returned.is_late:
            return Completion("timeout", is_transient=True)
        if returned.fault:
            fault = hidden(returned.fault)
            return Completion("error", fault=fault, is_transient=returned.is_transient)
        text, reasoning = without_reasoning(hidden(returned.text))
        return Completion(
            "stop",
            text=text,
            reasoning=reasoning,
            prompt_tokens=prompt.tokens,
            # A mere estimate must neither cut the reply nor pass what the limits set aside.
            output_tokens=min(prompt.max_tokens, self.count(returned.text)),
            **times,
        )
