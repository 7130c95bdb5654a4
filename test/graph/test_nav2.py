"""The Nav2 bridge on real DDS and Nav2's own messages. A stand-in serves `navigate_to_pose`."""

import math
import uuid

import pytest
import rclpy
from bridged import SITE, Bridged
from mqtt_peers import until
from rclpy.action import ActionClient, ActionServer, CancelResponse, GoalResponse
from rclpy.executors import SingleThreadedExecutor
from rclpy.qos import qos_profile_action_status_default
from rclpy.task import Future

from robot_eval.bridges.bridge import Memory
from robot_eval.bridges.nav2 import nav2_abilities
from robot_eval.core.bridge_settings import Nav2Settings

pytest.importorskip("nav2_msgs", reason="nav2_msgs is not installed")

from geometry_msgs.msg import PoseWithCovarianceStamped
from nav2_msgs.action import NavigateToPose
from nav2_msgs.msg import SpeedLimit
from sensor_msgs.msg import BatteryState

from robot_eval.nodes.nav2 import Nav2Fleet


class Server:
    """Holds each goal until it is cancelled, or the test ends it."""

    def __init__(self, namespace):
        self.node = rclpy.create_node("navigator", namespace=namespace)
        self.goals, self.limits, self.accepts = [], [], True
        self._server = ActionServer(
            self.node,
            NavigateToPose,
            "navigate_to_pose",
            self._execute,
            goal_callback=lambda _: GoalResponse.ACCEPT if self.accepts else GoalResponse.REJECT,
            cancel_callback=lambda _: CancelResponse.ACCEPT,
        )
        self.node.create_subscription(SpeedLimit, "speed_limit", self.limits.append, 10)
        self.battery = self.node.create_publisher(BatteryState, "battery_state", 10)
        self.pose = self.node.create_publisher(
            PoseWithCovarianceStamped, "amcl_pose", qos_profile_action_status_default
        )
        self.node.create_timer(0.02, self._cancel)

    async def _execute(self, goal):
        goal.ended = Future(executor=self.node.executor)
        self.goals.append(goal)
        await goal.ended
        return NavigateToPose.Result()

    def end(self, how, goal=None):
        goal = goal or self.goals[-1]
        getattr(goal, how)()
        goal.ended.set_result(None)

    def _cancel(self):
        for goal in self.goals:
            if goal.is_cancel_requested:
                self.end("canceled", goal)


class Robots(Bridged):
    def __init__(self, executor, settings):
        self.node = rclpy.create_node("bridge")
        self._executor = executor
        executor.add_node(self.node)
        super().__init__(nav2_abilities(SITE), Nav2Fleet(self.node, SITE, settings).drivers)

    def until(self, condition):
        until(condition, self._spin)

    def comes_to(self, stage, command):
        self.until(lambda: self.reports and self.stage(command) == stage)
        return command

    def _spin(self):
        for _ in range(20):
            self._executor.spin_once(timeout_sec=0)
        self.bridge.tick()


@pytest.fixture
def nav2():
    rclpy.init(args=[])
    spaces = {robot: f"/test_{uuid.uuid4().hex[:8]}" for robot in ("R1", "R2")}
    executor, servers = SingleThreadedExecutor(), [Server(space) for space in spaces.values()]
    for server in servers:
        executor.add_node(server.node)

    def start_bridge():
        robots = Robots(executor, Nav2Settings(namespaces=spaces))
        robots.until(lambda: "offline" not in (robots.robot().state, robots.robot("R2").state))
        return robots

    yield start_bridge, *servers
    rclpy.try_shutdown()


def test_a_goal_is_limited_stopped_resumed_and_reached(nav2):
    start_bridge, first, second = nav2
    robots = start_bridge()
    robots.comes_to("failed", robots.send("set_speed", speed_mps=0))
    robots.comes_to("done", robots.send("set_speed", speed_mps=0.4))
    job = robots.comes_to("accepted", robots.send("navigate", destination="shelf"))
    robots.comes_to("done", robots.send("stop", {"all": True}))
    assert (robots.robot().state, first.goals[0].is_active) == ("stopped", False)

    robots.comes_to("done", robots.send("resume"))
    robots.until(lambda: len(first.goals) == 2)
    first.end("succeed")
    robots.comes_to("done", job)
    for goal in first.goals:
        pose = goal.request.pose
        assert (pose.header.frame_id, pose.pose.position.y, pose.pose.orientation.w) == (
            "map",
            6,
            1,
        )
    assert {(limit.percentage, limit.speed_limit) for limit in first.limits} == {(False, 0.4)}
    assert (second.goals, second.limits) == ([], [])


def test_failures_are_reported_and_a_stop_ends_anybodys_goal(nav2):
    start_bridge, server, _ = nav2
    robots = start_bridge()
    job = robots.comes_to("accepted", robots.send("navigate", destination="gate"))
    robots.until(lambda: server.goals)
    server.end("abort")
    assert robots.report(robots.comes_to("failed", job)).message.startswith("R1 had its goal abort")
    server.accepts = False
    job = robots.comes_to("failed", robots.send("navigate", destination="gate"))
    assert "rejected" in robots.report(job).message

    server.accepts = True
    other = ActionClient(server.node, NavigateToPose, "navigate_to_pose")
    robots.until(other.server_is_ready)
    other.send_goal_async(NavigateToPose.Goal())
    robots.until(lambda: robots.robot().state == "working")
    robots.comes_to("done", robots.send("stop"))
    assert not any(goal.is_active for goal in server.goals)


def test_a_restarted_bridge_follows_its_goal_and_reads_pose_and_battery(nav2):
    start_bridge, server, _ = nav2
    pose = PoseWithCovarianceStamped()
    pose.header.frame_id, pose.pose.pose.position.x = "map", 30.0
    server.pose.publish(pose)
    old = start_bridge()
    job = old.comes_to("accepted", old.send("navigate", destination="shelf"))
    new = start_bridge()
    new.bridge.restore(Memory.model_validate_json(old.bridge.memory().model_dump_json()))
    new.until(lambda: new.robot().state == "working" and new.robot().place == "gate")
    server.end("succeed")
    new.comes_to("done", job)
    assert len(server.goals) == 1

    for share, shown in ((0.5, 0.5), (math.nan, None)):
        new.until(
            lambda s=share, shown=shown: (
                server.battery.publish(BatteryState(percentage=s)) or new.robot().battery == shown
            )
        )
