"""Robots that are selected by their state. The intent model reads the words, and code selects."""

import math
from collections.abc import Sequence

from robot_eval.commands.intent import OTHER, Intent
from robot_eval.commands.quantities import PERCENT
from robot_eval.commands.readback import listed
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.site.entities import Entity, Place
from robot_eval.commands.site.site import Site
from robot_eval.commands.terms import Term
from robot_eval.core.answers import Command
from robot_eval.core.fleet_state import FleetState, RobotState

_LOW_BATTERY = 0.3
NO_STATE = "I have no live state of the fleet."
_SURE = 0.7
_MOST_LISTED = 8


def selected_target(
    intent: Intent, terms: Sequence[Term], state: FleetState | None, site: Site
) -> Command:
    if zone := _whole_zone(intent, terms):
        return {"zone": zone}
    if state is None:
        if _is_for_anyone(intent, terms, site):
            return {"any": True}
        raise RefusalError(f"{NO_STATE} Which robot do you mean?")
    robots = [robot.id for robot in matching(intent, terms, state, site)]
    if not robots:
        raise RefusalError("No robot fits that right now. Which do you mean?")
    if len(robots) > 1 and (intent.label("count") == "one" or intent.label("rank") != "none"):
        names = [site.entities[robot].label for robot in robots[:_MOST_LISTED]]
        more = ["another"] * (len(robots) > _MOST_LISTED)
        raise RefusalError(f"Several robots fit. Which one: {listed([*names, *more], 'or')}?")
    return {"robots": robots}


def _whole_zone(intent: Intent, terms: Sequence[Term]) -> str | None:
    """'Anything in zone B' is that zone, which needs no state."""
    names = [term for term in terms if term.kind != "word"]
    wanted = {"state": "any", "rank": "none", "count": "all"}
    is_all = all(intent.chances[head][label] >= _SURE for head, label in wanted.items())
    zone = names[0].entity if len(names) == 1 and names[0].kind == "zone" else None
    return zone.id if zone and is_all else None


def _is_for_anyone(intent: Intent, terms: Sequence[Term], site: Site) -> bool:
    """'Whoever is free' is the fleet's own choice, for an action that needs no robot named."""
    actions = [a for a in site.actions if site.is_built_in(a) and intent.has(a.name) >= 0.5]
    is_open = bool(actions) and all(a.fields["target"].default == "any" for a in actions)
    is_free = intent.label("state") in ("any", "idle") and intent.label("rank") in (
        "none",
        "nearest",
    )
    is_anywhere = all(term.kind in ("word", "number") for term in terms)
    return is_open and is_free and is_anywhere and intent.label("count") == "one"


def matching(
    intent: Intent, terms: Sequence[Term], state: FleetState, site: Site
) -> list[RobotState]:
    """The site's robots that fit the selection's `terms`. Of a rank, all that share the first."""
    wanted, rank = intent.label("state"), intent.label("rank")
    is_sure = all(max(intent.chances[head].values()) >= _SURE for head in ("state", "rank"))
    names = [term for term in terms if term.kind != "word" and term.text != "1"]
    low = low_battery(terms)
    if wanted == "low":
        names = [term for term in names if _share(term) != low]
    where = [term.entity for term in names if term.entity and term.entity.kind != "robot"]
    if wanted == OTHER or not is_sure or len(where) < len(names):
        raise RefusalError("I cannot tell which robots those are. Which do you mean?")
    robots = [r for r in state.robots if r.id in site.entities and _is(r, wanted, low)]
    near = _near(intent, where) if rank == "nearest" else None
    if within := [entity for entity in where if entity is not near]:
        robots = [r for r in robots if any(is_in(r, entity, site) for entity in within)]
    if rank == "none":
        return robots
    ranks = {r.id: _rank(r, rank, near) for r in robots if r.state != "offline"}
    best = min((one for one in ranks.values() if one is not None), default=None)
    return [robot for robot in robots if best is not None and ranks.get(robot.id) == best]


def is_in(robot: RobotState, where: Entity, site: Site) -> bool:
    place = site.entities.get(robot.place or "")
    zone = robot.zone or (place.zone if isinstance(place, Place) else None)
    return where.id in (zone, robot.place)


def low_battery(terms: Sequence[Term]) -> float:
    """The level under which a battery is low, which a selection may state."""
    return next((share for share in map(_share, terms) if share is not None), _LOW_BATTERY)


def _share(term: Term) -> float | None:
    said = term.quantity
    return said.value / 100 if said and said.unit in PERCENT else None


def _is(robot: RobotState, wanted: str, low: float) -> bool:
    if wanted == "low":
        return robot.battery is not None and robot.battery < low
    return wanted in ("any", robot.state)


def _near(intent: Intent, where: Sequence[Entity]) -> Place:
    """'The nearest robot' is nearest to where the order starts."""
    later = [term.entity for role in ("source", "destination") for term in intent.in_role(role)]
    place = next((one for one in (*where, *later) if isinstance(one, Place)), None)
    if place is None or place.pose is None:
        raise RefusalError("I cannot tell which robot is nearest. Which do you mean?")
    return place


def _rank(robot: RobotState, rank: str, near: Place | None) -> float | None:
    if near and near.pose:
        if robot.x is None or robot.y is None:
            return None
        return round(math.dist((robot.x, robot.y), (near.pose.x, near.pose.y)), 2)
    return None if robot.battery is None else robot.battery * (1 if rank == "lowest" else -1)
