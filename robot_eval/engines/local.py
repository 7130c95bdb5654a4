"""A model on this machine: an engine, an adapter and a chat format."""

import math
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, reduce
from pathlib import Path
from threading import Event

from robot_eval.core.answers import Message
from robot_eval.core.errors import first_line
from robot_eval.engines.chat import ChatFormat, common_start
from robot_eval.engines.interface import Engine, Generation, Job
from robot_eval.engines.model import Ask, Completion

# Prompts that agree for this long hold the same document.
_LONG_OPENING = 512


class LocalModel:
    # A reply shares its time with its batch, and would take as long again.
    attempt_s = math.inf

    def __init__(
        self, *, engine: Engine, adapter: Path | None, chat: ChatFormat, context_tokens: int
    ) -> None:
        self.engine = engine
        self.adapter = adapter
        self.chat = chat
        self.context_tokens = context_tokens
        self.grammar = cache(chat.grammar)

    def count(self, text: str) -> int:
        return self.chat.count(text)

    def count_prompt(self, messages: tuple[Message, ...]) -> int:
        return len(self.chat.encode(messages))

    def complete(self, queue: deque[Ask], interrupt: Event) -> Iterator[tuple[Ask, Completion]]:
        while queue and not interrupt.is_set():
            asked = list(queue)
            queue.clear()
            unanswered = dict.fromkeys(asked)
            try:
                order = list(_by_opening({ask: self.job(ask) for ask in asked}))
                jobs = [job for _, job in order]
                for position, generation in self.engine.generate(self.adapter, jobs, interrupt):
                    ask, job = order[position]
                    completion = self._completion(job, generation)
                    del unanswered[ask]
                    yield ask, completion
            except Exception as error:  # Whatever an engine raises costs these draws, not the run.
                for ask in unanswered:
                    yield ask, Completion("error", fault=first_line(error))

    def close(self) -> None:
        """The engine is shared, so its owner closes it."""

    def job(self, ask: Ask) -> Job:
        def show(so_far: Sequence[int]) -> None:
            if ask.on_text:
                ask.on_text(self._read(job, so_far)[0])

        prompt = ask.prompt
        tokens = self.chat.encode(prompt.messages)
        job = Job(
            prompt=tuple(tokens),
            shared=self.chat.shared_length(prompt.messages, tokens),
            max_tokens=ask.max_tokens,
            stop_tokens=self.chat.stop_tokens,
            temperature=ask.temperature,
            seed=ask.seed,
            grammar=self.grammar(prompt.grammar) if prompt.grammar else None,
            weighs_confidence=prompt.task == "order",
            on_token=show,
            begin=ask.begin,
        )
        return job

    def _read(self, job: Job, tokens: Sequence[int]) -> tuple[str, str]:
        # A grammar leaves no room for reasoning, whatever the template has opened.
        opened = not job.grammar and self.chat.opens_reasoning(job.prompt)
        return self.chat.read_reply(tokens, opened=opened)

    def _completion(self, job: Job, generation: Generation) -> Completion:
        words = generation.tokens[:-1] if generation.finish == "stop" else generation.tokens
        text, reasoning = self._read(job, words)
        return Completion(
            finish=generation.finish,
            text=text,
            reasoning=reasoning,
            confidence=generation.confidence,
            prompt_tokens=len(job.prompt) if generation.tokens else 0,
            output_tokens=len(generation.tokens),
            first_token_at=generation.first_token_at,
            finished_at=generation.finished_at,
        )


def _by_opening(jobs: dict[Ask, Job]) -> Iterator[tuple[Ask, Job]]:
    """Puts the questions on one document together, so that it is read once for them all."""
    groups: dict[object, list[Ask]] = defaultdict(list)
    for ask, job in jobs.items():
        groups[job.prompt[:_LONG_OPENING] if len(job.prompt) > _LONG_OPENING else ask].append(ask)
    for first, *others in groups.values():
        if not others:
            yield first, jobs[first]
            continue
        opening = reduce(
            common_start, (jobs[ask].prompt[:-1] for ask in others), list(jobs[first].prompt[:-1])
        )
        for ask in (first, *others):
            yield ask, replace(jobs[ask], shared=len(opening))
