"""Holds motion and cancels until their operator confirms them. Nothing else releases a command."""

import time
import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from robot_eval.commands.readback import read_back
from robot_eval.commands.site.site import Site
from robot_eval.core.answers import Command
from robot_eval.core.dispatch import Dispatch
from robot_eval.core.settings import Settings
from robot_eval.operators.fleet_view import FleetView
from robot_eval.operators.intake import MAX_TEXT_CHARACTERS
from robot_eval.operators.messages import OperatorReply, OperatorRequest, State
from robot_eval.operators.overlap import halts, may_overlap
from robot_eval.operators.tracker import StatusPublisher


class Publisher(StatusPublisher, Protocol):
    def reply(self, reply: OperatorReply) -> None: ...


@dataclass(frozen=True)
class ParsedOrder:
    request: OperatorRequest
    commands: tuple[Command, ...]
    # The model's calls, or None for a plain stop.
    calls: str | None = None
    # What the operator is asked after a plain stop, and whether a second reply will come.
    question: str = ""
    more_follows: bool = False


class CommandDispatcher:
    def __init__(
        self,
        site: Site,
        settings: Settings,
        publisher: Publisher,
        fleet: FleetView,
        clock: Callable[[], float],
    ) -> None:
        self._site = site
        self._actions = {action.name: action for action in site.actions}
        self._settings = settings
        self._publisher = publisher
        self._clock = clock
        self._fleet = fleet
        # Each with the time of its read-back.
        self._pending: dict[str, tuple[ParsedOrder, float]] = {}
        # Why an operator's last order lapsed, for a yes that comes too late.
        self._lapsed: dict[str, str] = {}
        # The same for an order that ended unsent in any way, until the operator's next release.
        self._unsent: dict[str, str] = {}

    def submit(self, order: ParsedOrder, *, later_halts: Sequence[Command], holds: bool) -> bool:
        """True if all was delivered. `later_halts` came while the order waited to be read."""
        motion = [command for command in order.commands if self._moves(command)]
        if motion:
            self.withdraw(order.request.operator, "Replaced by your next order")
        overtaken = any(may_overlap(stop, move) for stop in later_halts for move in motion)
        if holds:
            # Released at once, a stop would come before the motion that it was meant to end.
            overtaken |= any(
                self.halts_at_once(stop) and self._moves(move) and may_overlap(stop, move)
                for at, move in enumerate(order.commands)
                for stop in order.commands[at + 1 :]
            )
        kept = motion if holds or overtaken else []
        state, message = self._release(order, [c for c in order.commands if c not in kept])
        if overtaken:
            state, message = (
                "expired",
                f"{message} {self._lapse(order, 'Dropped by a stop or a cancel', motion)}",
            )
        elif kept:
            waiting = replace(order, commands=tuple(kept))
            self._pending[order.request.operator] = waiting, self._clock()
            self._lapsed.pop(order.request.operator, None)
            state, message = "pending", f"{message} {self._read_back(kept)}"
        warning = "" if overtaken else self._fleet.warning(motion)
        asks = "Confirm? (yes/no)" * (state == "pending")
        message = " ".join(filter(None, [message.strip(), warning, asks, order.question]))
        self._reply(order, state, message, more_follows=order.more_follows)
        return state == "released"

    def halts_at_once(self, command: Command) -> bool:
        return halts(command) and not self._moves(command)

    def unsent(self, operator: str) -> str | None:
        """What became of the operator's last motion, if it has not gone out."""
        if operator in self._pending:
            return f"Waiting for your yes. {self._read_back(self._pending[operator][0].commands)}"
        return self._unsent.get(operator)

    def has_pending(self, operator: str) -> bool:
        return operator in self._pending

    def was_read_back_after(self, operator: str, moment: float) -> bool:
        return operator in self._pending and self._pending[operator][1] > moment

    def confirm(self, yes: OperatorRequest) -> None:
        self.expire()
        if order := self._take(yes):
            self._reply(order, *self._release(order, order.commands), confirmed=True)

    def discard(self, no: OperatorRequest) -> None:
        self.expire()
        going = self._fleet.tracker.latest_order(no.operator, is_open=True)
        advice = f" This one has gone out, and a stop or a cancel ends it: {' '.join(going)}"
        if order := self._take(no, advice if going else ""):
            self._reply(order, "none", self._lapse(order, "Discarded", order.commands))

    def withdraw(self, operator: str, reason: str) -> None:
        if operator in self._pending:
            order, _ = self._pending.pop(operator)
            self._lapsed[operator] = self._lapse(order, reason, order.commands)
            self._reply(order, "expired", self._lapsed[operator])

    def withdraw_all(self, reason: str) -> None:
        for operator in list(self._pending):
            self.withdraw(operator, reason)

    def expire(self) -> None:
        for operator, (_, read_back_at) in list(self._pending.items()):
            if self._clock() > read_back_at + self._settings.confirm_within_s:
                self.withdraw(operator, f"Expired after {self._settings.confirm_within_s:g} s")

    def _take(self, verdict: OperatorRequest, advice: str = "") -> ParsedOrder | None:
        """The operator's pending order, under the verdict's id. Without one, replies why not."""
        if verdict.operator in self._pending:
            order, _ = self._pending.pop(verdict.operator)
            return replace(order, request=order.request.model_copy(update={"id": verdict.id}))
        lapsed = self._lapsed.pop(verdict.operator, None)
        message = lapsed or f"No order of yours is waiting.{advice}"
        self._reply(ParsedOrder(verdict, ()), "expired" if lapsed else "none", message)
        return None

    def _release(self, order: ParsedOrder, commands: Sequence[Command]) -> tuple[State, str]:
        if not commands:
            return "none", ""
        self._unsent.pop(order.request.operator, None)
        shared: dict[str, Any] = {"operator": order.request.operator, "order": uuid.uuid4().hex}
        delivered = [
            self._fleet.tracker.release(
                Dispatch(id=uuid.uuid4().hex, stamp=time.time(), command=command, **shared)
            )
            for command in commands
        ]
        for stop in filter(halts, commands):
            for other, (waiting, _) in list(self._pending.items()):
                if any(may_overlap(stop, move) for move in waiting.commands):
                    self.withdraw(other, "Dropped by a stop or a cancel")
        if all(delivered):
            return "released", f"{self._read_back(commands)} Sent."
        return "undelivered", f"{self._read_back(commands)} Nothing listens, so: not delivered."

    def _moves(self, command: Command) -> bool:
        return self._actions[command["action"]].confirm

    def _read_back(self, commands: Sequence[Command]) -> str:
        return " ".join(read_back(self._actions[c["action"]], c, self._site) for c in commands)

    def _lapse(self, order: ParsedOrder, reason: str, commands: Sequence[Command]) -> str:
        message = f"{reason}, and never dispatched. {self._read_back(commands)}"
        self._unsent[order.request.operator] = message
        return message

    def _reply(self, order: ParsedOrder, state: State, message: str, **more: Any) -> None:
        request = order.request
        self._publisher.reply(
            OperatorReply(
                status="ok" if order.commands else "not_a_command",
                message=message,
                commands=order.commands,
                request_id=request.id,
                operator=request.operator,
                state=state,
                text=request.text[:MAX_TEXT_CHARACTERS],
                calls=order.calls,
                **more,
            )
        )
