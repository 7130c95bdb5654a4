"""The processes that run users' functions, so that a crash or a hang costs one call."""

import math
from threading import Event

import psutil

from robot_eval.core.errors import InputError
from robot_eval.engines.worker import Worker

_SERVER = "robot_eval.engines.function_worker"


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
            worker = self._workers[_place(name)] = Worker(_SERVER, "The function")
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
