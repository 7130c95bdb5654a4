"""An arm: from texts to answers. It sees no labels, and tells orders from questions by itself."""

import time
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from robot_eval.assistant.orders import read_order
from robot_eval.assistant.prompter import Prompt, Prompter, Query
from robot_eval.assistant.routing import route
from robot_eval.core.answers import Answer, Call, Parse, Trace
from robot_eval.core.errors import first_line
from robot_eval.engines.interface import Engine, Generation

__all__ = ["Arm", "Query"]

_QUESTION = Parse(status="not_a_command", message="That is a question.")

# Yields each prompt that it needs answered, so that many of them can share a batch.
Conversation = Generator[Prompt, Call, Answer]


@dataclass(frozen=True, kw_only=True)
class Arm:
    engine: Engine
    adapter: Path | None
    prompter: Prompter

    def answer(self, queries: Sequence[Query], interrupt: Event) -> Iterator[tuple[int, Answer]]:
        """Each query's index and answer, as it finishes. A failure is an answer too."""
        started = time.perf_counter()
        running = {index: self._converse(query) for index, query in enumerate(queries)}
        calls: dict[int, list[Call]] = {index: [] for index in running}
        due: dict[int, Prompt] = {}

        def end(index: int, answer: Answer, error: str | None = None) -> tuple[int, Answer]:
            del running[index]
            trace = Trace(calls=tuple(calls[index]), error=error)
            return index, answer.model_copy(update={"trace": trace})

        def resume(index: int) -> Iterator[tuple[int, Answer]]:
            conversation, made = running[index], calls[index]
            try:
                due[index] = conversation.send(made[-1]) if made else next(conversation)
            except StopIteration as finished:
                yield end(index, finished.value)
            except Exception as error:
                yield end(index, Answer(outcome="error"), first_line(error))

        for index in list(running):
            yield from resume(index)
        while due and not interrupt.is_set():
            asked = list(due.items())
            due.clear()
            try:
                jobs = [prompt.job for _, prompt in asked]
                for position, generation in self.engine.generate(self.adapter, jobs, interrupt):
                    index, prompt = asked[position]
                    calls[index].append(self._call(prompt, generation, started))
                    yield from resume(index)
            except Exception as error:  # Whatever an engine raises costs these draws, not the run.
                due.clear()
                for index in list(running):
                    yield end(index, Answer(outcome="error"), first_line(error))

    def _converse(self, query: Query) -> Conversation:
        order = None
        if route(query.text, self.prompter.site) == "order":
            order = yield from read_order(query, self.prompter)
            # What looked like an order and is none may still be a question.
            parses = (order.parse, order.raw_parse)
            if not all(parse and parse.status == "not_a_command" for parse in parses):
                return order
        if not query.answers_questions:
            return order or Answer(outcome="answered", parse=_QUESTION, raw_parse=_QUESTION)
        call = yield self.prompter.prompt(query, "question")
        return Answer(
            outcome=call.outcome,
            response=call.output,
            parse=order.parse if order else None,
            raw_parse=order.raw_parse if order else None,
        )

    def _call(self, prompt: Prompt, generation: Generation, started: float) -> Call:
        stopped = generation.finish == "stop"
        words = generation.tokens[:-1] if stopped else generation.tokens
        return Call(
            task=prompt.task,
            messages=prompt.messages,
            passages=prompt.passages,
            dropped_passages=prompt.dropped_passages,
            output=self.prompter.chat.decode(words),
            finish=generation.finish,
            confidence=generation.confidence,
            prompt_tokens=len(prompt.job.prompt),
            output_tokens=len(generation.tokens),
            first_token_ms=1000 * (generation.first_token_at - started),
            decode_ms=1000 * (generation.finished_at - generation.first_token_at),
        )
