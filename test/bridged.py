"""A bridge without ROS, on a small site."""

import time
import uuid

from robot_eval.bridges.bridge import Bridge
from robot_eval.commands.site.site import Site
from robot_eval.core.dispatch import Dispatch


def place(name, zone, x, y, **more):
    return {"id": name, "zone": zone, "pose": {"x": x, "y": y}, **more}


SITE = Site(
    limits={"max_speed_mps": 1.5},
    zones=[{"id": "west"}, {"id": "east"}],
    places=[
        place("plug", "west", 0, 0, charger=True),
        place("shelf", "west", 0, 6),
        place("gate", "east", 30, 0),
    ],
    robots=[{"id": "R1", "zone": "west"}, {"id": "R2", "zone": "east"}],
)


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


class Bridged:
    def __init__(self, abilities, drivers, clock=time.monotonic, wall_clock=time.time):
        self.reports = []
        self._wall_clock = wall_clock
        self.bridge = Bridge(abilities, drivers, self.reports.append, clock, wall_clock)

    def send(self, action, target="R1", *, order=None, age_s=0, **fields):
        target = {"robots": [target]} if isinstance(target, str) else target
        self.last = Dispatch(
            id=uuid.uuid4().hex,
            stamp=self._wall_clock() - age_s,
            operator="day",
            order=order,
            command={"action": action, "target": target, **fields},
        )
        self.bridge.receive(self.last.model_dump_json())
        self.bridge.tick()
        return self.last.id

    def report(self, command):
        return [report for report in self.reports if report.command_id == command][-1]

    def stage(self, command):
        return self.report(command).state

    def robot(self, name="R1"):
        return self.bridge.state().robot(name)
