"""What every engine does: tokens in, tokens out."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from robot_eval.core.answers import Finish
from robot_eval.engines.grammar import Grammar

Logits = NDArray[np.float32]


@dataclass(frozen=True)
class Job:
    prompt: tuple[int, ...]
    max_tokens: int
    stop_tokens: frozenset[int]
    # How many of the prompt's first tokens other prompts start with too.
    shared: int = 0
    temperature: float = 0.0
    seed: int = 0
    grammar: Grammar | None = None
    weighs_confidence: bool = False
    # Takes the place of sampling.
    choose: Callable[[Logits], int] | None = None
    # Gets the reply so far, after each token but the last.
    on_token: Callable[[Sequence[int]], None] | None = None
    # Called when the job's turn comes. Gives the seconds that it may take.
    begin: Callable[[], float] = lambda: math.inf

    @property
    def longest(self) -> int:
        return len(self.prompt) + self.max_tokens


@dataclass(frozen=True)
class Generation:
    tokens: tuple[int, ...]
    finish: Finish
    # On the clock of time.perf_counter.
    first_token_at: float
    finished_at: float
    # The probability of the least likely token, among those that the grammar allowed.
    confidence: float | None = None


class Engine(Protocol):
    """An adapter of None stands for the base model."""

    def load(self, adapter: Path | None) -> None: ...

    def generate(
        self, adapter: Path | None, jobs: Sequence[Job], interrupt: Event
    ) -> Iterator[tuple[int, Generation]]:
        """Each job's index and result, as it finishes. `interrupt` ends this between tokens."""

    def unload(self, adapter: Path | None) -> None: ...

    def close(self) -> None:
        """Frees what the adapters shared."""
