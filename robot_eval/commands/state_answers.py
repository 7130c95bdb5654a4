"""Questions about the fleet's present, answered by code from its state and never from manuals."""

from collections.abc import Sequence

from robot_eval.commands.intent import Intent
from robot_eval.commands.readback import listed, named
from robot_eval.commands.references import Groups
from robot_eval.commands.resolution import unknown
from robot_eval.commands.selection import LOW_BATTERY, is_in, matching
from robot_eval.commands.site import Site
from robot_eval.core.fleet_state import FleetState, RobotState

_SELECTED = {"low": f"Under {LOW_BATTERY:.0%} battery", "error": "In error", "any": "Robots"}
_RANKED = {"lowest": "Lowest battery", "highest": "Highest battery", "nearest": "Nearest"}


def state_answer(intent: Intent, groups: Groups, state: FleetState, site: Site) -> str:
    selection = [tagged.term for tagged in intent.terms if tagged.label("refers") == "selection"]
    robots = matching(intent, selection, state, site) if selection else None
    if robots is None:
        robots = _asked_about(intent, groups, state, site)
    if intent.label("topic") != "who" and robots:
        return " ".join(_described(robot, site) for robot in robots)
    wanted, rank = intent.label("state"), intent.label("rank")
    heading = _RANKED.get(rank) or _SELECTED.get(wanted, wanted.title()) if selection else "Robots"
    if selection and rank != "none" and robots:
        return f"{heading}: {' '.join(_described(robot, site) for robot in robots)}"
    names = [site.entities[robot.id].label for robot in robots]
    return f"{heading}: {listed(names)} ({len(names)} in all)." if names else f"{heading}: none."


def _asked_about(intent: Intent, groups: Groups, state: FleetState, site: Site) -> list[RobotState]:
    terms = intent.in_role("target") or [t for t, _ in intent.terms if t.kind in ("place", "zone")]
    known = [robot for robot in state.robots if robot.id in site.entities]
    robots: list[RobotState] = []
    for term in terms:
        if term.entity is None:
            raise unknown(term.text, ["robot", "zone"], site)
        if term.entity.kind == "robot":
            ids: Sequence[str] = groups.get(term.entity.id, [term.entity.id])
            robots += [state.robot(one) or RobotState(id=one) for one in ids]
        else:
            robots += [robot for robot in known if is_in(robot, term.entity, site)]
    return list(dict.fromkeys(robots)) if terms else known


def _described(robot: RobotState, site: Site) -> str:
    def where(lead: str, id: str | None) -> str:
        return f"{lead} {named(site.entities[id]) if id in site.entities else id}" if id else ""

    activity = "in error" if robot.state == "error" else robot.state or ""
    facts = [activity, where("at", robot.place) or where("in", robot.zone)]
    said = " ".join(filter(None, facts))
    name = site.entities[robot.id].label
    battery = "" if robot.battery is None else f"{robot.battery:.0%} battery"
    if not said:
        return f"{name} has {battery}." if battery else f"{name} has reported no state."
    detail = f" ({robot.detail})" if robot.detail else ""
    return f"{name} is {said}{detail}{f', with {battery}' if battery else ''}."
