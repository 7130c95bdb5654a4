"""The bridge on ROS, in a process of its own so that it can be started again."""

import time
from contextlib import ExitStack, suppress

from rclpy.node import Node
from std_msgs.msg import String

from robot_eval.bridges.bridge import Bridge, Memory
from robot_eval.bridges.driver import Fleet
from robot_eval.bridges.selection import abilities_of
from robot_eval.bridges.simulated import SimulatedFleet
from robot_eval.bridges.vda5050.fleet import Vda5050Fleet
from robot_eval.commands.site.site import Site, load_site
from robot_eval.core import topics
from robot_eval.core.dispatch import FleetReport
from robot_eval.core.files import write_atomically
from robot_eval.nodes import wire
from robot_eval.nodes.health import Health
from robot_eval.nodes.process import Process

_TICK_S = 0.05
_LOOK_S = 0.2
_STATE_EVERY_S = 1.0


class BridgeNode(Node):
    def __init__(self, process: Process, resources: ExitStack) -> None:
        super().__init__("bridge")
        self._process = process
        public = f"{process.settings.namespace}/"
        self._send_state = wire.publisher(self, public + topics.FLEET_STATE, wire.LATEST)
        self._send_report = wire.publisher(self, public + topics.FLEET_REPORT, wire.LIVE)
        abilities = abilities_of(process.settings, load_site(process.settings.site))
        self._fleet = self._open_fleet(abilities.site, resources)
        self._bridge = Bridge(abilities, self._fleet.drivers, self._report)
        self._shown: list[object] = []
        self._shown_at = 0.0
        self._saved = ""
        with suppress(FileNotFoundError):
            self._saved = process.folder.bridge_memory.read_text(encoding="utf-8")
            self._bridge.restore(Memory.model_validate_json(self._saved))
        self.create_subscription(String, public + topics.COMMANDS, self._on_command, wire.INBOX)
        wire.steady_timer(self, _TICK_S, self._tick)
        wire.steady_timer(self, _LOOK_S, self._look)
        Health(self, lambda: self._bridge.ignored + self._fleet.ignored, lambda: self._fleet.fault)

    def _open_fleet(self, site: Site, resources: ExitStack) -> Fleet:
        settings = self._process.settings
        if settings.bridge == "vda5050":
            fleet = Vda5050Fleet(site, settings.vda5050)
            fleet.broker.open()
            resources.callback(fleet.broker.close)
            return fleet
        if settings.bridge == "nav2":
            from robot_eval.nodes.nav2 import Nav2Fleet

            return Nav2Fleet(self, site, settings.nav2)
        # A simulated robot must never acknowledge a stop that is meant for a real one.
        assert settings.bridge == "simulated", f"Nothing opens the bridge {settings.bridge}."
        return SimulatedFleet(site)

    def _on_command(self, message: String) -> None:
        self._fleet.tick()
        self._bridge.receive(message.data)

    def _tick(self) -> None:
        self._fleet.tick()
        self._bridge.tick()

    def _report(self, report: FleetReport) -> None:
        # Whoever is told that a stop is done must not then be told that the robot is working.
        if report.state == "done":
            self._show_state()
        self._send_report(report)

    def _show_state(self) -> None:
        state, now = self._bridge.state(), time.monotonic()
        shown: list[object] = [(robot.state, robot.zone, robot.place) for robot in state.robots]
        if shown != self._shown or now - self._shown_at >= _STATE_EVERY_S - _LOOK_S / 2:
            self._send_state(state)
            self._shown, self._shown_at = shown, now

    def _look(self) -> None:
        self._show_state()
        if (memory := self._bridge.memory().model_dump_json()) != self._saved:
            self._saved = memory
            # A slow disk must not hold up a stop.
            self._process.in_background(self._save)

    def _save(self) -> None:
        try:
            write_atomically(self._process.folder.bridge_memory, [self._saved])
        except OSError as error:
            self.get_logger().warning(f"A restart would forget its commands: {error}", once=True)


def run(process: Process) -> None:
    with ExitStack() as resources:
        process.add(BridgeNode(process, resources))
        process.spin()
