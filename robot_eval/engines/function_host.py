"""The processes that run users' functions, so that a crash or a hang costs one call."""

import atexit
import math
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from multiprocessing import Pipe
from threading import Event, Thread
from typing import IO, Any

import psutil

from robot_eval.core.errors import InputError
from robot_eval.core.redaction import hidden_in_error
from robot_eval.engines.function_worker import Returned

_POLL_S = 0.1
_GRACE_S = 2.0
_SERVE = (
    "import sys; sys.path[:] = sys.argv[3:]; from robot_eval.engines.function_worker import serve; "
    "serve(*map(int, sys.argv[1:3]))"
)


class Worker:
    def __init__(self) -> None:
        self._connection, theirs = Pipe()
        with theirs:
            arguments = str(theirs.fileno()), str(os.getpid()), *map(str, sys.path)
            self.process = subprocess.Popen(
                [sys.executable, "-u", "-c", _SERVE, *arguments],
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
                # Ctrl-C is for the arms' process, and what the function starts ends with it.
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
                    self.end(grace_s=0)
                    return None
                if self._connection.poll(min(left, _POLL_S)):
                    returned: Returned = self._connection.recv()
                    return returned
        self.end()
        status = self.process.returncode
        how = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        return Returned(fault=f"The function ended its process ({how}).")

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


class FunctionHost:
    """One process for each file or module, so that its functions share what it loads."""

    def __init__(self) -> None:
        self._workers: dict[str, Worker] = {}
        self._users: list[str] = []

    @property
    def processes(self) -> list[psutil.Process]:
        return [worker.usage for worker in self._workers.values() if worker.is_alive]

    def open(self, name: str) -> None:
        self._users.append(_place(name))
        try:
            self.ready(name, Event())
        except InputError:
            self.close(name)
            raise

    def ready(self, name: str, interrupt: Event) -> Worker | None:
        """Starts the process again where it has ended. None where interrupted."""
        worker = self._workers.get(_place(name))
        if worker and not worker.is_alive:
            worker.end()
        if not worker or not worker.is_alive:
            worker = self._workers[_place(name)] = Worker()
        if name not in worker.loaded:
            if (loaded := worker.ask(name, None, math.inf, interrupt)) is None:
                return None
            if loaded.fault:
                raise InputError(loaded.fault)
            worker.loaded.add(name)
        return worker

    def close(self, name: str) -> None:
        self._users.remove(_place(name))
        if _place(name) not in self._users:
            self._workers.pop(_place(name)).end()


def _place(name: str) -> str:
    return name.rpartition(":")[0]
