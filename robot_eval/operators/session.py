"""Takes operators' requests: by rule where it can, and otherwise to the model."""

import itertools
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Protocol

from robot_eval.commands.lines import with_gap_filled
from robot_eval.commands.site.site import Site
from robot_eval.commands.state_answers import NO_ORDER_YET
from robot_eval.commands.stops.stop import ONLY_THE_STOP, Stop, plain_stop
from robot_eval.core.answers import FAILED_OUTCOMES, NOT_IN_DOCUMENT, Answer, Command, Dialog, Parse
from robot_eval.core.fleet_state import FleetState
from robot_eval.core.settings import Settings
from robot_eval.operators.backlog import Arrival, Backlog, Source
from robot_eval.operators.citations import cited
from robot_eval.operators.dialogs import Dialogs
from robot_eval.operators.dispatcher import CommandDispatcher, ParsedOrder, Publisher
from robot_eval.operators.fleet_view import FleetView
from robot_eval.operators.intake import MAX_TEXT_CHARACTERS, is_no, is_yes, refusal_of
from robot_eval.operators.messages import OperatorReply, OperatorRequest, PartialReply
from robot_eval.operators.overlap import halts, may_overlap
from robot_eval.operators.repeats import Repeats

MAX_OPEN_PER_OPERATOR = 8
MAX_OPEN = 32
_REPEAT = "That request was handled already. Give a new one a new id."
_STILL_READING = "I am still reading your last message. Wait for its reply."
_TOO_EARLY = "That came before your order was read back. Say yes again to confirm it."
_SILENT = "The assistant is not answering."
_PLAYBACK = "A bag is playing into this session, so only stops go out. End it, and try again."


class Port(Publisher, Protocol):
    def ask_model(
        self, ticket: str, text: str, dialog: Dialog, state: FleetState | None
    ) -> None: ...

    def draft(self, draft: PartialReply) -> None: ...


@dataclass
class _Asked:
    arrival: Arrival
    request: OperatorRequest
    dialog: Dialog
    # No earlier line of its operator was still being read, so a yes knows what it confirms.
    is_alone: bool
    taken_back: bool = False
    answer: Answer | None = None


