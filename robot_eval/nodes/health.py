"""A session node's faults, and its count of ignored messages, on `/diagnostics` and in the log."""

from collections import Counter
from collections.abc import Callable

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.node import Node

from robot_eval.core import topics
from robot_eval.nodes import wire

_PERIOD_S = 1.0


class Health:
    def __init__(
        self,
        node: Node,
        ignored: Callable[[], Counter[str]],
        fault: Callable[[], str | None] = lambda: None,
    ) -> None:
        self._node = node
        self._ignored, self._fault = ignored, fault
        self._logged: set[str] = set()
        self._last_fault: str | None = None
        self._publisher = node.create_publisher(DiagnosticArray, topics.DIAGNOSTICS, 10)
        wire.steady_timer(node, _PERIOD_S, self._on_timer)

    def _on_timer(self) -> None:
        ignored, fault, log = self._ignored(), self._fault(), self._node.get_logger()
        for kind in ignored.keys() - self._logged:
            log.warning(f"Ignoring {kind}. {topics.DIAGNOSTICS} has the count.")
        self._logged.update(ignored)
        if fault != self._last_fault:
            log.warning(f"No robot can be reached: {fault}." if fault else "Connected again.")
        self._last_fault = fault
        status = DiagnosticStatus(
            level=DiagnosticStatus.ERROR if fault else DiagnosticStatus.OK,
            name=f"{self._node.get_namespace().strip('/')}: {self._node.get_name()}",
            message=fault or "OK",
            values=[KeyValue(key=f"ignored {kind}", value=str(n)) for kind, n in ignored.items()],
        )
        message = DiagnosticArray(status=[status])
        message.header.stamp = self._node.get_clock().now().to_msg()
        self._publisher.publish(message)
