"""An arm: from texts to answers. It sees no labels, and tells orders from questions by itself."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from robot_eval.assistant.prompts import build_prompt
from robot_eval.assistant.routing import route
from robot_eval.commands.interpretation import interpret
from robot_eval.commands.site import Site
from robot_eval.core.answers import Answer, Call, Message, Outcome, Parse, Passage, Task, Trace
from robot_eval.core.errors import first_line
from robot_eval.core.settings import Settings
from robot_eval.engines.chat import ChatFormat
from robot_eval.engines.interface import Engine, Generation, Job
from robot_eval.knowledge.retrieval import Retriever

_CUT_OFF = Parse(status="clarify", message="I could not read that order. Please say it again.")


@dataclass(frozen=True)
class Query:
    text: str
    seed: int = 0


@dataclass(frozen=True)
class Prompt:
    task: Task
    messages: tuple[Message, ...]
    passages: tuple[Passage, ...]
    dropped_passages: int
    job: Job


@dataclass(frozen=True, kw_only=True)
class Arm:
    engine: Engine
    adapter: Path | None
    # Empty for an arm that does not retrieve.
    retrievers: Mapping[Task, Retriever]
    chat: ChatFormat
    site: Site
    settings: Settings
    context_tokens: int

    def answer(self, queries: Sequence[Query], interrupt: Event) -> Iterator[tuple[int, Answer]]:
        """Each query's index and answer, as it finishes. A failure is an answer too."""
        started = time.perf_counter()
        pending = dict(enumerate(queries))
        try:
            for index, answer in self._answer(dict(pending), started, interrupt):
                del pending[index]
                yield index, answer
        except Exception as error:  # Whatever an engine raises costs these draws, not the run.
            yield from ((index, _failure(first_line(error))) for index in pending)

    def prompt(self, query: Query, task: Task | None = None) -> Prompt:
        """Drops passages, the worst first, until the prompt and a whole reply fit the context."""
        task = task or route(query.text, self.site)
        retriever = self.retrievers.get(task)
        found = retriever.search(query.text, self.settings.top_k) if retriever else []
        for kept in range(len(found), -1, -1):
            passages = tuple(found[:kept])
            messages = build_prompt(
                task, query.text, passages=passages, actions=self.site.signatures()
            )
            tokens = self.chat.encode(messages)
            if len(tokens) + self.settings.max_tokens <= self.context_tokens:
                break
        job = Job(
            prompt=tuple(tokens),
            shared=self.chat.shared_length(messages, tokens),
            max_tokens=self.settings.max_tokens,
            stop_tokens=self.chat.stop_tokens,
            temperature=self.settings.temperature,
            seed=query.seed,
        )
        return Prompt(task, messages, passages, len(found) - kept, job)

    def _answer(
        self, queries: Mapping[int, Query], started: float, interrupt: Event
    ) -> Iterator[tuple[int, Answer]]:
        no_orders: dict[int, Answer] = {}
        prompts = {index: self.prompt(query) for index, query in queries.items()}
        for index, answer in self._ask(prompts, queries, started, interrupt):
            if answer.raw_parse and answer.raw_parse.status == "not_a_command":
                no_orders[index] = answer
            else:
                yield index, answer

        # What looked like an order and is none may still be a question.
        prompts = {index: self.prompt(queries[index], "question") for index in no_orders}
        for index, answer in self._ask(prompts, queries, started, interrupt):
            first = no_orders[index]
            trace = Trace(calls=first.trace.calls + answer.trace.calls, error=answer.trace.error)
            parses = {"parse": first.parse, "raw_parse": first.raw_parse}
            yield index, answer.model_copy(update={"trace": trace, **parses})

    def _ask(
        self,
        prompts: Mapping[int, Prompt],
        queries: Mapping[int, Query],
        started: float,
        interrupt: Event,
    ) -> Iterator[tuple[int, Answer]]:
        fitting = []
        for index, prompt in prompts.items():
            if prompt.job.longest <= self.context_tokens:
                fitting.append(index)
                continue
            cause = (
                f"A prompt of {len(prompt.job.prompt)} tokens and max_tokens exceed the context of "
                f"{self.context_tokens}. Shorten the text, or raise engine.context_tokens."
            )
            yield index, _failure(cause)
        jobs = [prompts[index].job for index in fitting]
        for position, generation in self.engine.generate(self.adapter, jobs, interrupt):
            index = fitting[position]
            call = self._call(prompts[index], generation, started)
            yield index, self._understand(queries[index].text, call)

    def _call(self, prompt: Prompt, generation: Generation, started: float) -> Call:
        stopped = generation.finish == "stop"
        return Call(
            task=prompt.task,
            messages=prompt.messages,
            passages=prompt.passages,
            dropped_passages=prompt.dropped_passages,
            output=self.chat.decode(generation.tokens[:-1] if stopped else generation.tokens),
            finish=generation.finish,
            prompt_tokens=len(prompt.job.prompt),
            output_tokens=len(generation.tokens),
            first_token_ms=1000 * (generation.first_token_at - started),
            decode_ms=1000 * (generation.finished_at - generation.first_token_at),
        )

    def _understand(self, text: str, call: Call) -> Answer:
        trace = Trace(calls=(call,))
        if not call.output:
            return Answer(outcome="empty", trace=trace)
        outcome: Outcome = "answered" if call.finish == "stop" else "truncated"
        if call.task == "question":
            return Answer(outcome=outcome, response=call.output, trace=trace)
        # Half an order can be a valid and wrong one.
        raw = guarded = _CUT_OFF
        if outcome == "answered":
            meaning = interpret(text, call.output, self.site)
            raw, guarded = meaning.raw, meaning.guarded
        return Answer(
            outcome=outcome, response=guarded.message, parse=guarded, raw_parse=raw, trace=trace
        )


def _failure(cause: str) -> Answer:
    return Answer(outcome="error", trace=Trace(error=cause))
