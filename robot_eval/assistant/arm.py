"""An arm: from texts to answers. It sees no labels, and tells orders from questions by itself."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from threading import Event

from robot_eval.assistant.draw import Draw
from robot_eval.assistant.orders import ReadOrder, guard_order, if_sure, read_order
from robot_eval.assistant.own_calls import MADE_NONE, ask_its_way, until_it_calls
from robot_eval.assistant.prompter import Conversation, Prompter, Query
from robot_eval.assistant.readers import Reader
from robot_eval.assistant.withholding import WITHHELD
from robot_eval.calls.budget import Budget
from robot_eval.calls.policy import OpenCall
from robot_eval.calls.reply_cache import ReplyCache
from robot_eval.calls.scheduler import CallScheduler
from robot_eval.commands.interpretation import NO_ORDER, Meaning
from robot_eval.commands.lines import Line, LineReader
from robot_eval.commands.stops.stop import Stop
from robot_eval.core.answers import (
    FAILED_OUTCOMES,
    Answer,
    Dialog,
    Message,
    Outcome,
    Parse,
    Passage,
)
from robot_eval.core.arm_settings import BudgetLimits
from robot_eval.core.hashes import hash_of
from robot_eval.engines.model import Prompt

__all__ = ["Arm", "Query"]

_QUESTION = Parse(status="not_a_command", message="That is a question.")
_NO_ORDER = Answer(outcome="answered", response=NO_ORDER.message, parse=NO_ORDER)
# Raise it when a reply is read in another way, so that none that was misread is served again.
_READING = 2


@dataclass
class _Known:
    """What a draw has found so far, which outlasts a failure of its conversation."""

    # The query's own text as it was read, and the dialog before it.
    reading: tuple[Line, Dialog] | None = None
    # The site's rules that calls in reply to the history broke.
    broken: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Arm:
    prompter: Prompter
    reader: Reader
    # None for an arm that takes no orders.
    lines: LineReader | None = None
    # For an arm that may be live: whether a text must be kept from it.
    withholds: Callable[[str], bool] | None = None
    # The worked examples that are nearest to an order.
    examples: Callable[[str], Sequence[Passage]] = lambda _: ()
    run_budget: Budget = field(default_factory=lambda: Budget("run_limits", BudgetLimits()))
    cache: ReplyCache | None = None
    model_hash: str = ""

    def answer(self, queries: Sequence[Query], interrupt: Event) -> Iterator[tuple[int, Answer]]:
        """Each query's index and answer, as it finishes. A failure is an answer too."""
        model, settings = self.prompter.model, self.prompter.settings
        if settings.ros and len(queries) > 1:
            # A node has one memory, so no other line may come between an item's turns.
            for index, query in enumerate(queries):
                yield from ((index, answer) for _, answer in self.answer([query], interrupt))
            return
        scheduler = CallScheduler(model, self.cache)
        owners: dict[OpenCall, tuple[int, Draw]] = {}
        known = [_Known() for _ in queries]

        def go_on(index: int, draw: Draw) -> Iterator[tuple[int, Answer]]:
            step = draw.next_step()
            if isinstance(step, Answer):
                answer = self._with_its_stop(step, queries[index], known[index])
                yield index, self._with_its_calls(answer, known[index])
                return
            query = queries[index]
            for written in step:
                on_text = query.on_text if len(step) == 1 and written.task == "question" else None
                prompt = replace(written, seed=query.seed, on_text=on_text, is_timed=query.is_timed)
                call = OpenCall(prompt, model, settings, [self.run_budget, draw.budget])
                draw.awaits(call)
                owners[call] = index, draw
                scheduler.place(call, self._cache_key(prompt, query))

        for index, query in enumerate(queries):
            if not interrupt.is_set():
                conversation = self._converse(query, known[index])
                yield from go_on(index, Draw(conversation, settings.draw_limits))
        for call, record in scheduler.ended(interrupt):
            index, draw = owners.pop(call)
            if draw.takes_the_last(call, record):
                yield from go_on(index, draw)

    def stop_in(self, query: Query) -> Answer | Stop | None:
        """The answer to a line that only stops robots, or else the stop beside its other order.

        It leaves the arm's model alone, so another thread may call it while that generates.
        """
        dialog = query.dialog or Dialog()
        line = self._read(query, dialog)
        if line is None or line.settled is None:
            return line.stop if line else None
        if line.stop or (dialog.follows_a_stop and line.settled.parse.commands):
            return self._answer_to(line, ReadOrder(line.settled), dialog)
        return None

    def _with_its_stop(self, answer: Answer, query: Query, known: _Known) -> Answer:
        """An operator's stop goes out even if the arm failed on the rest of its line."""
        if known.reading is None or query.is_scored or answer.outcome not in FAILED_OUTCOMES:
            return answer
        line, dialog = known.reading
        if line.stop is None:
            return answer
        alone = ReadOrder(Meaning(line.stop.parse(self.prompter.site)))
        return self._answer_to(line, alone, dialog).model_copy(update={"trace": answer.trace})

    def _with_its_calls(self, answer: Answer, known: _Known) -> Answer:
        own = answer.own_calls
        is_an_answer = answer.parse is None and answer.outcome not in FAILED_OUTCOMES
        if is_an_answer and self.prompter.settings.makes_own_calls:
            own = own or MADE_NONE
        if known.broken:
            own = (own or MADE_NONE).model_copy(update={"broken_earlier": known.broken})
        return answer.model_copy(update={"own_calls": own})

    def first_prompts(self, query: Query) -> Sequence[Prompt]:
        """What the model would be asked first."""
        return next(self._converse(query, _Known()), ())

    def _converse(self, query: Query, known: _Known) -> Conversation:
        if self.withholds and any(map(self.withholds, (*query.history, query.text))):
            return WITHHELD
        # An assistant of the user's resolves references itself, so it must hear each line.
        dialog, is_heard = query.dialog or Dialog(), self.prompter.settings.keeps_own_dialog
        for text in query.history if self.lines or is_heard else ():
            earlier = replace(query, text=text, answers_questions=False, is_scored=is_heard)
            if line := self._read(earlier, dialog):
                answer = yield from self._take(earlier, line, dialog)
            else:
                answer = yield from self._unguarded(self._tell(earlier))
            dialog = answer.dialog or dialog
            known.broken += answer.own_calls.broken_rules if answer.own_calls else ()
            if is_heard:
                said = Message(role="user", content=text)
                replied = Message(role="assistant", content=answer.response)
                query = replace(query, turns=(*query.turns, said, replied))
        if line := self._read(query, dialog):
            known.reading = line, dialog
            answer = yield from self._take(query, line, dialog)
        else:
            answer = yield from self._unguarded(self._answer_question(query))
        return answer if query.dialog else answer.model_copy(update={"dialog": None})

    def _read(self, query: Query, dialog: Dialog) -> Line | None:
        return self.lines.read(query.text, dialog, query.state) if self.lines else None

    def _tell(self, query: Query) -> Conversation:
        """A line of the history, as it was typed."""
        [reply] = yield [self.prompter.prompt("order", query.text, turns=query.turns)]
        return Answer(outcome=reply.outcome, response=reply.output)

    def _unguarded(self, asking: Conversation) -> Conversation:
        """For an arm that takes no orders. Its calls count, and operators get none of them."""
        return until_it_calls(asking, self.prompter, lambda *_: _NO_ORDER)

    def _take(self, query: Query, line: Line, dialog: Dialog) -> Conversation:
        settings = self.prompter.settings

        def guard(notation: str, outcome: Outcome) -> Answer:
            order = guard_order(line, ReadOrder(outcome=outcome, notation=notation), self.prompter)
            return self._answer_to(line, order, dialog)

        is_wanted = line.is_for_the_arm or settings.keeps_own_dialog
        is_asked = not line.settled or (query.is_scored and is_wanted)
        if is_asked and settings.makes_own_calls:
            asking = ask_its_way(query, line, self.prompter, self.reader, guard)
        else:
            asking = self._ask_our_way(query, line, dialog, is_asked=is_asked)
        return until_it_calls(asking, self.prompter, guard)

    def _ask_our_way(
        self, query: Query, line: Line, dialog: Dialog, *, is_asked: bool
    ) -> Conversation:
        if line.settled and not is_asked:
            order = if_sure(ReadOrder(line.settled), self.prompter)
        else:
            order = yield from read_order(line, self.examples(line.text), self.prompter)
        taken = self._answer_to(line, order, dialog)
        if order.reading.parse.status == "not_a_command" and line.may_be_a_question():
            answer = yield from self._answer_question(query)
            is_plain_question = line.kind == "manual" and not order.raw
            kept = ("dialog",) if is_plain_question else ("dialog", "parse", "raw_parse")
            fields = {name: getattr(taken, name) for name in kept}
            return answer.model_copy(update={"kind": "manual", **fields})
        return taken

    def _answer_to(self, line: Line, order: ReadOrder, dialog: Dialog) -> Answer:
        parse = order.reading.parse
        # The read-back says what a follow-up or a group came to.
        stands_alone = bool(order.notation) and all(len(g) == 1 for g in line.groups.values())
        is_read_back = parse.commands and not stands_alone and not line.stop
        beyond_its_stop = line.stop.beyond(parse) if line.stop else parse.commands
        return Answer(
            outcome=order.outcome,
            response=parse.message,
            kind=line.kind,
            question_back=line.stop.question_beside(parse.commands) if line.stop else "",
            outcome_of=line.outcome_of,
            restated=parse.message if is_read_back else line.text,
            notation=order.notation if stands_alone else "",
            confidence=order.confidence if beyond_its_stop else None,
            dialog=line.next_dialog(dialog, order.reading, order.notation, self.prompter.site),
            parse=parse,
            raw_parse=order.raw,
        )

    def _answer_question(self, query: Query) -> Conversation:
        if not query.answers_questions:
            return Answer(outcome="answered", parse=_QUESTION, raw_parse=_QUESTION)
        return (yield from self.reader.read(query))

    def _cache_key(self, prompt: Prompt, query: Query) -> str | None:
        if self.cache is None or query.draw is None:
            return None
        messages = [message.model_dump() for message in prompt.messages]
        sampling = prompt.max_tokens, prompt.temperature, prompt.seed, prompt.grammar
        tools = [tool.offered() for tool in prompt.tools]
        return hash_of(_READING, self.model_hash, messages, tools, sampling, query.draw)
