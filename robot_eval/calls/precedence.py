"""Operators go ahead of a benchmark on the same machine, which pauses between tokens.

The signal is an abstract socket's name. Like the device that is being shared, it belongs to this
host, and the kernel frees it however its holder ends.
"""

import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event

_NAME = "\0robot_eval:operator-first"
_POLL_S = 0.01
# A frozen session slows a benchmark down, and cannot stop it.
_LONGEST_PAUSE_S = 10.0


@contextmanager
def right_of_way() -> Iterator[None]:
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as signal:
        with suppress(OSError):  # Another session holds it already.
            signal.bind(_NAME)
        yield


class Interrupt(Event):
    """Engines look at their interrupt between tokens, which is where a benchmark can pause."""

    def __init__(self, *, gives_way: bool) -> None:
        super().__init__()
        self._gives_way = gives_way
        self.pauses = 0
        # Grows for as long as an engine is at work.
        self.looks = 0

    def is_set(self) -> bool:
        self.looks += 1
        deadline = time.monotonic() + _LONGEST_PAUSE_S
        while self._gives_way and _an_operator_waits() and time.monotonic() < deadline:
            self.pauses += 1
            if self.wait(_POLL_S):
                break
        return super().is_set()


def _an_operator_waits() -> bool:
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as probe:
        return probe.connect_ex(_NAME) == 0
