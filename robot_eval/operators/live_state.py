"""The fleet as `fleet/state` shows it now. Several bridges may each report a part of it."""

import time
from collections import Counter
from collections.abc import Callable
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from robot_eval.commands.site.site import Site
from robot_eval.core.fleet_state import MAX_ROBOTS, FleetState, RobotState

FRESH_S = 5.0
_MAX_CHARACTERS = 2_000_000


class _Message(BaseModel):
    stamp: float | None = Field(None, allow_inf_nan=False)
    # Each is checked by itself, so that one robot's fault hides no other robot.
    robots: list[Any] = Field(max_length=MAX_ROBOTS)


class LiveState:
    def __init__(
        self,
        site: Site,
        clock: Callable[[], float] = time.monotonic,
        wall_clock: Callable[[], float] = time.time,
    ) -> None:
        self.ignored: Counter[str] = Counter()
        self._order = {robot.id: number for number, robot in enumerate(site.robots)}
        self._clock, self._wall_clock = clock, wall_clock
        # With the stamp, and the time by the steady clock, at which each was true.
        self._robots: dict[str, tuple[RobotState, float, float]] = {}

    @property
    def was_ever_heard(self) -> bool:
        return bool(self._robots)

    def hear(self, text: str) -> None:
        try:
            message = _Message.model_validate_json(text[:_MAX_CHARACTERS])
        except ValidationError:
            self.ignored["malformed states"] += 1
            return
        stamp = self._wall_clock() if message.stamp is None else message.stamp
        if abs(age_s := self._wall_clock() - stamp) > FRESH_S:
            self.ignored["stale states"] += 1
            return
        for entry in message.robots:
            if kind := self._keep(entry, stamp, self._clock() - max(0.0, age_s)):
                self.ignored[f"{kind} states"] += 1

    def current(self) -> FleetState | None:
        """The robots of which there is fresh state, in the site's order."""
        fresh = [robot for robot, _, at in self._robots.values() if self._is_fresh(at)]
        fresh.sort(key=lambda robot: self._order[robot.id])
        return FleetState(robots=tuple(fresh)) if fresh else None

    def _keep(self, entry: Any, stamp: float, at: float) -> str | None:
        """Returns why the entry was ignored, if it was."""
        try:
            robot = RobotState.model_validate(
                {n: entry[n] for n in RobotState.model_fields if n in entry}
            )
        except (ValidationError, TypeError):
            return "malformed"
        if robot.id not in self._order:
            return "foreign"
        _, last_stamp, last_at = self._robots.get(robot.id, (robot, stamp, at))
        if stamp < last_stamp and self._is_fresh(last_at):
            return "stale"
        self._robots[robot.id] = robot, stamp, at
        return None

    def _is_fresh(self, at: float) -> bool:
        return self._clock() - at <= FRESH_S
