"""What a bridge knows of its robots, as `fleet/state` carries it."""

from typing import Literal

from pydantic import Field, field_validator

from robot_eval.core.validation import UserModel

Activity = Literal["idle", "working", "charging", "stopped", "error", "offline"]
MAX_ROBOTS = 10_000
MAX_NAME = 200


def one_line(text: str) -> str:
    """A robot's own words, without what could pass for a line of ours or rewrite one."""
    return " ".join("".join(c if c.isprintable() else " " for c in text[:MAX_NAME]).split())


class RobotState(UserModel):
    """None is what the robot does not report."""

    id: str = Field(min_length=1, max_length=MAX_NAME)
    state: Activity | None = None
    # The share of a full charge.
    battery: float | None = Field(None, ge=0, le=1)
    zone: str | None = None
    place: str | None = None
    # Metres, on the site's map.
    x: float | None = None
    y: float | None = None
    # The cause of an error or a stop.
    detail: str | None = None

    @field_validator("zone", "place", "detail")
    @classmethod
    def _stays_text(cls, text: str | None) -> str | None:
        return text and one_line(text)


class FleetState(UserModel):
    # Seconds since the epoch.
    stamp: float | None = None
    robots: tuple[RobotState, ...] = Field(max_length=MAX_ROBOTS)

    @field_validator("robots")
    @classmethod
    def _each_once(cls, robots: tuple[RobotState, ...]) -> tuple[RobotState, ...]:
        seen = set()
        for robot in robots:
            if robot.id in seen:
                raise ValueError(f"the robot '{robot.id}' is given twice. Remove one.")
            seen.add(robot.id)
        return robots

    def robot(self, id: str) -> RobotState | None:
        return next((robot for robot in self.robots if robot.id == id), None)
