"""The requests that came lately, so that one which is sent again is not carried out again."""

from collections.abc import Callable

from robot_eval.operators.messages import OperatorRequest

_REMEMBERED = 10_000


class Repeats:
    def __init__(self, *, within_s: float, clock: Callable[[], float]) -> None:
        self._within_s = within_s
        self._clock = clock
        self._times: dict[int, float] = {}

    def __contains__(self, request: OperatorRequest) -> bool:
        return self._clock() - self._times.get(hash(request), float("-inf")) <= self._within_s

    def add(self, request: OperatorRequest) -> None:
        self._times[hash(request)] = self._clock()
        if len(self._times) > _REMEMBERED:
            del self._times[next(iter(self._times))]

    def forget(self, request: OperatorRequest) -> None:
        self._times.pop(hash(request), None)

    def clear(self) -> None:
        self._times.clear()
