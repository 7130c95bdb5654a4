"""A set of a run's draws, at one byte each, so that a long run's nodes do not grow."""

from collections.abc import Iterable

from robot_eval.core.records import DrawKey
from robot_eval.core.settings import Settings


class DrawSet:
    def __init__(self, settings: Settings, items: Iterable[str]) -> None:
        self._items = {item: number for number, item in enumerate(items)}
        self._arms = {arm: number for number, arm in enumerate(settings.placements)}
        self._runs = settings.runs
        self._held = bytearray(len(self._items) * len(self._arms) * self._runs)
        self._count = 0

    def could_hold(self, key: DrawKey) -> bool:
        item, arm, draw = key
        return item in self._items and arm in self._arms and 0 <= draw < self._runs

    def add(self, key: DrawKey) -> bool:
        """False where it was there already."""
        if key in self:
            return False
        self._held[self._place(key)] = True
        self._count += 1
        return True

    def __contains__(self, key: DrawKey) -> bool:
        return bool(self._held[self._place(key)])

    def __len__(self) -> int:
        return self._count

    def _place(self, key: DrawKey) -> int:
        item, arm, draw = key
        return (self._items[item] * len(self._arms) + self._arms[arm]) * self._runs + draw
