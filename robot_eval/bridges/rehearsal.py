"""How a simulated fleet ends after some commands. Nothing here is published, and no time passes."""

import uuid
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from robot_eval.bridges.bridge import Bridge
from robot_eval.bridges.simulated import SimulatedRobot, simulated_abilities
from robot_eval.commands.site.site import Site
from robot_eval.core.answers import Command
from robot_eval.core.dispatch import Dispatch
from robot_eval.core.fleet_state import FleetState, RobotState

_LONG_ENOUGH_S = 1e9


class Ending(NamedTuple):
    """All that tells one robot's end from another."""

    state: str
    is_emergency: bool
    speed_mps: float
    # Each place that it goes to, with the work there. A stopped robot does so once it is resumed.
    visits: tuple[tuple[str, str | None], ...]
    keeps_its_job: bool

    def __str__(self) -> str:
        facts = [self.state, *["as an emergency"] * self.is_emergency]
        facts += [f"{work} at {place}" if work else f"to {place}" for place, work in self.visits]
        facts += ["its job kept"] * self.keeps_its_job
        return ", ".join([*facts, f"{self.speed_mps:g} m/s"])


class Rehearsal:
    def __init__(self, site: Site) -> None:
        self.abilities = simulated_abilities(site)

    def located(self, state: FleetState) -> FleetState:
        """With each zone that follows from a robot's place or position."""

        def locate(robot: RobotState) -> RobotState:
            is_located = robot.place in self.abilities.site.entities or robot.x is not None
            return SimulatedRobot(robot, self.abilities.site).state() if is_located else robot

        return FleetState(robots=tuple(map(locate, state.robots)))

    def endings(
        self, starts: Sequence[RobotState], commands: Sequence[Command]
    ) -> Mapping[str, Ending]:
        robots = {start.id: SimulatedRobot(start, self.abilities.site) for start in starts}
        bridge = Bridge(self.abilities, robots, lambda _: None, lambda: 0.0, lambda: 0.0)
        _carry_out(commands, bridge, robots)
        ends = {id: (str(r.state().state), r.is_emergency) for id, r in robots.items()}
        stopped = [id for id, (state, _) in ends.items() if state == "stopped"]
        _carry_out([{"action": "resume", "target": {"robots": stopped}}], bridge, robots)
        return {
            id: Ending(
                *ends[id],
                round(robot.speed_mps, 2),
                tuple((visit.place.id, visit.work) for visit in robot.visited),
                robot.has_job(),
            )
            for id, robot in robots.items()
        }


def _carry_out(
    commands: Sequence[Command], bridge: Bridge, robots: Mapping[str, SimulatedRobot]
) -> None:
    for command in commands:
        id = uuid.uuid4().hex
        bridge.carry_out(Dispatch(id=id, stamp=0, operator="", order="only", command=command))
        bridge.tick()
    while moving := [robot for robot in robots.values() if robot.is_under_way]:
        for robot in moving:
            robot.advance(_LONG_ENOUGH_S)
        bridge.tick()
