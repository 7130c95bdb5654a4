"""Publishes the device's memory, temperature, clocks and power."""

import time
from contextlib import suppress

import psutil
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.node import Node

from robot_eval.core import topics
from robot_eval.core.records import Reading, Vitals
from robot_eval.devices.host import resident_mb
from robot_eval.devices.sensors import open_sensors
from robot_eval.nodes import wire
from robot_eval.nodes.process import Process

_PERIOD_S = 0.25
_READINGS_PER_DIAGNOSTIC = 4


class TelemetryNode(Node):
    def __init__(self, process: Process) -> None:
        super().__init__("telemetry")
        self._run = process.manifest.run
        self._starter = psutil.Process(process.starter)
        self._read = open_sensors(on_gpu=process.manifest.uses_gpu)
        self._graph: list[psutil.Process] = []
        self._readings = 0
        self._publish = wire.publisher(self, topics.TELEMETRY)
        self._diagnostics = self.create_publisher(DiagnosticArray, topics.DIAGNOSTICS, 10)
        wire.steady_timer(self, _PERIOD_S, self._on_timer)

    def _on_timer(self) -> None:
        diagnose = self._readings % _READINGS_PER_DIAGNOSTIC == 0
        self._readings += 1
        if diagnose:
            with suppress(psutil.NoSuchProcess):
                self._graph = [self._starter, *self._starter.children(recursive=True)]
        vitals = self._read().model_copy(update={"graph_memory_mb": resident_mb(*self._graph)})
        self._publish(Reading(run=self._run, stamp_ns=time.time_ns(), **dict(vitals)))
        if diagnose:
            self._diagnostics.publish(self._as_diagnostics(vitals))

    def _as_diagnostics(self, vitals: Vitals) -> DiagnosticArray:
        status = DiagnosticStatus(
            level=DiagnosticStatus.WARN if vitals.throttled else DiagnosticStatus.OK,
            name=f"{self.get_namespace().strip('/')}: device",
            message="Throttled" if vitals.throttled else "OK",
            hardware_id=self._run,
            values=[
                KeyValue(key=name, value="not measured" if value is None else f"{value:.6g}")
                for name, value in vitals
            ],
        )
        message = DiagnosticArray(status=[status])
        message.header.stamp = self.get_clock().now().to_msg()
        return message


def run(process: Process) -> None:
    process.add(TelemetryNode(process))
    process.spin()
