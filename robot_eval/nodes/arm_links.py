"""Asks another team's node one text at a time, over a service or an action."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from difflib import get_close_matches
from time import perf_counter
from typing import Any, NamedTuple

from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient, get_action_names_and_types
from rclpy.node import Node
from rclpy.task import Future

from robot_eval.core.errors import InputError
from robot_eval.core.ros_settings import RosSettings
from robot_eval.engines.worker import Returned
from robot_eval.nodes.message_fields import name_of

# Spins until the condition holds. False if the seconds ran out first.
Wait = Callable[[Callable[[], object], float], bool]

LATE = Returned(is_late=True)


class Codec(NamedTuple):
    """From a text to a request, and from a reply or a feedback to its text."""

    request: Callable[[str], Any]
    read: Callable[[Any], str]
    read_feedback: Callable[[Any], str] = lambda _: ""


class Link(ABC):
    def __init__(self, node: Node, wait: Wait, settings: RosSettings, codec: Codec) -> None:
        self._node = node
        self._wait = wait
        self._settings = settings
        self._codec = codec
        # What an earlier request still waits for.
        self._overdue: Future | None = None

    def connect(self) -> None:
        if not self._wait(self._is_there, self._settings.wait_s):
            raise InputError(self._why_absent())

    def settle(self, text: str, seconds: float) -> Returned:
        """Lets the node finish with earlier requests, whose time is not this one's."""
        if overdue := self._overdue:
            self._wait(overdue.done, self._settings.late_s)
            self._overdue = None
        self.connect()
        return Returned()

    @abstractmethod
    def ask(self, text: str, seconds: float) -> Returned: ...

    def survey(self, text: str, seconds: float) -> Returned:
        settled = self.settle(text, seconds)
        return self.ask(text, seconds) if settled == Returned() else settled

    @abstractmethod
    def _is_there(self) -> bool: ...

    @abstractmethod
    def _why_absent(self) -> str: ...

    def _absence(
        self, what: str, name: str, kind: Any, known: dict[str, list[str]], setting: str = "type"
    ) -> str:
        ours = name_of(kind)
        if others := sorted(set(known.get(name, ())) - {ours}):
            return f"{name} has the type {others[0]}, not {ours}. Set ros.{setting} to that."
        alike = [other for other, kinds in known.items() if other != name and ours in kinds]
        near = "".join(f", though {it} is there" for it in get_close_matches(name, alike, 1, 0.8))
        return (
            f"{name} has no {what} after {self._settings.wait_s:g} s{near}. Start the node in this "
            "ROS_DOMAIN_ID, and set discovery to subnet if it is on another machine."
        )


class ServiceLink(Link):
    def __init__(
        self, node: Node, wait: Wait, settings: RosSettings, codec: Codec, kind: Any
    ) -> None:
        super().__init__(node, wait, settings, codec)
        self._client = node.create_client(kind, settings.service)

    def ask(self, text: str, seconds: float) -> Returned:
        reply = self._client.call_async(self._codec.request(text))
        if not self._wait(reply.done, seconds):
            self._overdue = reply
            return LATE
        return Returned(self._codec.read(reply.result()))

    def _is_there(self) -> bool:
        return bool(self._client.service_is_ready())

    def _why_absent(self) -> str:
        known = dict(self._node.get_service_names_and_types())
        return self._absence("server", str(self._settings.service), self._client.srv_type, known)


class ActionLink(Link):
    def __init__(
        self, node: Node, wait: Wait, settings: RosSettings, codec: Codec, kind: Any
    ) -> None:
        super().__init__(node, wait, settings, codec)
        self._kind = kind
        self._client = ActionClient(node, kind, settings.action)

    def ask(self, text: str, seconds: float) -> Returned:
        deadline, begun_at = perf_counter() + seconds, list[float]()

        def on_feedback(message: Any) -> None:
            if not begun_at and self._codec.read_feedback(message.feedback):
                begun_at.append(perf_counter())

        sent = self._client.send_goal_async(self._codec.request(text), on_feedback)
        result = None
        try:
            if self._wait(sent.done, seconds) and sent.result().accepted:
                result = sent.result().get_result_async()
                self._wait(result.done, deadline - perf_counter())
        finally:
            if not (result and result.done()):
                # Also cancels a goal that the server has yet to accept.
                sent.add_done_callback(_cancel)
        if sent.done() and not sent.result().accepted:
            return Returned(fault=f"{self._settings.action} rejected the goal.", is_transient=True)
        if not (result and result.done()):
            self._overdue = result or sent
            # The cancellation goes out with the executor's next turn.
            self._wait(lambda: False, 0)
            return LATE
        reply, ended_at = self._codec.read(result.result().result), perf_counter()
        if (status := result.result().status) != GoalStatus.STATUS_SUCCEEDED:
            how = "cancelled" if status == GoalStatus.STATUS_CANCELED else "aborted"
            return Returned(fault=f"{self._settings.action} {how} the goal. {reply[:200]}".strip())
        return Returned(reply, first_at=min([*begun_at, ended_at]), last_at=ended_at)

    def _is_there(self) -> bool:
        return bool(self._client.server_is_ready())

    def _why_absent(self) -> str:
        known = dict(get_action_names_and_types(self._node))
        return self._absence("server", str(self._settings.action), self._kind, known)


def _cancel(sent: Future) -> None:
    if sent.result().accepted:
        sent.result().cancel_goal_async()