class OperatorSession:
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
        self.fleet = FleetView(site, settings, port, clock)
        self._dispatcher = CommandDispatcher(site, settings, port, self.fleet, clock)
        self._tickets = map(str, itertools.count(1))
        self._backlog = Backlog()
        self._open: dict[str, _Asked] = {}
        self._dialogs = Dialogs(open_for_s=settings.confirm_within_s, clock=clock)
        self._handled = Repeats(within_s=600, clock=clock)
        # Briefly, and only until the next order: a button may send the same stop every time.
        self._stops_sent = Repeats(within_s=10, clock=clock)
        self._model_state = "loading"
        self._advice = " A plain stop, such as 'stop', still works." * bool(
            plain_stop("stop", site)
        )

    def receive(self, *requests: OperatorRequest | OperatorReply, source: Source = "live") -> None:
        """Sends every stop, then takes a few of those that wait. A reply is only passed on."""
        for one in requests:
            if isinstance(one, OperatorReply):
                self._backlog.add(one)
            elif stop := plain_stop(one.text, self._site):
                self._stop(Arrival(one, self._clock(), stop), stop)
            else:
                self._stops_sent.clear()
                self._backlog.add(Arrival(one, self._clock()))
        for waited in self._backlog.take_turn(source):
            if isinstance(waited, OperatorReply):
                self._port.reply(waited)
            else:
                self._take(waited)

    def has_backlog(self) -> bool:
        return bool(self._backlog)

    def drafted(self, ticket: str, text: str) -> None:
        if (asked := self._open.get(ticket)) and not NOT_IN_DOCUMENT.startswith(text):
            request = asked.request
            self._port.draft(
                PartialReply(request_id=request.id, operator=request.operator, text=text)
            )

    def stop_was_read(self, ticket: str, commands: tuple[Command, ...], *, question: str) -> None:
        """It goes out as a plain stop does, and a second reply deals with the rest of the line."""
        asked = self._open.get(ticket)
        if asked and not asked.arrival.stop:
            asked.arrival.stop = Stop(commands, (), question, has_order=True)
            order = ParsedOrder(asked.request, commands, question=question, more_follows=True)
            self._submit(order, asked.arrival)

    def answered(self, ticket: str, answer: Answer) -> None:
        if (asked := self._open.get(ticket)) is None:
            return
        asked.answer = answer
        if answer.kind == "no":
            for earlier in itertools.takewhile(
                ticket.__ne__, self._open_for(asked.request.operator)
            ):
                self._open[earlier].taken_back = True
        commands = answer.parse.commands if answer.parse else ()
        if commands and all(map(self._dispatcher.halts_at_once, commands)):
            self._conclude(self._open.pop(ticket), answer)
        self._conclude_in_turn(asked.request.operator)

    def model_is_ready(self) -> None:
        if self._model_state == "loading":
            for ticket, asked in self._open.items():
                self._put_to_model(ticket, asked)
        self._model_state = "ready"

    def model_is_lost(self) -> None:
        self._model_state = "lost"
        self.tick()

    def tick(self) -> None:
        self._dispatcher.expire()
        self.fleet.tracker.tick()
        for ticket, asked in list(self._open.items()):
            overdue = self._age(asked.arrival.at) > self._settings.timeout_s
            if (overdue or self._model_state == "lost") and asked.answer is None:
                self._fail(self._open.pop(ticket).arrival, _SILENT)
                self._conclude_in_turn(asked.request.operator)
        self._dialogs.expire()

    def close(self) -> None:
        waiting = self._backlog.take(len(self._backlog))
        for arrival in [*(asked.arrival for asked in self._open.values()), *waiting]:
            if isinstance(arrival, Arrival):
                self._say(arrival.request, "The session has ended before it could act on that.")
        self._dispatcher.withdraw_all("Dropped as the session ended")

    def _stop(self, arrival: Arrival, stop: Stop) -> None:
        request = arrival.request
        if request in self._stops_sent:
            self._say(request, _REPEAT)
            return
        self._backlog.note(stop.commands)
        order = ParsedOrder(
            request, stop.commands, question=stop.question, more_follows=stop.has_order
        )
        if self._submit(order, arrival):
            self._stops_sent.add(request)
        dialog = stop.next_dialog(stop.commands, self._site)
        self._dialogs.remember(request.operator, dialog, at=arrival.at)
        if stop.question:
            # What the rule passed over may have been a correction.
            self._dispatcher.withdraw(request.operator, "Replaced by your next message")
        if stop.has_order:
            self._backlog.add(arrival)

    def _take(self, arrival: Arrival) -> None:
        request = arrival.request
        if refusal := refusal_of(request.text):
            self._refuse(request, refusal)
            return
        if request in self._handled:
            self._say(request, _REPEAT)
            return
        self._handled.add(request)
        if is_no(request.text):
            self._take_back(request)
        elif not is_yes(request.text):
            self._ask_model(arrival)
        else:
            self._confirm(arrival, is_alone=not self._open_for(request.operator))

    def _confirm(self, yes: Arrival, *, is_alone: bool) -> None:
        if yes.is_playback:
            self._refuse(yes.request, Parse(status="rejected", message=_PLAYBACK))
        elif not is_alone:
            # It would confirm an order that was never read back, or one that is being corrected.
            self._say(yes.request, _STILL_READING)
        elif self._dispatcher.was_read_back_after(yes.request.operator, yes.at):
            self._say(yes.request, _TOO_EARLY)
        else:
            self._dispatcher.confirm(yes.request)

    def _ask_model(self, arrival: Arrival) -> None:
        is_alone = not self._open_for(arrival.request.operator)
        dialog = self._dialogs.of(arrival.request.operator)
        if not is_alone:
            # A line that is still being read may change what a reference means. A stop is safe.
            dialog = Dialog(commands=dialog.commands * dialog.follows_a_stop)
        whole = with_gap_filled(arrival.request.text, dialog, self._site)
        request = arrival.request.model_copy(update={"text": whole})
        crowded = len(self._open_for(request.operator)) >= MAX_OPEN_PER_OPERATOR
        if request != arrival.request and (stop := plain_stop(request.text, self._site)):
            self._stop(replace(arrival, request=request, stop=stop), stop)
        elif crowded or len(self._open) >= MAX_OPEN:
            self._fail(arrival, "Too many requests are waiting. Try again after their replies.")
        elif self._model_state == "lost":
            self._fail(arrival, _SILENT)
        else:
            ticket = next(self._tickets)
            self._open[ticket] = _Asked(arrival, arrival.request, dialog, is_alone)
            if self._model_state == "ready":
                self._put_to_model(ticket, self._open[ticket])

    def _put_to_model(self, ticket: str, asked: _Asked) -> None:
        self._port.ask_model(ticket, asked.request.text, asked.dialog, self.fleet.state.current())

    def _conclude_in_turn(self, operator: str) -> None:
        """A batch finishes in any order, and an older order must not replace its correction."""
        for ticket in self._open_for(operator):
            if (answer := self._open[ticket].answer) is None:
                return
            self._conclude(self._open.pop(ticket), answer)

    def _conclude(self, asked: _Asked, answer: Answer) -> None:
        arrival, stop, parse = asked.arrival, asked.arrival.stop, answer.parse
        request = asked.request.model_copy(update={"text": answer.restated or asked.request.text})
        if answer.dialog:
            self._dialogs.remember(request.operator, answer.dialog, at=arrival.at)
        ordered = stop.beyond(parse) if stop else parse.commands if parse else ()
        if stop and parse and ordered:
            # A stop that was said after a motion is meant to end it.
            later = parse.commands[parse.commands.index(ordered[0]) :]
            arrival.later_halts += (command for command in later if command in stop.commands)
        only_stops = asked.taken_back or arrival.is_playback
        commands = tuple(c for c in ordered if self._dispatcher.halts_at_once(c) or not only_stops)
        if refusal := self.fleet.refusal(commands):
            self._reject(ParsedOrder(request, commands, question=f"Rejected: {refusal}"), arrival)
        elif commands:
            question = "" if stop else answer.question_back
            if question:
                # What was passed over may have been a correction.
                self._dispatcher.withdraw(request.operator, "Replaced by your next message")
            self._submit(ParsedOrder(request, commands, answer.notation or None, question), arrival)
        elif asked.taken_back:
            self._say(request, "Discarded, and never dispatched.")
        elif ordered:
            self._refuse(request, Parse(status="rejected", message=_PLAYBACK))
        elif stop:
            self._refuse(request, Parse(status="clarify", message=ONLY_THE_STOP))
        elif answer.outcome in FAILED_OUTCOMES:
            cause = answer.trace.error or answer.outcome
            self._fail(arrival, f"The assistant failed ({cause}).")
        elif answer.kind == "yes":
            self._confirm(arrival, is_alone=asked.is_alone)
        elif answer.kind == "no":
            self._dispatcher.discard(request)
        elif answer.outcome_of is not None:
            self._say(request, self._outcome(request.operator, answer))
        elif parse and answer.kind == "state":
            self._reply(request, parse)
        elif parse and answer.kind != "manual":
            self._refuse(request, parse, calls=answer.notation or None)
        else:
            message, sources = cited(answer)
            # With a parse, it was no plain question, and may be "don't send it".
            reply = self._refuse if parse else self._reply
            reply(request, Parse(status="not_a_command", message=message), sources=sources)

    def _reject(self, order: ParsedOrder, arrival: Arrival) -> None:
        """Its stops still go out."""
        if stops := tuple(filter(self._dispatcher.halts_at_once, order.commands)):
            self._dispatcher.withdraw(order.request.operator, "Replaced by your next message")
            self._submit(replace(order, commands=stops), arrival)
        else:
            self._refuse(order.request, Parse(status="rejected", message=order.question))

    def _outcome(self, operator: str, answer: Answer) -> str:
        robots = frozenset(answer.outcome_of or ())
        lines = self.fleet.tracker.latest_order(operator, robots)
        if robots:
            # Put first, the "Done." of another command would read as a yes.
            latest = ["Latest command:", *lines] if lines else [NO_ORDER_YET]
            return " ".join([answer.response, *latest])
        return self._dispatcher.unsent(operator) or " ".join(lines) or NO_ORDER_YET

    def _submit(self, order: ParsedOrder, arrival: Arrival) -> bool:
        # An order that the model sat on may be out of date, even where confirmation is off.
        is_stale = self._age(arrival.at) > self._settings.confirm_within_s
        # Robots that a line has stopped move again only after a yes.
        stops = list(filter(self._dispatcher.halts_at_once, order.commands))
        others = [command for command in order.commands if command not in stops]
        stops += arrival.stop.commands if arrival.stop else ()
        restarts = any(may_overlap(stop, command) for stop in stops for command in others)
        is_held = self._settings.confirm or is_stale or restarts
        sent = filter(self._dispatcher.halts_at_once if is_held else halts, order.commands)
        for halt in sent:
            for other in (asked.arrival for asked in self._open.values()):
                if (
                    other is not arrival
                    and other.at <= arrival.at
                    and halt not in other.later_halts
                ):
                    other.later_halts.append(halt)
        return self._dispatcher.submit(order, later_halts=arrival.later_halts, holds=is_held)

    def _take_back(self, no: OperatorRequest) -> None:
        """A no also ends a question back, and what the model is still reading, stops apart."""
        unread = self._open_for(no.operator)
        for ticket in unread:
            self._open[ticket].taken_back = True
        if is_asked := self._dialogs.of(no.operator).open_order:
            self._dialogs.forget(no.operator)
        if (is_asked or unread) and not self._dispatcher.has_pending(no.operator):
            self._say(no, "Discarded.")
        else:
            self._dispatcher.discard(no)

    def _open_for(self, operator: str) -> list[str]:
        return [ticket for ticket, one in self._open.items() if one.request.operator == operator]

    def _age(self, moment: float) -> float:
        return self._clock() - moment

    def _fail(self, arrival: Arrival, cause: str) -> None:
        self._handled.forget(arrival.request)
        advice = " I acted only on the stop." if arrival.stop else self._advice
        self._refuse(arrival.request, Parse(status="clarify", message=cause + advice))

    def _refuse(self, request: OperatorRequest, parse: Parse, **more: Any) -> None:
        """What was refused may have been a correction, so a later yes must release nothing."""
        self._dispatcher.withdraw(request.operator, "Replaced by your next message")
        self._reply(request, parse, **more)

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
