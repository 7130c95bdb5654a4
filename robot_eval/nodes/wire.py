"""Records on topics."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, HistoryPolicy, QoSProfile, ReliabilityPolicy
from rclpy.subscription import Subscription
from rclpy.timer import Timer
from std_msgs.msg import String

from robot_eval.core.records import Record
from robot_eval.core.topics import DEPTH, STATE_DEPTH

RecordT = TypeVar("RecordT", bound=Record)

# Transient local delivers what was sent before discovery had finished.
QOS = QoSProfile(
    depth=DEPTH, reliability=ReliabilityPolicy.RELIABLE, durability=DurabilityPolicy.TRANSIENT_LOCAL
)
# Never latched, so that no restart and no late subscriber sees an order again.
LIVE = QoSProfile(depth=DEPTH, reliability=ReliabilityPolicy.RELIABLE)
LATEST = QoSProfile(depth=STATE_DEPTH, reliability=ReliabilityPolicy.RELIABLE)
# A flood must not push a stop out of the queue.
INBOX = QoSProfile(history=HistoryPolicy.KEEP_ALL, reliability=ReliabilityPolicy.RELIABLE)


def as_message(record: BaseModel) -> String:
    return String(data=record.model_dump_json())


def publisher(node: Node, topic: str, qos: QoSProfile = QOS) -> Callable[[BaseModel], None]:
    publishing = node.create_publisher(String, topic, qos)
    return lambda record: publishing.publish(as_message(record))


def subscribe(
    node: Node,
    topic: str,
    kind: type[RecordT],
    run: str | None,
    receive: Callable[[RecordT], None],
    *,
    qos: QoSProfile = QOS,
    ignored: Counter[str] | None = None,
) -> None:
    """Passes on this run's records, or for None any run's, and counts all else as `ignored`."""
    counts = Counter[str]() if ignored is None else ignored

    def on_message(message: String) -> None:
        try:
            record = kind.model_validate_json(message.data)
        except ValidationError:
            counts["malformed"] += 1
            return
        if run in (None, record.run):
            receive(record)
        else:
            counts["foreign"] += 1

    node.create_subscription(String, topic, on_message, qos)


def waiting(subscription: Subscription) -> Iterator[str]:
    """Takes the strings in its queue as the executor would, without a turn of that for each."""
    while True:
        with subscription.handle:
            taken = subscription.handle.take_message(String, False)
        if taken is None:
            return
        yield taken[0].data


def steady_timer(node: Node, period_s: float, tick: Callable[[], object]) -> Timer:
    """Keeps its pace whatever becomes of the wall clock or of simulated time."""
    return node.create_timer(period_s, tick, clock=Clock(clock_type=ClockType.STEADY_TIME))
