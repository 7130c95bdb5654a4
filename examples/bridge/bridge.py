"""A pretend fleet, to show what a bridge to a real one does. It needs only rclpy.

python examples/bridge/bridge.py [--ros-args -r __ns:=/robot_eval]
"""

import json
import time
from contextlib import suppress

import rclpy
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node
from std_msgs.msg import String

# A real bridge asks its fleet manager, since robots move.
ZONES = {
    "zone_a": ["OKS-03", "OKS-07", "OKS-11", "OKS-12"],
    "zone_b": ["OKS-21", "OKS-24", "OKS-30", "OKS-42"],
    "zone_c": ["OKS-15", "OKS-18", "OKS-33", "OKS-51"],
}
STALE_AFTER_S = 5


class Bridge(Node):
    def __init__(self):
        super().__init__("bridge", namespace="robot_eval")
        self.jobs = {robot: "idle" for robots in ZONES.values() for robot in robots}
        self.stopped = set()
        self.handled = set()
        self.reports = self.create_publisher(String, "fleet/report", 10)
        self.create_subscription(String, "commands", self.on_command, 100)

    def on_command(self, message):
        try:
            dispatch = json.loads(message.data)
            if dispatch["id"] in self.handled:
                return
            self.handled.add(dispatch["id"])
            text = self.carry_out(dispatch["command"], time.time() - dispatch["stamp"])
            report = {"command_id": dispatch["id"], "operator": dispatch["operator"]}
        except (ValueError, KeyError, TypeError):
            self.get_logger().warning("Ignored a malformed command.")
            return
        if text:
            self.reports.publish(String(data=json.dumps({**report, "message": text})))

    def carry_out(self, command, age_s):
        """Returns what the operator should be told, if anything."""
        action, robots = command["action"], self.robots_in(command["target"])
        if action == "status":
            return "\n".join(map(self.status_of, robots)) or "No robot is there."
        if action == "stop":
            self.stopped.update(robots)
        elif abs(age_s) > STALE_AFTER_S:  # Such as from a bag that is being played.
            return f"Refused: that {action} is {age_s:.0f} s old."
        elif not robots:
            return "Refused: no robot is free for that."
        elif action == "resume":
            self.stopped.difference_update(robots)
        elif action != "set_speed":
            job = f"{action} {command.get('destination', '')}".strip()
            self.jobs.update(dict.fromkeys(robots, "idle" if action == "cancel" else job))
        return None

    def robots_in(self, target):
        if "any" in target:
            free = [r for r, job in self.jobs.items() if job == "idle" and r not in self.stopped]
            return free[:1]
        robots = (
            self.jobs if "all" in target else target.get("robots") or ZONES.get(target["zone"], [])
        )
        return [robot for robot in robots if robot not in target.get("except", [])]

    def status_of(self, robot):
        return f"{robot}: {self.jobs[robot]}" + (", stopped" if robot in self.stopped else "")


def main():
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(Bridge())
    rclpy.try_shutdown()


if __name__ == "__main__":
    main()
