"""The one description of the graph, which the launch files, `run` and `serve` all start.

`ros2 launch` imports this under the system's Python, so it uses the standard library alone.
"""

import errno
import itertools
import os
import socket
from dataclasses import dataclass

from robot_eval.core import topics
from robot_eval.core.discovery import discovery_environment
from robot_eval.core.errors import ExitStatus, InputError
from robot_eval.core.hashes import hash_of
from robot_eval.core.processes import PROCESSES


@dataclass(frozen=True)
class Graph:
    folder: str
    namespace: str
    discovery: str
    kind: str = "evaluation"
    # Robots look for a fleet's run under its namespace, and may be all that answer in it.
    has_fleet: bool = False
    has_arms: bool = True
    has_bridge: bool = False

    @property
    def processes(self) -> tuple[str, ...]:
        optional = {"assistants": self.has_arms, "bridge": self.has_bridge}
        return tuple(name for name in PROCESSES[self.kind] if optional.get(name, True))

    @property
    def when_interrupted(self) -> ExitStatus:
        return ExitStatus.INCOMPLETE if self.kind == "evaluation" else ExitStatus.DONE

    def claim(self) -> tuple[str, socket.socket]:
        """The nodes' namespace, and what holds it for them."""
        if self.kind == "robot":
            return self.namespace, socket.socket(socket.AF_UNIX)
        is_session = self.kind == "session"
        wanted = f"{self.namespace}/{topics.SESSION}" if is_session else self.namespace
        namespace, claim = claim_namespace(wanted)
        if namespace != wanted and (is_session or self.has_fleet):
            claim.close()
            harm = "a second session would release each command twice"
            cause = f"is served already, and {harm}" if is_session else "has a run already"
            raise InputError(f"{self.namespace} {cause}. End that one, or set another namespace.")
        return namespace, claim

    def greeting(self, claimed: str) -> str:
        return {
            "evaluation": f"Topics are under {claimed}.",
            "session": f"Serving operators under {self.namespace}. Ctrl-C ends the session.",
            "robot": f"Answering the runs under {claimed} that list this robot, until Ctrl-C.",
        }[self.kind]

    def restarts(self, name: str, returncode: int) -> bool:
        return name == "bridge" and returncode != ExitStatus.BAD_INPUT

    def ending(self, name: str, returncode: int) -> tuple[ExitStatus | None, str | None]:
        """The graph's status once this process has ended, or None to go on; and what to say."""
        how = (
            f"was killed by signal {-returncode}" if returncode < 0 else f"exited with {returncode}"
        )
        if self.restarts(name, returncode):
            return None, f"The {name} process {how}. No stop reaches a robot until it is back."
        if self.kind == "session" and name not in ("operator", "bridge"):
            return None, f"The {name} process {how}. Plain stops still work. Restart the session."
        if returncode == ExitStatus.BAD_INPUT:
            return ExitStatus.BAD_INPUT, None
        if name == "benchmark" and returncode == 0:
            return ExitStatus.DONE, None
        return ExitStatus.INCOMPLETE, f"The {name} process {how}, which ends the run."

    def environment(self) -> dict[str, str]:
        """What the processes get on top of the starter's environment."""
        return {
            "ROBOT_EVAL_STARTER": str(os.getpid()),
            # Small matrices gain nothing from threads that would spin beside the engine's.
            "OPENBLAS_NUM_THREADS": "1",
            "TOKENIZERS_PARALLELISM": "false",
            **discovery_environment(self.discovery),
        }


def claim_namespace(wanted: str) -> tuple[str, socket.socket]:
    """The wanted namespace, or a numbered one if a run on this host has it.

    The claim is the returned socket's abstract name, which the kernel frees however a run ends.
    """
    wanted = "/" + wanted.strip("/")
    domain = os.environ.get("ROS_DOMAIN_ID") or "0"
    claim = socket.socket(socket.AF_UNIX)
    for number in itertools.count(1):
        namespace = wanted if number == 1 else f"{wanted}_{number}"
        try:
            claim.bind(f"\0robot_eval:{hash_of(domain, namespace)}")
            break
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
    return namespace, claim
