"""A robot's state in plain words."""

from robot_eval.commands.readback import named
from robot_eval.commands.site import Site
from robot_eval.core.fleet_state import RobotState


def status_line(robot: RobotState, site: Site) -> str:
    """For example 'OKS-42 is idle at rack 2 in zone B, with 64% charge.'"""

    def name(id: str) -> str:
        return named(site.entities[id]) if id in site.entities else id

    where = "".join(
        f" {lead} {name(id)}" for lead, id in (("at", robot.place), ("in", robot.zone)) if id
    )
    charge = "" if robot.battery is None else f", with {robot.battery:.0%} charge"
    return f"{name(robot.id)} is {condition(robot)}{where}{charge}."


def condition(robot: RobotState) -> str:
    state = {"error": "in error", None: "reporting"}.get(robot.state, robot.state)
    return f"{state} ({robot.detail})" if robot.detail else str(state)
