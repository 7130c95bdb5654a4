"""Limits on calls, tokens, cost and time. A call's worst case is set aside before it starts."""

import math
import time
from typing import NamedTuple

from robot_eval.core.arm_settings import BudgetLimits


class Usage(NamedTuple):
    calls: int = 0
    tokens: int = 0
    cost: float = 0.0

    def plus(self, other: "Usage", sign: int = 1) -> "Usage":
        return Usage._make(mine + sign * its for mine, its in zip(self, other, strict=True))


class Stopwatch:
    """Runs while any of its users does, so that time in a queue is not counted."""

    def __init__(self, seconds: float = 0.0) -> None:
        self._users = 0
        self._before = seconds
        self._since = 0.0

    def start(self) -> None:
        if not self._users:
            self._since = time.perf_counter()
        self._users += 1

    def stop(self) -> None:
        self._before = self.seconds
        self._since = time.perf_counter()
        self._users -= 1

    @property
    def seconds(self) -> float:
        return self._before + (time.perf_counter() - self._since if self._users else 0.0)


class Budget:
    def __init__(self, setting: str, limits: BudgetLimits, *, counts_stored: bool = False) -> None:
        self.clock = Stopwatch()
        self.counts_stored = counts_stored
        self._setting = setting
        self._limits = limits
        self._spent = self._held = Usage()

    def carry_over(self, spent: Usage, seconds: float) -> None:
        self._spent, self.clock = spent, Stopwatch(seconds)

    def left(self, cap: str) -> float:
        limit: float | None = getattr(self._limits, cap)
        used: float = self.clock.seconds if cap == "seconds" else getattr(self._spent, cap)
        return math.inf if limit is None else limit - used

    def cap_in_the_way(self, need: Usage) -> str | None:
        """The cap that leaves no room for this, however little the open calls come to."""
        over = [cap for cap, amount in need._asdict().items() if amount > self.left(cap)]
        over += ["seconds"] if self.left("seconds") <= 0 else []
        return self.name(over[0]) if over else None

    def has_room_now(self, need: Usage) -> bool:
        return not self._held.calls or not self.cap_in_the_way(need.plus(self._held))

    def has_room_for_sure(self, need: Usage) -> bool:
        return not self.cap_in_the_way(need) and self.has_room_now(need)

    def hold(self, need: Usage) -> None:
        self._held = self._held.plus(need)

    def settle(self, held: Usage, spent: Usage) -> None:
        self._held = self._held.plus(held, -1)
        self._spent = self._spent.plus(spent)

    def name(self, cap: str) -> str:
        return f"{self._setting}.{cap} ({getattr(self._limits, cap):.12g})"
