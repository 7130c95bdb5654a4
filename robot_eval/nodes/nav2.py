"""Nav2's action, topics and messages. Only the `nav2` bridge imports this."""

import math
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from action_msgs.msg import GoalStatus, GoalStatusArray
from action_msgs.srv import CancelGoal
from geometry_msgs.msg import PoseWithCovarianceStamped
from nav2_msgs.action import NavigateToPose
from nav2_msgs.msg import SpeedLimit
from rclpy.action import ActionClient
from rclpy.node import Node
from rclpy.qos import qos_profile_action_status_default, qos_profile_sensor_data
from sensor_msgs.msg import BatteryState
from unique_identifier_msgs.msg import UUID

from robot_eval.bridges import nav2
from robot_eval.commands.site.entities import Pose
from robot_eval.commands.site.site import Site
from robot_eval.core.bridge_settings import Nav2Settings
from robot_eval.nodes import wire

_ENDINGS: dict[int, nav2.GoalStatus] = {
    GoalStatus.STATUS_SUCCEEDED: "succeeded",
    GoalStatus.STATUS_CANCELED: "canceled",
    GoalStatus.STATUS_ABORTED: "aborted",
}
_WATCH_S = 1.0


class Nav2Fleet:
    fault = None

    def __init__(self, node: Node, site: Site, settings: Nav2Settings) -> None:
        self.ignored: Counter[str] = Counter()
        self.drivers = {
            robot: _Navigator(node, robot, site, space.rstrip("/"), settings.frame).robot
            for robot, space in nav2.robot_namespaces(site, settings).items()
        }

    def tick(self) -> None:
        for robot in self.drivers.values():
            robot.tick()


class _Navigator:
    def __init__(self, node: Node, robot: str, site: Site, namespace: str, frame: str) -> None:
        self.robot = nav2.Nav2Robot(robot, site, self, time.monotonic)
        self._node = node
        self._frame = frame
        action = f"{namespace}/navigate_to_pose"
        self._goals = ActionClient(node, NavigateToPose, action)
        # An action client knows only its own goals, and a stop must end everybody's.
        self._cancels = node.create_client(CancelGoal, f"{action}/_action/cancel_goal")
        self._status = f"{action}/_action/status"
        self._limits = node.create_publisher(SpeedLimit, f"{namespace}/speed_limit", 10)
        listen, latched = node.create_subscription, qos_profile_action_status_default
        listen(GoalStatusArray, self._status, self._on_status, latched)
        listen(PoseWithCovarianceStamped, f"{namespace}/amcl_pose", self._on_amcl, latched)
        listen(
            BatteryState, f"{namespace}/battery_state", self._on_battery, qos_profile_sensor_data
        )
        wire.steady_timer(node, _WATCH_S, self._watch_servers)

    def is_ready(self) -> bool:
        return bool(self._goals.server_is_ready())

    def send_goal(self, goal: bytes, pose: Pose) -> None:
        # Its stamp stays 0, which means the latest transform under any clock.
        request = NavigateToPose.Goal()
        request.pose.header.frame_id = self._frame
        position, orientation = request.pose.pose.position, request.pose.pose.orientation
        position.x, position.y = pose.x, pose.y
        orientation.z, orientation.w = math.sin(pose.yaw / 2), math.cos(pose.yaw / 2)
        sent = self._goals.send_goal_async(request, self._on_feedback, UUID(uuid=list(goal)))
        sent.add_done_callback(partial(self._on_response, goal))

    def cancel_goals(self, answered: Callable[[bool], None]) -> None:
        # A request with no id and no stamp is for every goal.
        if self._cancels.service_is_ready():
            self._cancels.call_async(CancelGoal.Request()).add_done_callback(
                lambda call: answered(call.result().return_code == CancelGoal.Response.ERROR_NONE)
            )

    def limit_speed(self, speed_mps: float) -> None:
        self._limits.publish(SpeedLimit(percentage=False, speed_limit=float(speed_mps)))

    def _on_response(self, goal: bytes, response: Any) -> None:
        handle = response.result()
        if handle.accepted:
            handle.get_result_async().add_done_callback(partial(self._on_result, goal))
        else:
            self.robot.hear_result(goal, "rejected")

    def _on_result(self, goal: bytes, future: Any) -> None:
        ending = future.result()
        # Humble's result has neither field.
        code = getattr(ending.result, "error_code", 0)
        cause = getattr(ending.result, "error_msg", "") or (f"error {code}" if code else "")
        self.robot.hear_result(goal, _ENDINGS.get(ending.status, "aborted"), cause)

    def _on_status(self, message: GoalStatusArray) -> None:
        self._watch_servers()
        self.robot.hear_goals(
            {
                bytes(goal.goal_info.goal_id.uuid): _ENDINGS.get(goal.status, "active")
                for goal in message.status_list
            }
        )

    def _on_feedback(self, message: Any) -> None:
        self._on_pose(message.feedback.current_pose.header, message.feedback.current_pose.pose)

    def _on_amcl(self, message: PoseWithCovarianceStamped) -> None:
        self._on_pose(message.header, message.pose.pose)

    def _on_pose(self, header: Any, pose: Any) -> None:
        if header.frame_id == self._frame:
            self.robot.hear_position(pose.position.x, pose.position.y)

    def _on_battery(self, message: BatteryState) -> None:
        is_charging = message.power_supply_status == BatteryState.POWER_SUPPLY_STATUS_CHARGING
        self.robot.hear_battery(message.percentage, is_charging)

    def _watch_servers(self) -> None:
        found = self._node.get_publishers_info_by_topic(self._status)
        self.robot.hear_servers({bytes(publisher.endpoint_gid) for publisher in found})
