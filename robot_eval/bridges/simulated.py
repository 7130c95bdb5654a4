"""A fleet that drives in straight lines, drains and charges."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterator

from robot_eval.bridges.abilities import Abilities
from robot_eval.bridges.driver import ACCEPTED, DONE, SENT, CommandProgress, Task, Visit
from robot_eval.bridges.floor import Floor, Point, point_of, position_of
from robot_eval.commands.site.entities import Place, Pose
from robot_eval.commands.site.site import Site
from robot_eval.core.fleet_state import Activity, RobotState

_SPEED_MPS = 1.5
_WORK_S = 2.0
_DRAIN_PER_M = 0.0005
_CHARGE_PER_S = 0.005
_PLACE_SPACING_M, _ZONE_SPACING_M = 3.0, 10.0


def simulated_abilities(site: Site) -> Abilities:
    return Abilities(laid_out(site), "The simulated robots")


def laid_out(site: Site) -> Site:
    """The site with a pose for every place, a place in every zone, and a charger."""
    places = list(site.places)
    places += [
        Place(id=zone.id, name=zone.name, zone=zone.id)
        for zone in site.zones
        if all(place.zone != zone.id for place in site.places)
    ]
    if not site.chargers:
        places.append(Place(id="charger", charger=True))
    columns = list(dict.fromkeys(place.zone for place in places))
    left = max((p.pose.x + _ZONE_SPACING_M for p in places if p.pose), default=0.0)

    def posed(place: Place) -> Place:
        row = [other for other in places if other.zone == place.zone].index(place)
        pose = Pose(x=left + _ZONE_SPACING_M * columns.index(place.zone), y=_PLACE_SPACING_M * row)
        return place if place.pose else place.model_copy(update={"pose": pose})

    return Site.model_construct(
        **{name: getattr(site, name) for name in Site.model_fields if name != "places"},
        places=tuple(map(posed, places)),
    )


def _starting_states(site: Site) -> Iterator[RobotState]:
    """Idle in their usual zones, each with another charge."""
    for number, robot in enumerate(site.robots):
        places = [place for place in site.places if place.zone == robot.zone] or site.places
        battery = round(0.95 - (number * 0.29) % 0.8, 2)
        place = places[number % len(places)]
        yield RobotState(id=robot.id, battery=battery, place=place.id, zone=place.zone)


class SimulatedFleet:
    fault = None

    def __init__(self, site: Site, clock: Callable[[], float] = time.monotonic) -> None:
        self.ignored: Counter[str] = Counter()
        self.drivers = {start.id: SimulatedRobot(start, site) for start in _starting_states(site)}
        self._clock = clock
        self._now = clock()

    def tick(self) -> None:
        before, self._now = self._now, self._clock()
        for robot in self.drivers.values():
            robot.advance(self._now - before)


class SimulatedRobot:
    """One that starts out working or stopped has a job of its own, which lasts until cancelled."""

    def __init__(self, start: RobotState, site: Site) -> None:
        self.speed_mps = min(_SPEED_MPS, site.limits.max_speed_mps or _SPEED_MPS)
        self.is_emergency = False
        # Each place that it has driven to or worked at.
        self.visited: list[Visit] = []
        self._start = start
        self._floor = Floor(site)
        self._position = _starting_point(start, site)
        self._has_moved = False
        self._battery = 1.0 if start.battery is None else start.battery
        self._fault = start.state if start.state in ("error", "offline") else None
        self._detail = start.detail
        self._is_stopped = start.state == "stopped"
        self._is_charging = start.state == "charging"
        self._has_own_job = start.state in ("working", "stopped")
        self._job: Task | None = None
        self._ahead: list[Visit] = []
        self._worked_s = 0.0

    @property
    def is_under_way(self) -> bool:
        return bool(self._ahead) and not self._is_stopped and not self._fault

    def state(self) -> RobotState:
        where = self._floor.locate(*self._position)
        if not self._has_moved:
            where |= self._start.model_dump(include={"zone", "place"}, exclude_none=True)
        return RobotState.model_validate(
            {"id": self._start.id, "state": self._activity(), "detail": self._detail}
            | {"battery": round(self._battery, 3), **where}
        )

    def has_job(self) -> bool:
        return self._has_own_job or bool(self._ahead)

    def holds(self, job: Task) -> bool:
        return job == self._job and bool(self._ahead)

    def send(self, task: Task) -> None:
        if self._fault == "offline":
            return
        if task.action in ("stop", "resume"):
            self._is_stopped = task.action == "stop"
            self.is_emergency = self._is_stopped and (self.is_emergency or task.emergency)
            if not self._fault:
                self._detail = "emergency stop" if self.is_emergency else None
        elif task.action == "cancel":
            self._has_own_job, self._is_charging, self._job, self._ahead = False, False, None, []
        elif task.speed_mps:
            self.speed_mps = task.speed_mps
        elif task != self._job:
            self._job, self._ahead, self._worked_s = task, list(task.visits), 0.0
            self._is_charging = False

    def progress(self, task: Task) -> CommandProgress:
        if self._fault == "offline":
            return CommandProgress("failed", "is offline") if task.speed_mps else SENT
        if not task.visits:
            return DONE
        if task != self._job:
            return SENT
        if self._fault:
            return CommandProgress("failed", "ran out of charge")
        return ACCEPTED if self._ahead else DONE

    def advance(self, seconds: float) -> None:
        if self._is_charging:
            self._battery = min(1.0, self._battery + _CHARGE_PER_S * seconds)
            self._is_charging = self._battery < 1
        while seconds > 0 and self.is_under_way:
            seconds = self._work(self._drive(seconds))

    def _activity(self) -> Activity:
        if self._fault:
            return self._fault
        if self._is_stopped:
            return "stopped"
        return "working" if self.has_job() else "charging" if self._is_charging else "idle"

    def _drive(self, seconds: float) -> float:
        """Returns the time that is left on arrival."""
        (x, y), goal = self._position, point_of(self._ahead[0].place) or self._position
        way_m, reach_m = math.dist((x, y), goal), self._battery / _DRAIN_PER_M
        driven_m = min(way_m, seconds * self.speed_mps, reach_m)
        self._battery = max(0.0, self._battery - driven_m * _DRAIN_PER_M)
        self._has_moved = True
        if driven_m == way_m:
            self._position = goal
            return seconds - driven_m / self.speed_mps
        share = driven_m / way_m
        self._position = x + share * (goal[0] - x), y + share * (goal[1] - y)
        if driven_m == reach_m:
            self._fault, self._detail = "error", "battery empty"
        return 0.0

    def _work(self, seconds: float) -> float:
        """Returns the time that is left when the work is done."""
        visit = self._ahead[0]
        self._worked_s += seconds
        left_s = self._worked_s - (_WORK_S if visit.work else 0.0)
        if left_s <= 0:
            return 0.0
        self.visited.append(self._ahead.pop(0))
        self._worked_s, self._is_charging = 0.0, visit.work == "charge"
        return left_s


def _starting_point(start: RobotState, site: Site) -> Point:
    at = (place for place in site.places if place.id == start.place)
    if point := position_of(start) or next(map(point_of, at), None):
        return point
    # Beside a place and not at it, since nothing says that it is there.
    in_zone = [place for place in site.places if place.zone == start.zone] or site.places
    x, y = point_of(in_zone[0]) or (0.0, 0.0)
    return x + 0.5, y + 0.5
