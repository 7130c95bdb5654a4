"""The one description of the graph, which the launch files, `run` and `serve` all start.

`ros2 launch` imports this under the system's Python, so it uses the standard library alone.
"""

import errno
import itertools
import os
import socket
from dataclasses import dataclass

from robot_eval.core import topics
from robot_eval.core.errors import ExitStatus, InputError
from robot_eval.core.hashes import hash_of

_EVALUATION = ("recorder", "telemetry", "scorer", "assistants", "benchmark")
_SESSION = ("recorder", "operator", "assistants")

# Humble knows only the first, and later distributions prefer the second.
_LOCALHOST_ONLY, _DISCOVERY_RANGE = "ROS_LOCALHOST_ONLY", "ROS_AUTOMATIC_DISCOVERY_RANGE"


@dataclass(frozen=True)
class Graph:
    folder: str
    namespace: str
    discovery: str
    serves_operators: bool = False

    @property
    def processes(self) -> tuple[str, ...]:
        return _SESSION if self.serves_operators else _EVALUATION

    @property
    def when_interrupted(self) -> ExitStatus:
        return ExitStatus.DONE if self.serves_operators else ExitStatus.INCOMPLETE

    def claim(self) -> tuple[str, socket.socket]:
        """The nodes' namespace, and what holds it for them."""
        if not self.serves_operators:
            return claim_namespace(self.namespace)
        wanted = f"{self.namespace}/{topics.SESSION}"
        namespace, claim = claim_namespace(wanted)
        if namespace != wanted:
            claim.close()
            raise InputError(
                f"{self.namespace} is served already, and a second session would release each "
                "command twice. End that one, or set another namespace."
            )
        return namespace, claim

    def greeting(self, claimed: str) -> str:
        if self.serves_operators:
            return f"Serving operators under {self.namespace}. Ctrl-C ends the session."
        return f"Topics are under {claimed}."

    def ending(self, name: str, returncode: int) -> tuple[ExitStatus | None, str | None]:
        """The graph's status once this process has ended, or None to go on; and what to say."""
        how = (
            f"was killed by signal {-returncode}" if returncode < 0 else f"exited with {returncode}"
        )
        if self.serves_operators and name != "operator":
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


def discovery_environment(discovery: str) -> dict[str, str]:
    # Sourcing ROS sets 0 and SUBNET by itself, so those two are nobody's choice.
    chosen = os.environ.get(_LOCALHOST_ONLY) == "1" or os.environ.get(_DISCOVERY_RANGE) not in (
        None,
        "SUBNET" if "ROS_DISTRO" in os.environ else None,
    )
    if discovery == "auto" and chosen:
        return {}
    local = discovery != "subnet"
    return {
        _DISCOVERY_RANGE: "LOCALHOST" if local else "SUBNET",
        _LOCALHOST_ONLY: "1" if local and os.environ.get("ROS_DISTRO") == "humble" else "0",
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


def grace_s(process: str) -> int:
    """The time between SIGINT and SIGKILL. The recorder writes the bag in it."""
    return 120 if process == "recorder" else 5
