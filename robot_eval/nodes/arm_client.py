"""The process that talks to a `ros` arm's node. `engines/ros.py` starts it."""

import os
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

import rclpy
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions

from robot_eval.core.errors import InputError
from robot_eval.core.ros_settings import RosSettings
from robot_eval.engines.worker import Returned
from robot_eval.nodes.arm_links import ActionLink, Codec, Link, ServiceLink, Wait
from robot_eval.nodes.message_fields import TextField, filled, load_type
from robot_eval.nodes.topic_link import TopicLink

_POLL_S = 0.05


def serve(connection: Connection) -> None:
    """Takes `open`, and then the names of a link's methods, each with its arguments."""
    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
    node = Node(f"robot_eval_arm_{os.getpid()}", start_parameter_services=False)
    executor = SingleThreadedExecutor()
    executor.add_node(node)

    def wait(done: Callable[[], object], seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not done():
            executor.spin_once(min(_POLL_S, max(0.0, deadline - time.monotonic())))
            # Nothing is sent during a call, so this is the other end closing.
            if connection.poll():
                raise EOFError
            if time.monotonic() >= deadline:
                return bool(done())
        return True

    try:
        while True:
            step, arguments = connection.recv()
            try:
                if step == "open":
                    link = open_link(node, wait, **arguments)
                    link.connect()
                connection.send(Returned() if step == "open" else getattr(link, step)(**arguments))
            except InputError as error:
                connection.send(Returned(fault=str(error)))
    finally:
        # Sends the cancellation of an open goal.
        executor.spin_once(_POLL_S)
        node.destroy_node()
        rclpy.try_shutdown()


def open_link(node: Node, wait: Wait, settings: RosSettings, *, is_overdue: bool) -> Link:
    if settings.service:
        kind = load_type(str(settings.type), "srv")
        return ServiceLink(
            node, wait, settings, _codec(settings, kind.Request, kind.Response), kind
        )
    if settings.action:
        kind = load_type(str(settings.type), "action")
        codec = _codec(settings, kind.Goal, kind.Result)
        if settings.feedback_field:
            feedback = TextField(kind.Feedback, settings.feedback_field, "feedback_field")
            codec = codec._replace(read_feedback=feedback.read)
        return ActionLink(node, wait, settings, codec, kind)
    request = load_type(settings.type or "std_msgs/msg/String", "msg")
    reply = load_type(settings.reply_type, "msg") if settings.reply_type else request
    codec = _codec(settings, request, reply)
    return TopicLink(node, wait, settings, codec, (request, reply), is_overdue=is_overdue)


def _codec(settings: RosSettings, request: Any, reply: Any) -> Codec:
    asked = TextField(request, settings.request_field, "request_field")
    answered = TextField(reply, settings.reply_field, "reply_field")

    def build(text: str) -> Any:
        message = filled(request, settings.request_values)
        asked.write(message, text)
        return message

    # A value that does not fit is refused before the run.
    build("")
    return Codec(build, answered.read)
