"""An arm that is a ROS node, on a pair of topics, a service or an action."""

from contextlib import closing

from robot_eval.assistant.kinds.kind import Kind, Planned
from robot_eval.core.arm_settings import ArmSettings
from robot_eval.core.discovery import discovery_environment
from robot_eval.core.errors import InputError
from robot_eval.core.plans import RosPlan
from robot_eval.core.ros_settings import RosSettings
from robot_eval.engines.ros import RosModel

# These bound a wait, and change no reply.
_WAITS = {"wait_s", "late_s", "check_publisher"}


class RosKind(Kind[RosPlan]):
    def plan(self, name: str, arm: ArmSettings) -> Planned:
        plan = RosPlan(ros=arm.ros)
        if plan.ros.reply_topic:
            self._check_one_listener(name, plan.ros)
        try:
            with closing(self.open(plan, arm)):
                pass
        except InputError as error:
            raise InputError(f"{name}: {error}") from error
        return Planned(plan, f"the node on {plan.ros.place}", plan.ros.model_dump(exclude=_WAITS))

    def open(self, plan: RosPlan, arm: ArmSettings) -> RosModel:
        deadline_s = arm.calls.attempt_s or arm.calls.deadline_s
        environment = discovery_environment(self.settings.discovery)
        return RosModel(plan.ros, environment, deadline_s, is_overdue=plan.is_overdue)

    def _check_one_listener(self, name: str, ros: RosSettings) -> None:
        """A reply on a topic does not say whose it is."""
        topic = ros.reply_topic
        if self.settings.fleet.robots:
            raise InputError(
                f"{name}: in a fleet, each robot would hear the others' replies on {topic}. "
                "Evaluate one robot at a time, with an arm for each robot's topics."
            )
        for other, arm in self.settings.arms_of("ros").items():
            if other == name or not arm.ros:
                continue
            if arm.ros.request_topic == ros.request_topic:
                raise InputError(
                    f"{name} and {other} would hear each other's texts on {ros.request_topic}. "
                    "Evaluate them in a run each."
                )
            if arm.ros.reply_topic == topic:
                raise InputError(
                    f"{name} and {other} would hear each other's replies on {topic}. "
                    "Evaluate them in a run each."
                )
