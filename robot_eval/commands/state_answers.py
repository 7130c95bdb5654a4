"""Questions about the fleet's present, answered by code from its state and never from manuals."""

from collections.abc import Sequence
from typing import NamedTuple

from robot_eval.commands.intent import Intent
from robot_eval.commands.readback import listed, named
from robot_eval.commands.references import Groups
from robot_eval.commands.resolution import unknown
from robot_eval.commands.robot_status import name_of, status_line
from robot_eval.commands.selection import is_in, low_battery, matching
from robot_eval.commands.site.entities import Entity
from robot_eval.commands.site.site import Site
from robot_eval.commands.terms import Term
from robot_eval.core.fleet_state import FleetState, RobotState

NO_ORDER_YET = "No such order has gone out."
_RANKED = {"lowest": "Lowest battery", "highest": "Highest battery", "nearest": "Nearest"}


class StateAnswer(NamedTuple):
    text: str
    # Those that it is about, which a following 'it' or 'them' means.
    robots: Sequence[RobotState] = ()


def state_answer(intent: Intent, groups: Groups, state: FleetState, site: Site) -> StateAnswer:
    selection = [tagged.term for tagged in intent.terms if tagged.label("refers") == "selection"]
    names = [t for t, _ in intent.terms if t.kind in ("robot", "place", "zone")]
    for term in (*intent.in_role("target"), *names):
        if term.entity is None and term not in selection:
            raise unknown(term.text, ["robot", "place", "zone"], site)
    if ids := robots_asked_about(intent, groups):
        return _described([state.robot(id) or RobotState(id=id) for id in ids], site)
    if intent.label("topic") == "outcome" and not selection:
        return StateAnswer(NO_ORDER_YET)
    where = [term.entity for term in names if term.entity and term.kind != "robot"]
    robots = [robot for robot in state.robots if robot.id in site.entities]
    silent = len(site.robots) - len(robots)
    spared = [term for term in intent.in_role("except") if term.kind in ("robot", "number")]
    left_out = _robots_of(spared, groups)
    robots = [robot for robot in robots if robot.id not in left_out]
    is_selected = bool(selection) or intent.label("topic") == "who"
    if is_selected:
        terms = [t for t in dict.fromkeys([*selection, *names]) if t not in spared]
        robots = matching(intent, terms, state.model_copy(update={"robots": robots}), site)
    elif where:
        robots = [robot for robot in robots if any(is_in(robot, one, site) for one in where)]
    text = _about_a_group(intent, robots, where, site, is_selected=is_selected)
    unknowns = f" I have no live state of {silent} of the {len(site.robots)} robots."
    return StateAnswer(text + unknowns * (silent > 0), robots)


def robots_asked_about(intent: Intent, groups: Groups) -> tuple[str, ...]:
    return _robots_of(intent.in_role("target"), groups)


def _robots_of(terms: Sequence[Term], groups: Groups) -> tuple[str, ...]:
    named = (term.entity for term in terms)
    ids = (groups.get(one.id, [one.id]) for one in named if one and one.kind == "robot")
    return tuple(dict.fromkeys(id for group in ids for id in group))


def _described(robots: Sequence[RobotState], site: Site) -> StateAnswer:
    return StateAnswer(" ".join(status_line(robot, site) for robot in robots), robots)


def _about_a_group(
    intent: Intent,
    robots: Sequence[RobotState],
    where: Sequence[Entity],
    site: Site,
    *,
    is_selected: bool,
) -> str:
    wanted, rank = intent.label("state"), intent.label("rank")
    low = low_battery([tagged.term for tagged in intent.terms])
    states = {"low": f"Under {low:.0%} battery", "error": "In error", "any": "Robots"}
    heading = _RANKED.get(rank) or states.get(wanted, wanted.title()) if is_selected else "Robots"
    leads = {"zone": "in", "place": "to" if is_selected and rank == "nearest" else "at"}
    if where:
        heading += " " + listed([f"{leads[one.kind]} {named(one)}" for one in where], "or")
    if not robots:
        return f"{heading}: none."
    if intent.label("topic") != "who" or (is_selected and rank != "none"):
        return f"{heading}: {_described(robots, site).text}"
    names = listed([name_of(robot.id, site) for robot in robots])
    return f"{heading}: {names}{f' ({len(robots)} in all)' * (len(robots) > 1)}."
