"""Shares each command out among the robots, and reports what becomes of it."""

import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Mapping
from typing import Any

from pydantic import BaseModel, ValidationError

from robot_eval.bridges.abilities import Abilities
from robot_eval.bridges.controller import (
    MOTION_WITHIN_S,
    Assignment,
    Controller,
    Standing,
    new_task,
)
from robot_eval.bridges.driver import Driver
from robot_eval.bridges.floor import Floor, distance, position_of
from robot_eval.bridges.reports import account_of, stage_of
from robot_eval.bridges.validity import fault_in
from robot_eval.commands.robot_status import status_line
from robot_eval.core.answers import Command
from robot_eval.core.dispatch import FINAL_STAGES, REPORT_EVERY_S, Dispatch, FleetReport, Stage
from robot_eval.core.fleet_state import FleetState, RobotState

_REMEMBERED_IDS = 10_000


class OpenCommand(BaseModel):
    dispatch: Dispatch
    shares: dict[str, Assignment]


class Memory(BaseModel):
    """What a bridge hands to the one that replaces it."""

    commands: list[OpenCommand]
    robots: dict[str, Standing]


class Bridge:
    def __init__(
        self,
        abilities: Abilities,
        drivers: Mapping[str, Driver],
        report: Callable[[FleetReport], None],
        clock: Callable[[], float] = time.monotonic,
        wall_clock: Callable[[], float] = time.time,
    ) -> None:
        self.ignored: Counter[str] = Counter()
        self._abilities = abilities
        self._site = abilities.site
        self._floor = Floor(self._site)
        self._robots = {robot: Controller(driver, clock) for robot, driver in drivers.items()}
        self._publish = report
        self._clock, self._wall_clock = clock, wall_clock
        self._started = wall_clock()
        self._open: dict[str, OpenCommand] = {}
        self._reported: dict[str, tuple[FleetReport, float]] = {}
        # With the report of each command that ended on arrival.
        self._seen: OrderedDict[str, FleetReport | None] = OrderedDict()

    def receive(self, message: str) -> None:
        try:
            self.carry_out(Dispatch.model_validate_json(message))
        except ValidationError:
            self.ignored["malformed commands"] += 1

    def carry_out(self, dispatch: Dispatch) -> None:
        """A stop or a cancel goes out before this returns, and motion at the next tick."""
        if dispatch.id in self._seen:
            if report := self._seen[dispatch.id]:
                self._publish(report)
            return
        self._seen[dispatch.id] = None
        if len(self._seen) > _REMEMBERED_IDS:
            self._seen.popitem(last=False)
        command = dispatch.command
        if refusal := self._refusal(dispatch):
            self._conclude(dispatch, "failed", refusal)
        elif not (robots := self._robots_for(command)):
            is_any = "any" in command.get("target", {})
            stage: Stage = "done" if command["action"] in ("stop", "status") else "failed"
            self._conclude(dispatch, stage, "No robot is free." if is_any else "No robot is there.")
        elif command["action"] == "status":
            lines = (status_line(self._state_of(robot), self._site) for robot in robots)
            self._conclude(dispatch, "done", "\n".join(lines))
        else:
            shares = {robot: self._assign(robot, dispatch) for robot in robots}
            self._open[dispatch.id] = OpenCommand(dispatch=dispatch, shares=shares)

    def tick(self) -> None:
        for controller in self._robots.values():
            controller.tick()
        for command in list(self._open.values()):
            self._report(command)

    def state(self) -> FleetState:
        robots = tuple(map(self._state_of, self._robots))
        return FleetState(stamp=self._wall_clock(), robots=robots)

    def memory(self) -> Memory:
        standings = {robot: controller.standing() for robot, controller in self._robots.items()}
        return Memory(commands=list(self._open.values()), robots=standings)

    def restore(self, memory: Memory) -> None:
        self._open = {command.dispatch.id: command for command in memory.commands}
        self._seen = OrderedDict.fromkeys(self._open)
        for robot in self._robots.keys() & memory.robots.keys():
            shares = (c.shares[robot] for c in memory.commands if robot in c.shares)
            self._robots[robot].restore(memory.robots[robot], [s for s in shares if s.is_open])

    def _refusal(self, dispatch: Dispatch) -> str | None:
        command, age_s = dispatch.command, self._wall_clock() - dispatch.stamp
        if fault := fault_in(command, self._site):
            return fault
        # An earlier bridge may have carried out what is older than this one.
        is_old = abs(age_s) > MOTION_WITHIN_S or dispatch.stamp < self._started
        if is_old and command["action"] not in ("stop", "status"):
            return f"The bridge got it {age_s:.0f} s after it was sent, and sends no old motion."
        return self._abilities.refusal(command)

    def _robots_for(self, command: Command) -> list[str]:
        target: dict[str, Any] = command.get("target", {})
        if "robots" in target:
            return list(dict.fromkeys(target["robots"]))
        robots = [robot for robot in self._robots if robot not in target.get("except", ())]
        if "any" in target:
            free = [robot for robot in robots if self._robots[robot].is_free()]
            return sorted(free, key=lambda robot: self._way_to(command, robot))[:1]
        if "zone" not in target:
            return robots
        if command["action"] == "stop":
            return [r for r in robots if self._floor.may_be_in(self._state_of(r), target["zone"])]
        return [robot for robot in robots if self._state_of(robot).zone == target["zone"]]

    def _way_to(self, command: Command, robot: str) -> float:
        position = position_of(self._state_of(robot))
        visits = self._abilities.visits(command, position)
        return distance(visits[0].place, position) if visits else 0.0

    def _assign(self, robot: str, dispatch: Dispatch) -> Assignment:
        command = dispatch.command
        if command["action"] == "stop":
            task = new_task("stop", emergency=command.get("emergency") is True)
        else:
            visits = self._abilities.visits(command, position_of(self._state_of(robot)))
            task = new_task(command["action"], visits=visits, speed_mps=command.get("speed_mps"))
        return self._robots[robot].add(task, dispatch.order or dispatch.id)

    def _state_of(self, robot: str) -> RobotState:
        return self._robots[robot].driver.state()

    def _report(self, command: OpenCommand) -> None:
        """Reports are repeated, the last one once, since a restart may swallow any of them."""
        dispatch, now = command.dispatch, self._clock()
        shares = {
            self._site.entities[robot].label: share.progress
            for robot, share in command.shares.items()
        }
        is_named = "robots" in dispatch.command.get("target", {})
        report = _report(dispatch, stage_of(shares), account_of(shares, names_robots=not is_named))
        last, at = self._reported.get(dispatch.id, (None, now))
        if report == last and now - at < REPORT_EVERY_S:
            return
        self._publish(report)
        self._reported[dispatch.id] = report, now
        if report == last and report.state in FINAL_STAGES:
            del self._open[dispatch.id], self._reported[dispatch.id]

    def _conclude(self, dispatch: Dispatch, stage: Stage, message: str) -> None:
        self._seen[dispatch.id] = report = _report(dispatch, stage, message)
        self._publish(report)


def _report(dispatch: Dispatch, stage: Stage, message: str) -> FleetReport:
    return FleetReport(
        command_id=dispatch.id, operator=dispatch.operator, state=stage, message=message
    )
