"""The robots of a run, as the benchmark knows them from their answers to its roll call."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from robot_eval.core.records import DrawKey, Presence, Request
from robot_eval.storage.manifest import Manifest
from robot_eval.storage.traits import changed, robot_traits


@dataclass(eq=False)
class RosterEntry:
    name: str
    # Empty until it has been admitted.
    boot: str = ""
    refusal: str = ""
    is_hung: bool = False
    # What it has been asked, and has not answered.
    held: dict[DrawKey, Request] = field(default_factory=dict)
    looks: int = 0
    heard_at: float = -math.inf
    moved_at: float = 0.0
    busy_at: float = 0.0


class Roster:
    def __init__(self, manifest: Manifest, say: Callable[[str], None]) -> None:
        settings = manifest.config
        self.robots = {name: RosterEntry(name) for name in manifest.robots}
        # By boot, so that a robot that has been put right can join again.
        self.refused: dict[str, str] = {}
        self.timeout_s = settings.timeout_s
        self._lost_after_s = min(settings.fleet.lost_after_s, settings.timeout_s)
        self._arms = settings.arms
        self._traits = robot_traits(manifest)
        self._say = say

    def hear(self, presence: Presence, now: float) -> None:
        robot = self.robots.get(presence.robot)
        if robot is None or presence.boot in self.refused:
            return
        if presence.boot != robot.boot:
            # Of two processes under one name, the first keeps it for as long as it answers.
            if self.is_present(robot, now) or not self._admits(robot, presence):
                return
            robot.boot, robot.looks = presence.boot, -1
        if presence.looks != robot.looks:
            robot.looks, robot.moved_at, robot.is_hung = presence.looks, now, False
        robot.heard_at, robot.refusal = now, ""
        if presence.holding:
            robot.busy_at = now
        else:
            robot.is_hung = False

    def is_present(self, robot: RosterEntry, now: float) -> bool:
        return now - robot.heard_at < self._lost_after_s

    def can_work(self, robot: RosterEntry, now: float) -> bool:
        return self.is_present(robot, now) and not robot.is_hung

    def why_gone(self, robot: RosterEntry, now: float) -> str | None:
        """None while it is worth waiting for."""
        if not robot.is_hung and now - robot.heard_at < self.timeout_s:
            return None
        if robot.refusal or not robot.boot:
            return robot.refusal or f"{robot.name} has not joined."
        return f"No answer came from {robot.name} within timeout_s ({self.timeout_s:g} s)."

    def _admits(self, robot: RosterEntry, presence: Presence) -> bool:
        robot.refusal = ""
        if absent := [arm for arm in self._arms if arm not in presence.arms]:
            robot.refusal = f"{robot.name} is refused: it has no arm {absent[0]}."
        elif other := changed(self._traits, presence.traits):
            robot.refusal = f"{robot.name} is refused: it differs in {', '.join(other)}."
        if robot.refusal:
            self.refused[presence.boot] = robot.refusal
            self._say(robot.refusal)
        return not robot.refusal
