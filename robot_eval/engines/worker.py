"""A child process that answers one call at a time."""

import atexit
import importlib
import os
import signal
import subprocess
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from threading import Event, Thread
from typing import IO, Any, NamedTuple

import psutil

from robot_eval.core.redaction import hidden_in_error

_POLL_S = 0.1
_GRACE_S = 2.0
_MAIN = (
    "import sys; sys.path[:] = sys.argv[4:]; from robot_eval.engines.worker import main; "
    "main(*sys.argv[1:4])"
)


class Returned(NamedTuple):
    text: str = ""
    fault: str = ""
    is_transient: bool = False
    is_late: bool = False
    # When a reply began and ended. On Linux, time.perf_counter is one clock for all processes.
    first_at: float = 0.0
    last_at: float = 0.0


class Worker:
    def __init__(
        self,
        module: str,
        label: str,
        environment: Mapping[str, str] | None = None,
        *,
        interrupted_s: float = 0.0,
    ) -> None:
        """`interrupted_s` is the time that it gets to end by itself in the middle of a call."""
        self._label = label
        self._interrupted_s = interrupted_s
        self._connection, theirs = Pipe()
        with theirs:
            arguments = module, str(theirs.fileno()), str(os.getpid()), *map(str, sys.path)
            self.process = subprocess.Popen(
                [sys.executable, "-u", "-c", _MAIN, *arguments],
                env={**os.environ, **(environment or {})},
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
                # Ctrl-C is for the arms' process, and what the child starts ends with it.
                start_new_session=True,
            )
        self.usage = psutil.Process(self.process.pid)
        self.loaded: set[str] = set()
        self._relay = Thread(target=_relay, args=[self.process.stdout], daemon=True)
        self._relay.start()
        atexit.register(self.end)

    @property
    def is_alive(self) -> bool:
        return not self._connection.closed and self.process.poll() is None

    def ask(
        self, name: str, arguments: dict[str, Any] | None, seconds: float, interrupt: Event
    ) -> Returned | None:
        """None where it is out of time or interrupted, which ends the process."""
        deadline = time.monotonic() + seconds
        with suppress(EOFError, OSError):
            self._connection.send((name, arguments))
            while self.is_alive:
                if (left := deadline - time.monotonic()) <= 0 or interrupt.is_set():
                    self.end(grace_s=self._interrupted_s)
                    return None
                if self._connection.poll(min(left, _POLL_S)):
                    returned: Returned = self._connection.recv()
                    return returned
        self.end()
        status = self.process.returncode
        how = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        return Returned(fault=f"{self._label} ended its process ({how}).")

    def end(self, grace_s: float = _GRACE_S) -> None:
        if self._connection.closed:
            return
        atexit.unregister(self.end)
        self._connection.close()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(grace_s)
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self._relay.join(_GRACE_S)


def _relay(output: IO[str]) -> None:
    with output:
        for line in output:
            print(hidden_in_error(line), end="", file=sys.stderr, flush=True)


def main(module: str, descriptor: str, parent: str) -> None:
    """In the child: runs the module's `serve` until the parent closes the connection."""
    Thread(target=_follow, args=[int(parent)], daemon=True).start()
    os.set_inheritable(int(descriptor), False)
    with Connection(int(descriptor)) as connection, suppress(EOFError, ConnectionError):
        importlib.import_module(module).serve(connection)


def _follow(parent: int) -> None:
    """Ends this process and its children after its parent, even in the middle of a call."""
    while os.getppid() == parent:
        time.sleep(2 * _POLL_S)
    time.sleep(_GRACE_S)
    os.killpg(0, signal.SIGKILL)
