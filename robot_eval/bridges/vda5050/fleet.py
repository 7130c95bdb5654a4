"""The site's vehicles on one broker: their topics, their headers, and whose message is whose."""

import json
import time
from collections import Counter
from collections.abc import Callable
from datetime import datetime, timezone
from functools import partial

from pydantic import ValidationError

from robot_eval.bridges.abilities import Abilities
from robot_eval.bridges.vda5050.broker import Broker, Link, Received
from robot_eval.bridges.vda5050.messages import STANDARD_ACTIONS, Connection, Json, State
from robot_eval.bridges.vda5050.vehicle import Vehicle
from robot_eval.commands.site.site import Site
from robot_eval.core.bridge_settings import Vda5050Settings, VehicleName
from robot_eval.core.errors import InputError
from robot_eval.core.validation import validated

_MAX_SKEW_S = 60.0
_MAX_BYTES = 1_000_000


def vda5050_abilities(site: Site, settings: Vda5050Settings) -> Abilities:
    return Abilities(site, "The vehicles", frozenset(STANDARD_ACTIONS | settings.actions))


class Vda5050Fleet:
    def __init__(
        self, site: Site, settings: Vda5050Settings, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.ignored: Counter[str] = Counter()
        self.fault: str | None = "not connected yet"
        self._root = f"{settings.interface}/v2"
        self._names = _vehicle_names(site, settings)
        actions = STANDARD_ACTIONS | settings.actions
        self.drivers = {
            robot: Vehicle(robot, site, actions, partial(self._publish, robot), clock)
            for robot in self._names
        }
        self._vehicles = {name: self.drivers[robot] for robot, name in self._names.items()}
        # From the clock, so that the ids after a restart go on above those before it.
        self._first_header_id = int(time.time() * 10) % 2**31
        self._sent: Counter[str] = Counter()
        topics = [(f"{self._root}/+/+/state", 0), (f"{self._root}/+/+/connection", 1)]
        self.broker = Broker(settings.broker, topics)

    def tick(self) -> None:
        for event in self.broker.events():
            if isinstance(event, Link):
                self._on_link(event.fault)
            elif kind := self.hear(event):
                self.ignored[f"{kind} messages from vehicles"] += 1
        for vehicle in self.drivers.values():
            vehicle.tick()

    def hear(self, received: Received) -> str | None:
        """Returns why the message was ignored, if it was."""
        manufacturer, serial_number, topic = received.topic.split("/")[-3:]
        if (vehicle := self._vehicles.get((manufacturer, serial_number))) is None:
            return "foreign"
        if len(received.payload) > _MAX_BYTES:
            return "malformed"
        try:
            kind = State if topic == "state" else Connection
            message = kind.model_validate_json(received.payload)
        except ValidationError as error:
            place = ".".join(map(str, error.errors()[0]["loc"])) or "JSON"
            vehicle.doubt(f"its {topic} has no valid {place}")
            return "malformed"
        if (message.manufacturer, message.serial_number) != (manufacturer, serial_number):
            return "foreign"
        if isinstance(message, Connection):
            vehicle.hear_connection(message)
            return None
        if received.is_retained or vehicle.is_overtaken(message):
            return "stale"
        if abs(skew_s := time.time() - message.timestamp.timestamp()) > _MAX_SKEW_S:
            vehicle.doubt(f"its clock is {abs(skew_s):.0f} s off")
            return "stale"
        vehicle.hear_state(message)
        return None

    def _on_link(self, fault: str | None) -> None:
        self.fault = fault
        for vehicle in self.drivers.values():
            vehicle.lose(fault or "no report yet")
            if fault is None:
                vehicle.ask_for_state()

    def _publish(self, robot: str, topic: str, body: Json) -> None:
        manufacturer, serial_number = self._names[robot]
        path = f"{self._root}/{manufacturer}/{serial_number}/{topic}"
        now = datetime.now(timezone.utc).isoformat(timespec="milliseconds")
        header = {
            "headerId": self._first_header_id + self._sent[path],
            "timestamp": now.replace("+00:00", "Z"),
            "version": self.drivers[robot].version,
            "manufacturer": manufacturer,
            "serialNumber": serial_number,
        }
        self._sent[path] += self.broker.publish(path, json.dumps(header | body))


def _vehicle_names(site: Site, settings: Vda5050Settings) -> dict[str, tuple[str, str]]:
    """Each robot's manufacturer and serial number."""
    site.check_robots(settings.vehicles, "vda5050.vehicles")
    names: dict[str, tuple[str, str]] = {}
    for robot in site.robots:
        own = settings.vehicles.get(robot.id, VehicleName())
        if not (manufacturer := own.manufacturer or settings.manufacturer):
            raise InputError("vda5050.manufacturer is part of each vehicle's topics. Set it.")
        name = manufacturer, own.serial_number or robot.id
        validated(VehicleName, {"serial_number": name[1]}, f"vda5050.vehicles.{robot.id}")
        if name in names.values():
            raise InputError(f"vda5050.vehicles: two robots are {'/'.join(name)}. Change one.")
        names[robot.id] = name
    return names
