"""The one description of the graph, which the launch file and `robot-eval run` both start.

`ros2 launch` imports this under the system's Python, so it uses the standard library alone.
"""

import errno
import itertools
import os
import socket
from dataclasses import dataclass

from robot_eval.core.errors import ExitStatus
from robot_eval.core.hashes import hash_of

PROCESSES = ("recorder", "telemetry", "scorer", "assistants", "benchmark")
# The run is over when this one ends.
CONDUCTOR = "benchmark"
# How long a process has between SIGINT and SIGKILL. The recorder writes the bag in that time.
GRACE_S = {name: 120 if name == "recorder" else 5 for name in PROCESSES}

# Humble knows only the first, and later distributions prefer the second.
_LOCALHOST_ONLY, _DISCOVERY_RANGE = "ROS_LOCALHOST_ONLY", "ROS_AUTOMATIC_DISCOVERY_RANGE"


@dataclass(frozen=True)
class Graph:
    folder: str
    namespace: str
    discovery: str

    def environment(self) -> dict[str, str]:
        """What the processes get on top of the starter's environment."""
        return {
            "ROBOT_EVAL_STARTER": str(os.getpid()),
            # Small matrices gain nothing from threads that would spin beside the engine's.
            "OPENBLAS_NUM_THREADS": "1",
            "TOKENIZERS_PARALLELISM": "false",
            **self._discovery_environment(),
        }

    def _discovery_environment(self) -> dict[str, str]:
        # Sourcing ROS sets 0 and SUBNET by itself, so those two are nobody's choice.
        chosen = os.environ.get(_LOCALHOST_ONLY) == "1" or os.environ.get(_DISCOVERY_RANGE) not in (
            None,
            "SUBNET" if "ROS_DISTRO" in os.environ else None,
        )
        if self.discovery == "auto" and chosen:
            return {}
        local = self.discovery != "subnet"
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


def ending(name: str, returncode: int) -> tuple[ExitStatus, str | None]:
    """The run's status when this process is the first to end, and what to tell the user."""
    if returncode == ExitStatus.BAD_INPUT:
        return ExitStatus.BAD_INPUT, None
    if name == CONDUCTOR and returncode == 0:
        return ExitStatus.DONE, None
    how = f"was killed by signal {-returncode}" if returncode < 0 else f"exited with {returncode}"
    return ExitStatus.INCOMPLETE, f"The {name} process {how}, which ends the run."
