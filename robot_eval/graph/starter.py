"""Starts the graph where there is no `ros2 launch`, and sees every process out."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from threading import Event

import robot_eval
from robot_eval.core.errors import ExitStatus
from robot_eval.core.processes import grace_s
from robot_eval.graph.description import Graph

_POLL_S = 0.1


def on_interruption() -> Event:
    """From here on, Ctrl-C and SIGTERM ask for an orderly end."""
    interrupted = Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: interrupted.set())
    return interrupted


def run_graph(graph: Graph, say: Callable[[str], None], interrupted: Event) -> ExitStatus:
    """The nodes are stopped in order however this ends, by KeyboardInterrupt too."""
    namespace, claim = graph.claim()
    say(graph.greeting(namespace))
    processes: dict[str, subprocess.Popen[bytes]] = {}
    with claim:
        try:
            for name in graph.processes:
                processes[name] = _start(name, graph, namespace)
            while not interrupted.wait(_POLL_S):
                for name in [name for name in processes if processes[name].poll() is not None]:
                    returncode = processes.pop(name).returncode
                    if graph.restarts(name, returncode):
                        processes[name] = _start(name, graph, namespace)
                    status, cause = graph.ending(name, returncode)
                    if cause:
                        say(cause)
                    if status is not None:
                        return status
            say("Interrupted. Closing the bag.")
            return graph.when_interrupted
        finally:
            _stop(processes)


def _start(name: str, graph: Graph, namespace: str) -> "subprocess.Popen[bytes]":
    node = [sys.executable, "-m", "robot_eval.nodes", name, graph.folder]
    return subprocess.Popen(
        [*node, "--ros-args", "-r", f"__ns:={namespace}"],
        env=os.environ | graph.environment(),
        # `-m` looks in the working folder first, and must find this very package.
        cwd=Path(robot_eval.__file__).parents[1],
        stdin=subprocess.DEVNULL,
        stdout=sys.stderr,
        # Ctrl-C reaches the starter alone, which passes it on once.
        start_new_session=True,
        # Ignored until the node has its own handler: Python would print a traceback.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN),
    )


def _stop(processes: "dict[str, subprocess.Popen[bytes]]") -> None:
    for process in processes.values():
        process.send_signal(signal.SIGINT)
    for name, process in processes.items():
        deadline = time.monotonic() + grace_s(name)
        while process.poll() is None:
            time.sleep(_POLL_S)
            # Again and again, since a node that is still starting misses the first.
            process.send_signal(signal.SIGINT if time.monotonic() < deadline else signal.SIGKILL)
