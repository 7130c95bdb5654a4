"""Robots and their state in plain words."""

from collections.abc import Sequence

from robot_eval.commands.readback import listed, named
from robot_eval.commands.site.site import Site
from robot_eval.core.fleet_state import RobotState

_MOST_NAMED = 12


def status_line(robot: RobotState, site: Site) -> str:
    """For example 'OKS-42 is idle at rack 2 in zone B, with 64% battery.'"""
    places = {"at": robot.place, "in": robot.zone}
    where = [f"{lead} {name_of(id, site)}" for lead, id in places.items() if id]
    if not where and robot.x is not None and robot.y is not None:
        where = [f"at x {robot.x:g} m, y {robot.y:g} m"]
    name, said = name_of(robot.id, site), " ".join(filter(None, [condition(robot), *where]))
    battery = "" if robot.battery is None else f"{robot.battery:.0%} battery"
    if not said:
        return f"{name} has {battery}." if battery else f"I have no live state of {name}."
    return f"{name} is {said}{f', with {battery}' if battery else ''}."


def condition(robot: RobotState) -> str:
    state = "in error" if robot.state == "error" else robot.state or ""
    return f"{state} ({robot.detail})" if state and robot.detail else state


def name_of(id: str, site: Site) -> str:
    """A robot may report a place that the site lacks."""
    return named(site.entities[id]) if id in site.entities else id


def some_of(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{more} more"] if more > 1 else names)
