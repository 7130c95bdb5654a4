"""Follows each released command to its end, and sends a stop again until it is acknowledged."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from robot_eval.commands.readback import read_back
from robot_eval.commands.site.site import Site
from robot_eval.commands.targets import robots_in
from robot_eval.core.answers import Command
from robot_eval.core.dispatch import FINAL_STAGES, REPORT_EVERY_S, Dispatch, FleetReport, Stage
from robot_eval.core.fleet_state import FleetState
from robot_eval.operators.messages import CommandStatus

RESEND_S = 1.0
# A robot that has accepted a stop needs time to brake.
ALARM_AFTER_S: dict[Stage, float] = {"sent": 2.0, "accepted": 5.0}
STOP_LOST_AFTER_S = 30.0
SILENT_AFTER_S = 3 * REPORT_EVERY_S
_REMEMBERED = 1000
_LONGEST_ACCOUNT = 20_000
_USE_THE_BUTTON = "Take the robots as moving, and use their own emergency stop."


class StatusPublisher(Protocol):
    def release(self, dispatch: Dispatch) -> bool:
        """False where nothing but a recorder listens."""

    def status(self, status: CommandStatus) -> None: ...


@dataclass
class _Life:
    dispatch: Dispatch
    sent_at: float
    resent_at: float
    # Those that it was known to be for, when it went out.
    robots: Sequence[str]
    heard_at: float | None = None
    stage: Stage = "sent"
    account: str = ""
    shown: CommandStatus | None = None

    @property
    def is_stop(self) -> bool:
        return bool(self.dispatch.command["action"] == "stop")


class CommandTracker:
    """A bridge that reports neither stages nor state gets each command once, and no alarm."""

    def __init__(
        self,
        site: Site,
        publisher: StatusPublisher,
        clock: Callable[[], float],
        *,
        has_bridge: bool,
    ) -> None:
        self._site = site
        self._actions = {action.name: action for action in site.actions}
        self._publisher = publisher
        self._clock = clock
        self._has_bridge = has_bridge
        self._hears_stages = has_bridge
        self._state: FleetState | None = None
        self._open: dict[str, _Life] = {}
        self._recent: deque[_Life] = deque(maxlen=_REMEMBERED)

    def release(self, dispatch: Dispatch) -> bool:
        is_delivered = self._publisher.release(dispatch)
        robots = robots_in(dispatch.command, self._site, self._state)
        life = _Life(dispatch, self._clock(), self._clock(), robots)
        if dispatch.command["action"] == "resume":
            self._end_stops_under(dispatch.command)
        is_followed = self._hears_stages and is_delivered
        if is_followed or (life.is_stop and (self._hears_stages or self._state)):
            self._open[dispatch.id] = life
        elif not is_delivered:
            life.stage, life.account = "failed", "Nothing listens."
        self._recent.append(life)
        self._show(life)
        return is_delivered

    def hear(self, report: FleetReport) -> None:
        known = (life for life in reversed(self._recent) if life.dispatch.id == report.command_id)
        life = self._open.get(report.command_id) or next(known, None)
        if life is None or report.state is None:
            return
        self._hears_stages, life.heard_at = True, self._clock()
        # Word of a lost command may still come, though not that it is merely sent.
        if life.stage in ("done", "failed") or (life.stage, report.state) == ("lost", "sent"):
            return
        life.stage, life.account = report.state, report.message[:_LONGEST_ACCOUNT]
        self._open[report.command_id] = life
        self._show(life)

    def observe(self, state: FleetState) -> None:
        """Where a bridge reports no stages, robots acknowledge a stop by being stopped."""
        self._state = state
        if self._hears_stages:
            return
        stopped = {robot.id for robot in state.robots if robot.state == "stopped"}
        for life in list(self._open.values()):
            # A zone that looks empty may hold a robot whose zone is not reported.
            robots = robots_in(life.dispatch.command, self._site, state)
            if robots and stopped.issuperset(robots):
                self._end(life, "done", "")

    def tick(self) -> None:
        now = self._clock()
        for life in list(self._open.values()):
            if life.is_stop and life.stage == "sent":
                self._follow_stop(life, now)
            elif life.heard_at is None and now - life.sent_at > SILENT_AFTER_S:
                self._end(life, "lost", "No bridge has acknowledged it, and it is not sent again.")
            elif self._has_bridge and now - (life.heard_at or now) > SILENT_AFTER_S:
                self._end(life, "lost", "The bridge no longer reports on it.")
            elif life.is_stop:
                self._show(life)

    def latest_order(
        self, operator: str, robots: frozenset[str] = frozenset(), *, is_open: bool = False
    ) -> list[str]:
        """Where that operator's last order stands, or the last one of anybody's to those robots.

        With `is_open`, only its commands that may still be moving a robot.
        """

        def is_meant(life: _Life) -> bool:
            if self._actions[life.dispatch.command["action"]].enquiry:
                return False
            if not robots:
                return life.dispatch.operator == operator
            return not robots.isdisjoint(life.robots)

        lives = [life for life in self._recent if is_meant(life)]
        last = (life for life in lives if life.dispatch.order == lives[-1].dispatch.order)
        if is_open:
            last = (life for life in last if life.stage not in FINAL_STAGES and not life.is_stop)
        return [life.shown.message for life in last if life.shown]

    def _follow_stop(self, life: _Life, now: float) -> None:
        if now - life.sent_at > STOP_LOST_AFTER_S:
            self._end(life, "lost", life.account)
            return
        if now - life.resent_at >= RESEND_S:
            life.resent_at = now
            self._publisher.release(life.dispatch)
        self._show(life)

    def _end_stops_under(self, resume: Command) -> None:
        """Sent again, such a stop would undo the resume."""
        resumed = set(robots_in(resume, self._site, None))
        for life in list(self._open.values()):
            stop = life.dispatch.command
            stopped = set(robots_in(stop, self._site, None))
            is_covered = stop.get("target") == resume.get("target") or set() < stopped <= resumed
            if life.is_stop and life.stage == "sent" and is_covered:
                self._end(life, "failed", "A resume came before it was acknowledged.", alarms=False)

    def _end(self, life: _Life, stage: Stage, account: str, *, alarms: bool = True) -> None:
        life.stage, life.account = stage, account
        self._show(life, alarms=alarms)

    def _show(self, life: _Life, *, alarms: bool = True) -> None:
        dispatch = life.dispatch
        action = self._actions[dispatch.command["action"]]
        is_overdue = self._clock() - life.sent_at > ALARM_AFTER_S.get(life.stage, math.inf)
        is_unsure = life.stage in ("failed", "lost") or is_overdue
        alarm = alarms and life.is_stop and is_unsure
        what = read_back(action, dispatch.command, self._site)
        if alarm:
            again = "It is being sent again." if life.stage == "sent" else ""
            lack = "CARRIED OUT" if life.stage == "accepted" else "ACKNOWLEDGED"
            parts = [f"STOP NOT {lack}.", what, life.account, again, _USE_THE_BUTTON]
        elif action.enquiry and life.stage == "done" and life.account:
            parts = [life.account]
        else:
            parts = [f"{life.stage.capitalize()}.", what, life.account]
        status = CommandStatus(
            command_id=dispatch.id,
            operator=dispatch.operator,
            state=life.stage,
            message=" ".join(filter(None, parts)),
            alarm=alarm,
        )
        if life.stage in FINAL_STAGES:
            self._open.pop(dispatch.id, None)
        if status != life.shown:
            life.shown = status
            self._publisher.status(status)
