"""Where things are on a site: which place and zone a position is in, and what is nearest."""

import math
from collections.abc import Iterable, Sequence

from robot_eval.commands.site.entities import Place
from robot_eval.commands.site.site import Site
from robot_eval.core.fleet_state import RobotState

Point = tuple[float, float]

AT_PLACE_M = 0.5


class Floor:
    def __init__(self, site: Site) -> None:
        self._places = [place for place in site.places if place.pose]
        self._areas = {zone.id: zone.area for zone in site.zones if zone.area}

    def locate(self, x: float, y: float) -> dict[str, str | float | None]:
        """The fields of a robot's state that follow from its position."""
        point = x, y
        near = min(self._places, key=lambda place: distance(place, point), default=None)
        at = near if near and distance(near, point) <= AT_PLACE_M else None
        zone = next((zone for zone, area in self._areas.items() if _encloses(area, point)), None)
        if zone is None and near and (at or near.zone not in self._areas):
            zone = near.zone
        return {"x": round(x, 3), "y": round(y, 3), "place": at.id if at else None, "zone": zone}

    def may_be_in(self, robot: RobotState, zone: str) -> bool:
        """For a stop, which must reach every robot that is not known to be elsewhere."""
        point = position_of(robot)
        if robot.zone == zone or robot.state == "offline":
            return True
        if point is None:
            return robot.zone is None
        if zone in self._areas or robot.zone in self._areas or robot.place:
            return False
        # Without areas, the border lies anywhere between the two zones' places.
        own = [distance(place, point) for place in self._places if place.zone == zone]
        return not own or min(own) < 2 * min(distance(place, point) for place in self._places)


def position_of(robot: RobotState) -> Point | None:
    return None if robot.x is None or robot.y is None else (robot.x, robot.y)


def point_of(place: Place) -> Point | None:
    return (place.pose.x, place.pose.y) if place.pose else None


def distance(place: Place, point: Point | None) -> float:
    there = point_of(place)
    return math.dist(there, point) if there and point else math.inf


def nearest(places: Iterable[Place], point: Point | None) -> Place:
    return min(places, key=lambda place: distance(place, point))


def _encloses(corners: Sequence[Point], point: Point) -> bool:
    """A ray from a point inside crosses the outline an odd number of times."""
    x, y = point
    sides = zip(corners, (*corners[1:], corners[0]), strict=True)
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in sides
    )
    return crossings % 2 == 1
