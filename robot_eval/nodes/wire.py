"""Records on topics."""

from collections.abc import Callable
from typing import TypeVar

from pydantic import ValidationError
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from std_msgs.msg import String

from robot_eval.core.records import Record

RecordT = TypeVar("RecordT", bound=Record)

# A reliable topic still drops what overflows its depth, so the benchmark keeps fewer requests
# than this in flight. Transient local delivers what was sent before discovery had finished.
DEPTH = 256
QOS = QoSProfile(
    depth=DEPTH, reliability=ReliabilityPolicy.RELIABLE, durability=DurabilityPolicy.TRANSIENT_LOCAL
)


def publisher(node: Node, topic: str) -> Callable[[Record], None]:
    publishing = node.create_publisher(String, topic, QOS)
    return lambda record: publishing.publish(String(data=record.model_dump_json()))


def subscribe(
    node: Node, topic: str, kind: type[RecordT], run: str, receive: Callable[[RecordT], None]
) -> None:
    """Passes on this run's records, and drops whatever else is published there."""

    def on_message(message: String) -> None:
        try:
            record = kind.model_validate_json(message.data)
        except ValidationError:
            node.get_logger().warning(
                f"Ignored a malformed message on {topic}.", throttle_duration_sec=5
            )
            return
        if record.run == run:
            receive(record)

    node.create_subscription(String, topic, on_message, QOS)
