"""One robot under Nav2. Nav2 has no pause, so a stop cancels the goal and a resume repeats it."""

import math
import os
import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, Protocol

from robot_eval.bridges.abilities import Abilities
from robot_eval.bridges.driver import ACCEPTED, DONE, INTERRUPTED, SENT, CommandProgress, Task
from robot_eval.bridges.floor import Floor
from robot_eval.commands.site.entities import Pose
from robot_eval.commands.site.site import Site
from robot_eval.core.bridge_settings import Nav2Settings
from robot_eval.core.errors import InputError
from robot_eval.core.fleet_state import Activity, RobotState, one_line

GoalStatus = Literal["active", "succeeded", "canceled", "aborted", "rejected"]

_RESEND_S = 0.5
# A goal's id starts as its task's does, so that a restarted bridge knows the goal.
_SHARED_BYTES = 12


class Navigator(Protocol):
    """The ROS side. It passes what it hears to the robot's `hear_` methods."""

    def is_ready(self) -> bool: ...

    def send_goal(self, goal: bytes, pose: Pose) -> None: ...

    def cancel_goals(self, answered: Callable[[bool], None]) -> None:
        """Cancels every goal, whoever sent it. `answered` is told whether Nav2 agreed."""

    def limit_speed(self, speed_mps: float) -> None: ...


def nav2_abilities(site: Site) -> Abilities:
    return Abilities(site, "Nav2", work=frozenset())


def robot_namespaces(site: Site, settings: Nav2Settings) -> dict[str, str]:
    """A lone robot has none, and each of several is named after its id."""
    site.check_robots(settings.namespaces, "nav2.namespaces")
    spaces: dict[str, str] = {}
    for robot in site.robots:
        by_id = re.sub(r"[^a-z0-9]+", "_", robot.id.lower()) if len(site.robots) > 1 else ""
        space = "/" + settings.namespaces.get(robot.id, by_id).strip("/")
        if space in spaces.values() or (space != "/" and not space[1].isalpha()):
            raise InputError(f"{robot.id} cannot have the namespace {space}. Set nav2.namespaces.")
        spaces[robot.id] = space
    return spaces


