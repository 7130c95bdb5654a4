"""An arm: from texts to answers. It sees no labels, and tells orders from questions by itself."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from threading import Event

from robot_eval.assistant.draw import Draw
from robot_eval.assistant.orders import ReadOrder, if_sure, read_order
from robot_eval.assistant.prompter import Conversation, Prompter, Query
from robot_eval.assistant.readers import Reader
from robot_eval.calls.budget import Budget
from robot_eval.calls.policy import OpenCall
from robot_eval.calls.reply_cache import ReplyCache
from robot_eval.calls.scheduler import CallScheduler
from robot_eval.commands.lines import LineReader
from robot_eval.core.answers import Answer, Dialog, Parse, Passage
from robot_eval.core.arm_settings import BudgetLimits
from robot_eval.core.hashes import hash_of
from robot_eval.engines.model import Ask, Prompt

__all__ = ["Arm", "Query"]

_QUESTION = Parse(status="not_a_command", message="That is a question.")
# Raise it when a reply is read in another way, so that none that was misread is served again.
_READING = 2


@dataclass(frozen=True, kw_only=True)
class Arm:
    prompter: Prompter
    reader: Reader
    # None for an arm that takes no orders.
    lines: LineReader | None = None
    # The worked examples that are nearest to an order.
    examples: Callable[[str], Sequence[Passage]] = lambda _: ()
    run_budget: Budget = field(default_factory=lambda: Budget("run_limits", BudgetLimits()))
    cache: ReplyCache | None = None
    model_hash: str = ""

    def answer(self, queries: Sequence[Query], interrupt: Event) -> Iterator[tuple[int, Answer]]:
        """Each query's index and answer, as it finishes. A failure is an answer too."""
        model, settings = self.prompter.model, self.prompter.settings
        scheduler = CallScheduler(model, self.cache)
        owners: dict[OpenCall, tuple[int, Draw]] = {}

        def go_on(index: int, draw: Draw) -> Iterator[tuple[int, Answer]]:
            step = draw.next_step()
            if isinstance(step, Answer):
                yield index, step
                return
            for prompt in step:
                ask = self._ask(prompt, queries[index], streams=len(step) == 1)
                call = OpenCall(ask, model, settings, [self.run_budget, draw.budget])
                draw.awaits(call)
                owners[call] = index, draw
                scheduler.place(call, self._cache_key(ask, queries[index]))

        for index, query in enumerate(queries):
            if not interrupt.is_set():
                yield from go_on(index, Draw(self._converse(query), settings.draw_limits))
        for call, record in scheduler.ended(interrupt):
            index, draw = owners.pop(call)
            if draw.takes_the_last(call, record):
                yield from go_on(index, draw)

    def first_prompts(self, query: Query) -> Sequence[Prompt]:
        """What the model would be asked first."""
        return next(self._converse(query), ())

    def _converse(self, query: Query) -> Conversation:
        if self.lines is None:
            return (yield from self._answer_question(query))
        dialog = query.dialog or Dialog()
        for text in query.history:
            earlier = replace(query, text=text, answers_questions=False, is_scored=False)
            dialog = (yield from self._take(earlier, dialog, self.lines)).dialog or dialog
        answer = yield from self._take(query, dialog, self.lines)
        return answer if query.dialog else answer.model_copy(update={"dialog": None})

    def _take(self, query: Query, dialog: Dialog, lines: LineReader) -> Conversation:
        line = lines.read(query.text, dialog, query.state)
        if line.settled and not (query.is_scored and line.is_for_the_arm):
            order = if_sure(ReadOrder(line.settled), self.prompter)
        else:
            order = yield from read_order(line, self.examples(line.text), self.prompter)
        parse = order.reading.parse
        after = line.next_dialog(dialog, order.reading, order.notation, self.prompter.site)
        fields = {"dialog": after, "parse": parse, "raw_parse": order.raw}
        if parse.status == "not_a_command" and line.may_be_a_question():
            answer = yield from self._answer_question(query)
            kept = fields if order.raw else {"dialog": after}
            return answer.model_copy(update={"kind": "manual", **kept})
        # The read-back says what a follow-up or a group came to.
        stands_alone = bool(order.notation) and all(len(g) == 1 for g in line.groups.values())
        is_read_back = parse.commands and not stands_alone and not line.stop
        return Answer(
            outcome=order.outcome,
            response=parse.message,
            kind=line.kind,
            outcome_of=line.outcome_of,
            restated=parse.message if is_read_back else line.text,
            notation=order.notation if stands_alone else "",
            confidence=order.confidence if parse.commands and not line.stop else None,
        ).model_copy(update=fields)

    def _answer_question(self, query: Query) -> Conversation:
        if not query.answers_questions:
            return Answer(outcome="answered", parse=_QUESTION, raw_parse=_QUESTION)
        return (yield from self.reader.read(query))

    def _ask(self, prompt: Prompt, query: Query, *, streams: bool) -> Ask:
        on_text = query.on_text if streams and prompt.task == "question" else None
        temperature = self.prompter.settings.temperature
        return Ask(
            prompt,
            self.prompter.max_tokens,
            temperature,
            query.seed,
            on_text,
            is_timed=query.is_timed,
        )

    def _cache_key(self, ask: Ask, query: Query) -> str | None:
        if self.cache is None or query.draw is None:
            return None
        messages = [message.model_dump() for message in ask.prompt.messages]
        sampling = ask.max_tokens, ask.temperature, ask.seed, ask.prompt.grammar
        return hash_of(_READING, self.model_hash, messages, sampling, query.draw)
