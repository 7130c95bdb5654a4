"""A model on this machine: an engine, an adapter and a chat format."""

import math
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from pathlib import Path
from threading import Event

from robot_eval.core.answers import Message
from robot_eval.core.errors import first_line
from robot_eval.engines.chat import ChatFormat, common_start
from robot_eval.engines.interface import Engine, Generation, Job
from robot_eval.engines.model import Completion, Prompt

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
        self.grammar = lru_cache(maxsize=64)(chat.grammar)

    def count(self, text: str) -> int:
        return self.chat.count(text)

    def count_prompt(self, messages: tuple[Message, ...]) -> int:
        return len(self.chat.encode(messages))

    def complete(
        self, queue: deque[Prompt], interrupt: Event
    ) -> Iterator[tuple[Prompt, Completion]]:
        while queue and not interrupt.is_set():
            prompts = list(queue)
            queue.clear()
            unanswered = dict.fromkeys(prompts)
            try:
                order = list(_by_opening({prompt: self.job(prompt) for prompt in prompts}))
                jobs = [job for _, job in order]
                for position, generation in self.engine.generate(self.adapter, jobs, interrupt):
                    prompt, job = order[position]
                    completion = self._completion(job, generation)
                    del unanswered[prompt]
                    yield prompt, completion
            except Exception as error:  # Whatever an engine raises costs these draws, not the run.
                for prompt in unanswered:
                    yield prompt, Completion("error", fault=first_line(error))

    def close(self) -> None:
        """The engine is shared, so its owner closes it."""

    def job(self, prompt: Prompt) -> Job:
        def show(so_far: Sequence[int]) -> None:
            if prompt.on_text:
                prompt.on_text(self._read(job, so_far)[0])

        tokens = self.chat.encode(prompt.messages)
        job = Job(
            prompt=tuple(tokens),
            shared=self.chat.shared_length(prompt.messages, tokens, prompt.shared_messages),
            max_tokens=prompt.max_tokens,
            stop_tokens=self.chat.stop_tokens,
            temperature=prompt.temperature,
            seed=prompt.seed,
            grammar=self.grammar(prompt.grammar) if prompt.grammar else None,
            weighs_confidence=prompt.task == "order",
            on_token=show,
            begin=prompt.begin,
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


def _by_opening(jobs: dict[Prompt, Job]) -> Iterator[tuple[Prompt, Job]]:
    """Puts the questions on one document together, so that it is read once for them all."""
    groups: dict[object, list[Prompt]] = defaultdict(list)
    for prompt, job in jobs.items():
        groups[job.prompt[:_LONG_OPENING] if len(job.prompt) > _LONG_OPENING else prompt].append(
            prompt
        )
    for first, *others in groups.values():
        if not others:
            yield first, jobs[first]
            continue
        opening = reduce(
            common_start,
            (jobs[prompt].prompt[:-1] for prompt in others),
            list(jobs[first].prompt[:-1]),
        )
        for prompt in (first, *others):
            yield prompt, replace(jobs[prompt], shared=len(opening))
