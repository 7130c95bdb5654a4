"""Takes operators' requests: by rule where it can, and otherwise to the model."""

import itertools
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from robot_eval.commands.completion import completed
from robot_eval.commands.site import Site
from robot_eval.commands.stops import plain_stop
from robot_eval.core.answers import FAILED_OUTCOMES, NOT_IN_DOCUMENT, Answer, Command, Parse
from robot_eval.core.settings import Settings
from robot_eval.operators.citations import cited
from robot_eval.operators.dispatcher import Dispatcher, Order, Outlet
from robot_eval.operators.intake import MAX_TEXT_CHARACTERS, is_no, is_yes, refusal_of
from robot_eval.operators.messages import Draft, OperatorReply, OperatorRequest
from robot_eval.operators.overlap import is_stop

MAX_OPEN_PER_OPERATOR = 8
MAX_OPEN = 32
REPEAT_WITHIN_S = 600
_REMEMBERED = 10_000
_STOPS_WORK = "A plain stop, such as 'stop all', still works."


class Port(Outlet, Protocol):
    def ask_model(self, ticket: str, text: str) -> None: ...

    def draft(self, draft: Draft) -> None: ...


@dataclass
class _Asked:
    request: OperatorRequest
    at: float
    later_stops: list[Command] = field(default_factory=list)


class _QuestionBack(NamedTuple):
    order: str
    calls: str
    at: float


class Desk:
    def __init__(
        self,
        site: Site,
        settings: Settings,
        port: Port,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._site = site
        self._settings = settings
        self._port = port
        self._clock = clock
        self._dispatcher = Dispatcher(site, settings, port, clock)
        self._tickets = map(str, itertools.count(1))
        self._open: dict[str, _Asked] = {}
        self._questions_back: dict[str, _QuestionBack] = {}
        # When each request came, and how much motion had been released by then.
        self._seen: dict[int, tuple[float, int]] = {}
        self._model_state = "loading"

    def receive(self, request: OperatorRequest) -> None:
        if refusal := refusal_of(request.text):
            self._reply(request, refusal)
            return
        stop = plain_stop(request.text, self._site)
        if self._is_repeat(request, stops=stop is not None):
            self._say(request, "That request was handled already. Give a new one a new id.")
        elif stop:
            self._submit(Order(request, stop.commands), _Asked(request, self._clock()))
        elif is_no(request.text):
            self._refuse_open(request)
        elif not is_yes(request.text):
            self._ask_model(request)
        elif self._open_for(request.operator):
            # It would confirm an order that was never read back, or one that is being corrected.
            self._say(request, "I am still reading your last message. Wait for its reply.")
        else:
            self._dispatcher.confirm(request)

    def drafted(self, ticket: str, text: str) -> None:
        if (asked := self._open.get(ticket)) and not NOT_IN_DOCUMENT.startswith(text):
            request = asked.request
            self._port.draft(Draft(request_id=request.id, operator=request.operator, text=text))

    def answered(self, ticket: str, answer: Answer) -> None:
        if (asked := self._open.pop(ticket, None)) is None:
            return
        request, parse = asked.request, answer.parse
        if answer.outcome in FAILED_OUTCOMES:
            self._fail(request, f"The assistant failed ({answer.trace.error or answer.outcome}).")
        elif parse is None or answer.trace.calls[-1].task == "question":
            message, sources = cited(answer)
            self._reply(request, Parse(status="not_a_command", message=message), sources=sources)
        elif parse.commands:
            # After a repair, the first calls are not what was understood.
            calls = answer.trace.calls[0].output if len(answer.trace.calls) == 1 else None
            self._submit(Order(request, parse.commands, calls), asked)
        else:
            # "Not rack 2, the dock" must not leave rack 2 for a later yes to release.
            self._dispatcher.withdraw(request.operator, "Replaced by your next message")
            calls = answer.trace.calls[0].output
            if parse.status == "clarify":
                question = _QuestionBack(request.text, calls, self._clock())
                self._questions_back[request.operator] = question
            self._reply(request, parse, calls=calls)

    def model_is_ready(self) -> None:
        if self._model_state == "loading":
            for ticket, asked in self._open.items():
                self._port.ask_model(ticket, asked.request.text)
        self._model_state = "ready"

    def model_is_lost(self) -> None:
        self._model_state = "lost"
        self.tick()

    def tick(self) -> None:
        self._dispatcher.expire()
        for ticket, asked in list(self._open.items()):
            if self._model_state == "lost" or self._age(asked.at) > self._settings.timeout_s:
                self._fail(self._open.pop(ticket).request, "The assistant is not answering.")
        self._questions_back = {
            operator: question
            for operator, question in self._questions_back.items()
            if self._age(question.at) <= self._settings.confirm_within_s
        }

    def _is_repeat(self, request: OperatorRequest, *, stops: bool) -> bool:
        motions = self._dispatcher.motions_released
        at, motions_then = self._seen.get(hash(request), (float("-inf"), motions))
        # Once anything was set moving, the same stop has new work to do.
        if self._age(at) <= REPEAT_WITHIN_S and not (stops and motions > motions_then):
            return True
        self._seen[hash(request)] = self._clock(), motions
        if len(self._seen) > _REMEMBERED:
            del self._seen[next(iter(self._seen))]
        return False

    def _ask_model(self, request: OperatorRequest) -> None:
        crowded = len(self._open) >= MAX_OPEN
        if crowded or len(self._open_for(request.operator)) >= MAX_OPEN_PER_OPERATOR:
            self._fail(request, "Too many requests are waiting. Try again after their replies.")
            return
        if self._model_state == "lost":
            self._fail(request, "The assistant is not answering.")
            return
        if question := self._questions_back.pop(request.operator, None):
            whole = completed(question.order, question.calls, request.text, self._site)
            request = request.model_copy(update={"text": whole or request.text})
        ticket = next(self._tickets)
        self._open[ticket] = _Asked(request, self._clock())
        if self._model_state == "ready":
            self._port.ask_model(ticket, request.text)

    def _submit(self, order: Order, asked: _Asked) -> None:
        waited_s = self._age(asked.at)
        self._dispatcher.submit(order, later_stops=asked.later_stops, waited_s=waited_s)
        for earlier in self._open.values():
            if earlier.at <= asked.at:
                earlier.later_stops += filter(is_stop, order.commands)

    def _refuse_open(self, no: OperatorRequest) -> None:
        """A no also takes back what the model is still reading, and ends a question back."""
        unread = self._open_for(no.operator)
        for ticket in unread:
            self._say(self._open.pop(ticket).request, "Discarded, and never dispatched.")
        ended = self._questions_back.pop(no.operator, None) or unread
        if ended and not self._dispatcher.has_pending(no.operator):
            self._say(no, "Discarded.")
        else:
            self._dispatcher.discard(no)

    def _open_for(self, operator: str) -> list[str]:
        return [ticket for ticket, one in self._open.items() if one.request.operator == operator]

    def _age(self, moment: float) -> float:
        return self._clock() - moment

    def _fail(self, request: OperatorRequest, cause: str) -> None:
        self._reply(request, Parse(status="clarify", message=f"{cause} {_STOPS_WORK}"))

    def _say(self, request: OperatorRequest, message: str) -> None:
        self._reply(request, Parse(status="not_a_command", message=message))

    def _reply(self, request: OperatorRequest, parse: Parse, **more: Any) -> None:
        self._port.reply(
            OperatorReply(
                **dict(parse),
                request_id=request.id,
                operator=request.operator,
                text=request.text[:MAX_TEXT_CHARACTERS],
                **more,
            )
        )
