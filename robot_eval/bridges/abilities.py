"""Which commands a bridge can carry out, and the places that each one visits."""

from dataclasses import dataclass
from typing import get_args

from robot_eval.bridges.driver import Visit
from robot_eval.bridges.floor import Point, nearest, point_of
from robot_eval.commands.readback import named, spoken
from robot_eval.commands.site.entities import Place
from robot_eval.commands.site.site import Site
from robot_eval.core.answers import Command
from robot_eval.core.bridge_settings import Work

# The fields that each action needs, besides its target.
_FIELDS: dict[str, set[str]] = {
    "resume": set(),
    "cancel": set(),
    "set_speed": {"speed_mps"},
    "navigate": {"destination"},
    "charge": set(),
    "deliver": {"source", "destination"},
    "scan": {"destination"},
}
# For each visit of a job: the field that names the place, and the work there.
_VISITS: dict[str, tuple[tuple[str | None, Work | None], ...]] = {
    "navigate": (("destination", None),),
    "charge": ((None, "charge"),),
    "deliver": (("source", "pick"), ("destination", "drop")),
    "scan": (("destination", "scan"),),
}
ALL_WORK: frozenset[Work] = frozenset(get_args(Work))


def is_job(command: Command) -> bool:
    return command["action"] in _VISITS


@dataclass(frozen=True)
class Abilities:
    site: Site
    # As a sentence names them.
    robots: str
    work: frozenset[Work] = ALL_WORK

    def refusal(self, command: Command) -> str | None:
        """Why the robots cannot do that. A stop is never refused, whatever else it holds."""
        action = command["action"]
        if action in ("stop", "status"):
            return None
        visits = _VISITS.get(action, ())
        is_known = command.keys() - {"action", "target"} == _FIELDS.get(action)
        if not is_known or any(work and work not in self.work for _, work in visits):
            return f"{self.robots} cannot carry out '{spoken(action)}'."
        if action == "set_speed" and not command["speed_mps"] > 0:
            return "A speed limit must be above 0. To hold a robot still, stop it."
        for field, _ in visits:
            if self._places(command, field):
                continue
            if field is None:
                return "The site has no charger with a pose. Give a place 'charger: true'."
            return f"The site file gives no pose for {named(self.site.entities[command[field]])}."
        return None

    def visits(self, command: Command, start: Point | None) -> tuple[Visit, ...]:
        """Of a zone's places, or of several chargers, the robot takes the nearest."""
        visits = []
        for field, work in _VISITS.get(command["action"], ()):
            place = nearest(self._places(command, field), start)
            visits.append(Visit(place=place, work=work))
            start = point_of(place)
        return tuple(visits)

    def _places(self, command: Command, field: str | None) -> list[Place]:
        if field is None:
            closed = {zone.id for zone in self.site.zones if zone.restricted}
            places = [place for place in self.site.chargers if place.zone not in closed]
        else:
            places = [p for p in self.site.places if command[field] in (p.id, p.zone)]
        return [place for place in places if place.pose]