class Nav2Robot:
    def __init__(
        self, robot: str, site: Site, navigator: Navigator, clock: Callable[[], float]
    ) -> None:
        self._robot = robot
        self._floor = Floor(site)
        self._navigator = navigator
        self._clock = clock
        self._where: Mapping[str, object] = {}
        self._battery: float | None = None
        self._is_charging = False
        self._is_stopped = False
        self._speed_mps: float | None = None
        self._goals: dict[bytes, GoalStatus] = {}
        # The action servers that DDS lists, and those that it listed when the goals were heard.
        self._servers: set[bytes] = set()
        self._goals_from: set[bytes] = set()
        # The goal that was last sent, and what Nav2 answered for it.
        self._goal: bytes | None = None
        self._result: tuple[GoalStatus, str] | None = None
        self._was_interrupted = False
        self._cancelled_at = -math.inf
        self._halts_sent: set[str] = set()
        self._halts_answered: set[str] = set()

    def hear_goals(self, goals: Mapping[bytes, GoalStatus]) -> None:
        # A server that replaces another knows none of its goals.
        if self._goal in self._goals and self._goal not in goals and not self._result:
            self._goal = None
        self._goals, self._goals_from = dict(goals), self._servers
        self.tick()

    def tick(self) -> None:
        # One was on its way when the stop came, or somebody else has sent one since.
        if self._is_stopped and "active" in self._goals.values():
            self._cancel_goals()

    def hear_servers(self, servers: set[bytes]) -> None:
        """DDS lists a dead server for a while, and the goals may by then be its successor's."""
        if self._servers - servers and self._goals_from.isdisjoint(servers):
            self._goals, self._goal = {}, None
        self._servers = servers

    def hear_result(self, goal: bytes, status: GoalStatus, cause: str = "") -> None:
        if goal == self._goal:
            self._result = status, cause

    def hear_position(self, x: float, y: float) -> None:
        if math.isfinite(x + y):
            self._where = self._floor.locate(x, y)

    def hear_battery(self, share: float, is_charging: bool) -> None:
        self._battery = round(share, 4) if 0 <= share <= 1 else None
        self._is_charging = is_charging

    def state(self) -> RobotState:
        activity = self._activity()
        detail = "navigate_to_pose is not served" if activity == "offline" else None
        fields = {"id": self._robot, "state": activity, "battery": self._battery, "detail": detail}
        return RobotState.model_validate({**fields, **self._where})

    def has_job(self) -> bool:
        return "active" in self._goals.values() or bool(self._goal and not self._result)

    def holds(self, job: Task) -> bool:
        return any(one == "active" and self._is_for(goal, job) for goal, one in self._goals.items())

    def send(self, task: Task) -> None:
        if task.action in ("stop", "cancel"):
            self._halt(task)
        elif task.action == "resume":
            self._is_stopped = False
        elif task.action == "set_speed":
            self._speed_mps = task.speed_mps
            self._limit_speed()
        elif pose := task.visits[0].place.pose:
            self._send_goal(task, pose)

    def progress(self, task: Task) -> CommandProgress:
        if task.action in ("stop", "cancel"):
            # A goal that has vanished with its server may still be running.
            if task.id not in self._halts_answered or not self._navigator.is_ready():
                return SENT
            return ACCEPTED if self.has_job() else DONE
        if task.visits:
            return self._job_progress(task)
        return DONE if self._navigator.is_ready() else CommandProgress("failed", "is offline")

    def _activity(self) -> Activity:
        if not self._navigator.is_ready():
            return "offline"
        if self._is_stopped:
            return "stopped"
        return "working" if self.has_job() else "charging" if self._is_charging else "idle"

    def _halt(self, task: Task) -> None:
        self._is_stopped |= task.action == "stop"
        self._was_interrupted = task.action == "stop"
        if task.id not in self._halts_sent:
            self._cancelled_at = -math.inf
            self._halts_sent.add(task.id)
        self._cancel_goals()

    def _cancel_goals(self) -> None:
        if self._clock() - self._cancelled_at >= _RESEND_S:
            self._cancelled_at, halts = self._clock(), set(self._halts_sent)
            self._navigator.cancel_goals(partial(self._hear_cancel, halts))

    def _hear_cancel(self, halts: set[str], has_agreed: bool) -> None:
        if has_agreed or not self.has_job():
            self._halts_answered.update(halts)

    def _limit_speed(self) -> None:
        # To Nav2, a limit of 0 means no limit.
        if self._speed_mps:
            self._navigator.limit_speed(self._speed_mps)

    def _send_goal(self, job: Task, pose: Pose) -> None:
        if self._is_for(self._goal, job) and self.progress(job) != INTERRUPTED:
            return
        self._goal = bytes.fromhex(job.id)[:_SHARED_BYTES] + os.urandom(16 - _SHARED_BYTES)
        self._result, self._was_interrupted = None, False
        self._halts_sent.clear()
        self._halts_answered.clear()
        # Again, since a controller that has restarted has forgotten it.
        self._limit_speed()
        self._navigator.send_goal(self._goal, pose)

    def _job_progress(self, job: Task) -> CommandProgress:
        if self._goal and self._is_for(self._goal, job):
            if self._result is None:
                return ACCEPTED if self._goal in self._goals else SENT
            status, cause = self._result
        elif found := [one for goal, one in self._goals.items() if self._is_for(goal, job)]:
            status, cause = "active" if "active" in found else found[-1], ""
        else:
            return SENT
        if status == "canceled" and self._was_interrupted:
            return INTERRUPTED
        if status in ("active", "succeeded"):
            return ACCEPTED if status == "active" else DONE
        cause = f" ({one_line(cause)})" if cause else ""
        return CommandProgress("failed", f"had its goal {status} in Nav2{cause}")

    @staticmethod
    def _is_for(goal: bytes | None, job: Task) -> bool:
        return goal is not None and goal.startswith(bytes.fromhex(job.id)[:_SHARED_BYTES])
