"""What an arm talks to: messages in, text out, wherever that runs."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from threading import Event
from typing import Protocol

from robot_eval.core.answers import Finish, Message, Passage, Task, ToolCall
from robot_eval.core.tool_schemas import ToolSchema


@dataclass(frozen=True, eq=False)
class Prompt:
    """All that a model is given for one attempt at a reply."""

    task: Task
    text: str
    messages: tuple[Message, ...]
    passages: tuple[Passage, ...] = ()
    dropped_passages: int = 0
    tokens: int = 0
    # How many of the messages open other prompts too, if the first is a system message.
    shared_messages: int = 1
    # In Lark. Only a local model can be held to it.
    grammar: str | None = None
    # Only a server can be offered these, or be left to a cap of its own.
    tools: tuple[ToolSchema, ...] = ()
    states_cap: bool = True
    max_tokens: int = 1
    temperature: float = 0.0
    seed: int = 0
    # Gets the reply so far.
    on_text: Callable[[str], None] | None = None
    is_timed: bool = False
    # The pause before a retry. Time that it spends in a queue counts towards it.
    wait_s: float = 0.0
    waits_since: float = 0.0
    # Called when the attempt's turn comes. Gives the seconds that it may take.
    begin: Callable[[], float] = lambda: math.inf

    @property
    def wait_left_s(self) -> float:
        return max(0.0, self.waits_since + self.wait_s - time.perf_counter())


@dataclass(frozen=True)
class Completion:
    finish: Finish
    text: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    reasoning: str = ""
    fault: str = ""
    # Whether another attempt could go better, and what the server asks us to wait first.
    is_transient: bool = False
    retry_after_s: float | None = None
    # The server had too many requests.
    is_overloaded: bool = False
    confidence: float | None = None
    prompt_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    # On the clock of time.perf_counter.
    first_token_at: float = field(default_factory=time.perf_counter)
    finished_at: float = field(default_factory=time.perf_counter)
    idle_s: float = 0.0


class Model(Protocol):
    # For the prompt and the reply together.
    context_tokens: int
    # The default for `calls.attempt_s`.
    attempt_s: float

    def count(self, text: str) -> int: ...

    def count_prompt(self, messages: tuple[Message, ...]) -> int: ...

    def complete(
        self, queue: deque[Prompt], interrupt: Event
    ) -> Iterator[tuple[Prompt, Completion]]:
        """Each prompt's result, as it finishes. The caller may add to the queue meanwhile."""

    def close(self) -> None: ...


class Estimating:
    """For a model whose tokenizer is out of reach. Errs on the high side for prose and numbers."""

    def count(self, text: str) -> int:
        return math.ceil((len(text.encode()) + 2 * sum(map(str.isdigit, text))) / 3)

    def count_prompt(self, messages: tuple[Message, ...]) -> int:
        return sum(self.count(message.content) + 8 for message in messages)
