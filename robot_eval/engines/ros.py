"""A ROS node in the place of a model. The client is a process, since only nodes import rclpy."""

import math
import time
from collections.abc import Mapping
from threading import Event

from robot_eval.core.errors import InputError
from robot_eval.core.ros_settings import RosSettings
from robot_eval.engines.model import Completion, Prompt
from robot_eval.engines.one_at_a_time import OneAtATime
from robot_eval.engines.worker import Returned, Worker

_CLIENT = "robot_eval.nodes.arm_client"
# Lets an interrupted client cancel its goal.
_GRACE_S = 2.0


class RosModel(OneAtATime):
    def __init__(
        self,
        settings: RosSettings,
        environment: Mapping[str, str],
        deadline_s: float,
        *,
        is_overdue: bool,
    ) -> None:
        """Refuses a node that is absent, and a type or a field that is unknown."""
        self._settings = settings
        self._environment = environment
        self._deadline_s = deadline_s
        self._client = self._connected(Event(), is_overdue=is_overdue)

    def close(self) -> None:
        self._client.end()

    def survey(self, text: str) -> Returned:
        """Sends the text, and listens on. A fault is what would spoil a run's replies."""
        arguments = {"text": text, "seconds": self._deadline_s}
        return self._client.ask("survey", arguments, math.inf, Event()) or Returned()

    def _attempt(self, prompt: Prompt, interrupt: Event) -> Completion | None:
        """The wait for an earlier request's late reply does not count towards this one's time."""
        if not self._client.is_alive:
            self._client.end()
            self._client = self._connected(interrupt, is_overdue=True)
        # The node has heard the earlier turns itself.
        *earlier, asked = prompt.messages
        system = [message.content for message in earlier if message.role == "system"]
        text = "\n\n".join([*system, asked.content])

        def call(step: str, seconds: float) -> Returned | None:
            return self._client.ask(step, {"text": text, "seconds": seconds}, math.inf, interrupt)

        returned = call("settle", self._deadline_s)
        seconds = prompt.begin()
        if returned == Returned():
            returned = call("ask", seconds) if seconds > 0 else Returned(is_late=True)
        if returned is None:
            return None
        if not returned.last_at:
            return self._completion(prompt, returned)
        return self._completion(
            prompt,
            returned,
            first_token_at=returned.first_at,
            finished_at=returned.last_at,
            idle_s=time.perf_counter() - returned.last_at,
        )

    def _connected(self, interrupt: Event, *, is_overdue: bool) -> Worker:
        client = Worker(_CLIENT, "The ROS client", self._environment, interrupted_s=_GRACE_S)
        arguments = {"settings": self._settings, "is_overdue": is_overdue}
        if (opened := client.ask("open", arguments, math.inf, interrupt)) and opened.fault:
            client.end()
            raise InputError(opened.fault)
        return client
