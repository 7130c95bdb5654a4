"""What every process of the graph has: its run, one executor and one worker thread."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import Event

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions

from robot_eval.storage.folder import RunFolder

_POLL_S = 0.1


class StoppedError(Exception):
    """The process was asked to stop, or its starter is gone."""


class Process:
    def __init__(self, folder: Path, stopping: Event, starter: int) -> None:
        self.folder = RunFolder(folder)
        self.manifest = self.folder.manifest()
        self.settings = self.manifest.config
        self.stopping = stopping
        self.starter = starter
        # rclpy's own handler would close the context under the recorder's last messages.
        rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
        self._executor = SingleThreadedExecutor()
        self._worker = ThreadPoolExecutor(max_workers=1)
        # For short work that must not wait for the worker's.
        self._urgent_worker = ThreadPoolExecutor(max_workers=1)
        self._failure: BaseException | None = None

    def __enter__(self) -> "Process":
        return self

    def __exit__(self, *_: object) -> None:
        self.stopping.set()
        for worker in (self._urgent_worker, self._worker):
            worker.shutdown(cancel_futures=True)
        for node in self._executor.get_nodes():
            node.destroy_node()
        rclpy.try_shutdown()

    def add(self, node: Node) -> None:
        self._executor.add_node(node)

    def in_background(
        self, work: Callable[[], object], *, is_urgent: bool = False
    ) -> "Future[object]":
        """Queues work for a thread. If it raises, so does the spinning."""
        future = (self._urgent_worker if is_urgent else self._worker).submit(work)
        future.add_done_callback(self._note_failure)
        return future

    def _note_failure(self, work: "Future[object]") -> None:
        if not work.cancelled():
            self._failure = self._failure or work.exception()

    def spin_until(self, done: Callable[[], object], timeout_s: float = float("inf")) -> bool:
        """False if the time ran out first."""
        deadline = time.monotonic() + timeout_s
        while not done():
            if self._failure:
                raise self._failure
            if self.stopping.is_set():
                raise StoppedError
            if time.monotonic() > deadline:
                return False
            self.spin_once()
        return True

    def spin(self) -> None:
        self.spin_until(lambda: False)

    def spin_once(self) -> None:
        self._executor.spin_once(timeout_sec=_POLL_S)
