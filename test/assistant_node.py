"""Another team's assistant, on real ROS: `assistant_node.py NAMESPACE`.

A text such as "late 1.5" tells it how to misbehave. It prints each text that it is sent.
"""

import subprocess
import sys
import time
from contextlib import contextmanager
from threading import Thread
from uuid import uuid4


def reply_to(text):
    print(text, flush=True)
    if text.startswith("late"):
        time.sleep(float(text.split()[1]))
    return '{"action": "charge", "target": "42"}' if "charge" in text.lower() else f"Re: {text}"


def serve(namespace):
    import rclpy
    from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
    from diagnostic_msgs.srv import AddDiagnostics
    from rclpy.qos import qos_profile_sensor_data as best_effort
    from std_msgs.msg import String

    rclpy.init()
    node = rclpy.create_node("assistant", namespace=namespace)
    replies = node.create_publisher(String, "reply", 10)
    nested = node.create_publisher(DiagnosticArray, "nested_reply", best_effort)

    def await_readers(reply_topic, request_topic):
        """A reply to a reader that has not been found yet would be lost."""
        end = time.monotonic() + 20
        while time.monotonic() < end and len(
            node.get_subscriptions_info_by_topic(reply_topic, no_mangle=True)
        ) < len(node.get_publishers_info_by_topic(request_topic, no_mangle=True)):
            time.sleep(0.01)

    def on_text(text):
        reply = reply_to(text)
        if text.startswith("parts"):
            replies.publish(String(data="First. "))
            time.sleep(float(text.split()[1]))
        if text != "lost":
            replies.publish(String(data=reply))

    def on_ask(message):
        await_readers(f"rt{namespace}/reply", f"rt{namespace}/ask")
        if "aside" in message.data:
            Thread(target=on_text, args=[message.data]).start()
        else:
            on_text(message.data)

    def on_nested(message):
        await_readers(f"rt{namespace}/nested_reply", f"rt{namespace}/nested_ask")
        reply = reply_to(f"{message.name} {message.values[0].value}")
        nested.publish(DiagnosticArray(status=[DiagnosticStatus(message=reply)]))

    def on_call(request, response):
        await_readers(f"rr{namespace}/answerReply", f"rq{namespace}/answerRequest")
        response.message = reply_to(request.load_namespace)
        return response

    node.create_subscription(String, "ask", on_ask, 10)
    node.create_subscription(DiagnosticStatus, "nested_ask", on_nested, 10)
    node.create_service(AddDiagnostics, "answer", on_call)
    rclpy.spin(node)


@contextmanager
def assistant_node(log):
    """Yields its namespace."""
    namespace = f"/assistant_{uuid4().hex[:8]}"
    command = [sys.executable, __file__, namespace]
    with log.open("w") as file, subprocess.Popen(command, stdout=file) as node:
        try:
            yield namespace
        finally:
            # An rclpy node that spins without a timeout can sleep through a SIGTERM.
            node.kill()


if __name__ == "__main__":
    serve(sys.argv[1])
