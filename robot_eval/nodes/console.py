"""One operator's connection to a session."""

import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Thread

import rclpy
from pydantic import ValidationError
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions
from std_msgs.msg import String

from robot_eval.core import topics
from robot_eval.core.dispatch import FleetReport
from robot_eval.core.errors import InputError
from robot_eval.nodes import wire
from robot_eval.operators.messages import (
    CommandStatus,
    OperatorReply,
    OperatorRequest,
    PartialReply,
)

Heard = OperatorReply | PartialReply | FleetReport | CommandStatus

_PATIENCE_S = 20
_HEARD: dict[str, type[Heard]] = {
    topics.OPERATOR_REPLY: OperatorReply,
    topics.OPERATOR_DRAFT: PartialReply,
    topics.FLEET_REPORT: FleetReport,
    topics.COMMAND_STATUS: CommandStatus,
}


class ConsoleNode(Node):
    def __init__(self, *, namespace: str, operator: str, hear: Callable[[Heard], None]) -> None:
        super().__init__(f"console_{uuid.uuid4().hex[:8]}", namespace=namespace)
        self._operator = operator
        self._hear = hear
        # First, so that a session which can hear this node has also found where to reply.
        for topic, kind in _HEARD.items():
            self._listen(topic, kind)
        self._requests = self.create_publisher(String, topics.OPERATOR_REQUEST, wire.LIVE)

    def is_served(self) -> bool:
        # The session's recorder subscribes as well, and may be found first.
        readers = self.get_subscriptions_info_by_topic(self._requests.topic_name)
        is_heard = any(reader.node_name == "operator" for reader in readers)
        return is_heard and bool(self.count_publishers(topics.OPERATOR_REPLY))

    def has_bridge(self) -> bool:
        return any(map(self.count_publishers, (topics.FLEET_REPORT, topics.FLEET_STATE)))

    def send(self, text: str) -> str:
        """Returns the id that replies will carry."""
        request = OperatorRequest(id=uuid.uuid4().hex, operator=self._operator, text=text)
        self._requests.publish(wire.as_message(request))
        return request.id

    def _listen(self, topic: str, kind: type[Heard]) -> None:
        def on_message(message: String) -> None:
            with suppress(ValidationError):
                heard = kind.model_validate_json(message.data)
                is_alarm = isinstance(heard, CommandStatus) and heard.alarm
                if is_alarm or heard.operator == self._operator:
                    self._hear(heard)

        self.create_subscription(String, topic, on_message, wire.LIVE)


@contextmanager
def connected(
    namespace: str, operator: str, hear: Callable[[Heard], None]
) -> Iterator[ConsoleNode]:
    """`hear` is called on another thread."""
    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
    node = ConsoleNode(namespace=namespace, operator=operator, hear=hear)
    executor = SingleThreadedExecutor()
    executor.add_node(node)
    spinner = Thread(target=executor.spin, daemon=True)
    spinner.start()
    try:
        deadline = time.monotonic() + _PATIENCE_S
        while not node.is_served():
            if time.monotonic() > deadline:
                raise InputError(
                    f"Nothing serves {namespace}. Start 'robot-eval serve' first, and wait until "
                    "it says that the assistant is ready."
                )
            time.sleep(0.05)
        # The session finds this node a moment after this node has found the session.
        time.sleep(0.5)
        yield node
    finally:
        executor.shutdown()
        spinner.join()
        node.destroy_node()
        rclpy.try_shutdown()
