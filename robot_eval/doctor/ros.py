"""Whether the graph could start here, and its processes hear each other."""

import os
import secrets
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import robot_eval
from robot_eval.core.discovery import discovery_environment
from robot_eval.doctor.results import Result

PACKAGES = ("rclpy", "std_msgs", "std_srvs", "diagnostic_msgs", "lifecycle_msgs")
WAIT_S = 20.0
_START_S = 30.0
_RANGE = "ROS_AUTOMATIC_DISCOVERY_RANGE"
_INSTALL = "Source a ROS 2 that was built for this Python, or install the 'ros' extra."


def check_ros(discovery: str) -> Result:
    if missing := [name for name in PACKAGES if find_spec(name) is None]:
        return Result("fault", f"Python cannot find {', '.join(missing)}.", _INSTALL)
    environment = os.environ | discovery_environment(discovery)
    # The message stays on this host, whatever range a run would have.
    if environment.get(_RANGE) != "OFF":
        environment |= discovery_environment("localhost")
    said, complaint = _exchange(environment)
    if "heard" in said.split():
        return Result("ok", "A message went from one process to another, and back.")
    if "silent" in said.split():
        return Result(
            "fault",
            f"Two processes on this host did not hear each other in {WAIT_S:g} s.",
            f"Set {_RANGE}=LOCALHOST, and let the firewall and any DDS profile pass loopback.",
        )
    lines = [line.strip() for line in complaint.splitlines() if any(map(str.isalpha, line))]
    errors = [line for line in lines if "error" in line.lower()]
    cause = (errors or lines or ["it gave no reason"])[-1]
    fix = f"Check $RMW_IMPLEMENTATION and $ROS_DOMAIN_ID. {_INSTALL}"
    return Result("fault", f"A node could not start: {cause}", fix)


def _exchange(environment: dict[str, str]) -> tuple[str, str]:
    """The asker's output and errors. In children, since PyPI's rclpy starts Python anew."""
    namespace = f"/robot_eval_doctor_{secrets.token_hex(4)}"

    def start(role: str, seconds: float) -> "subprocess.Popen[str]":
        return subprocess.Popen(
            [sys.executable, "-m", "robot_eval.nodes.echo", role, namespace, str(seconds)],
            env=environment,
            cwd=Path(robot_eval.__file__).parents[1],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            errors="replace",
        )

    with start("answer", _START_S + WAIT_S) as answerer, start("ask", WAIT_S) as asker:
        try:
            return asker.communicate(timeout=_START_S + WAIT_S)
        except subprocess.TimeoutExpired:
            return "", "it hung"
        finally:
            for process in (asker, answerer):
                _stop(process)


def _stop(process: "subprocess.Popen[str]") -> None:
    """Gently first, so that DDS frees its shared memory."""
    process.terminate()
    try:
        process.wait(timeout=2)
    except subprocess.TimeoutExpired:
        process.kill()
