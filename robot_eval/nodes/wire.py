"""Records on topics."""

from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, HistoryPolicy, QoSProfile, ReliabilityPolicy
from std_msgs.msg import String

from robot_eval.core.records import Record

RecordT = TypeVar("RecordT", bound=Record)

# A reliable topic still drops what overflows its depth, so the benchmark keeps fewer requests
# than this in flight. Transient local delivers what was sent before discovery had finished.
DEPTH = 256
QOS = QoSProfile(
    depth=DEPTH, reliability=ReliabilityPolicy.RELIABLE, durability=DurabilityPolicy.TRANSIENT_LOCAL
)
# Never latched, so that no restart and no late subscriber sees an order again.
LIVE = QoSProfile(depth=DEPTH, reliability=ReliabilityPolicy.RELIABLE)
# A flood must not push a stop out of the queue.
INBOX = QoSProfile(history=HistoryPolicy.KEEP_ALL, reliability=ReliabilityPolicy.RELIABLE)


def as_message(record: BaseModel) -> String:
    return String(data=record.model_dump_json())


def publisher(node: Node, topic: str, qos: QoSProfile = QOS) -> Callable[[BaseModel], None]:
    publishing = node.create_publisher(String, topic, qos)
    return lambda record: publishing.publish(as_message(record))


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
