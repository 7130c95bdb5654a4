"""The robots that a command is for."""

from robot_eval.commands.site.site import Site
from robot_eval.core.answers import Command
from robot_eval.core.fleet_state import FleetState


def robots_in(command: Command, site: Site, state: FleetState | None) -> list[str]:
    """Those that are known to be meant: none for `any`, and none for a zone without a state."""
    target = command.get("target", {})
    if "robots" in target:
        return list(target["robots"])
    if "zone" in target:
        ids = [
            robot.id for robot in (state.robots if state else ()) if robot.zone == target["zone"]
        ]
    else:
        ids = [] if "any" in target else [robot.id for robot in site.robots]
    return [id for id in ids if id not in target.get("except", ())]
