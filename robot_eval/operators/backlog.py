"""Requests that wait for their turn, each with the stops that went ahead of it."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from robot_eval.commands.stops.stop import Stop
from robot_eval.core.answers import Command
from robot_eval.operators.messages import OperatorReply, OperatorRequest

# Few enough that a new stop waits only some milliseconds.
_PER_TURN = 8
# Beyond this, a flood is worked off as fast as it comes, so that it cannot fill the memory.
MOST_WAITING = 5000

# Where requests come from. All but stops wait while it is unknown, as during discovery.
Source = Literal["live", "playback", "unknown"]


@dataclass
class Arrival:
    request: OperatorRequest
    at: float
    # The stop that it opened with, which has gone out.
    stop: Stop | None = None
    # It waited while a bag was playing, so it can only stop robots.
    is_playback: bool = False
    later_halts: list[Command] = field(default_factory=list)


class Backlog:
    def __init__(self) -> None:
        # Each with the number of halts that came before it. A reply is to a malformed request.
        self._waiting: deque[tuple[Arrival | OperatorReply, int]] = deque()
        self._halts: dict[str, tuple[Command, int]] = {}
        self._halts_so_far = 0

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, one: Arrival | OperatorReply) -> None:
        self._waiting.append((one, self._halts_so_far))

    def note(self, halts: Iterable[Command]) -> None:
        for halt in halts if self._waiting else ():
            self._halts_so_far += 1
            self._halts[repr(halt)] = halt, self._halts_so_far

    def take_turn(self, source: Source) -> Iterator[Arrival | OperatorReply]:
        for one, _ in self._waiting if source == "playback" else ():
            if isinstance(one, Arrival):
                one.is_playback = True
        return self.take(max(0 if source == "unknown" else _PER_TURN, len(self) - MOST_WAITING))

    def take(self, count: int) -> Iterator[Arrival | OperatorReply]:
        for _ in range(min(count, len(self))):
            one, before = self._waiting.popleft()
            if isinstance(one, Arrival):
                one.later_halts += (h for h, number in self._halts.values() if number > before)
            yield one
        if not self._waiting:
            self._halts.clear()
