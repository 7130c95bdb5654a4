"""Two processes that pass one message there and back: `echo (ask|answer) NAMESPACE SECONDS`."""

import sys
import time

import rclpy
from rclpy.executors import ExternalShutdownException
from std_msgs.msg import String

from robot_eval.nodes.wire import QOS

_POLL_S = 0.05


def exchange(role: str, namespace: str, seconds: float) -> bool:
    """True once the asker has its message back. The answerer stays until it is stopped."""
    asks = role == "ask"
    node = rclpy.create_node(role, namespace=namespace)
    publisher = node.create_publisher(String, "there" if asks else "back", QOS)
    heard: list[String] = []
    receive = heard.append if asks else publisher.publish
    node.create_subscription(String, "back" if asks else "there", receive, QOS)
    if asks:
        publisher.publish(String(data=namespace))
    deadline = time.monotonic() + seconds
    while not heard and time.monotonic() < deadline:
        rclpy.spin_once(node, timeout_sec=_POLL_S)
    return [message.data for message in heard] == [namespace]


def main() -> None:
    role, namespace, seconds = sys.argv[1:4]
    rclpy.init()
    try:
        print("heard" if exchange(role, namespace, float(seconds)) else "silent")
    except (KeyboardInterrupt, ExternalShutdownException):
        pass
    finally:
        rclpy.try_shutdown()


if __name__ == "__main__":
    main()
