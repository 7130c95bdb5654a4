"""Asks a node on one topic, and takes its reply from another."""

from time import perf_counter
from typing import Any

from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy

from robot_eval.core.ros_settings import RosSettings
from robot_eval.engines.worker import Returned
from robot_eval.nodes.arm_links import LATE, Codec, Link, Wait
from robot_eval.nodes.message_fields import name_of

_DEPTH = 1024
_MATCH_S = 0.3
# How long doctor listens for more after a reply.
_LISTEN_S = 2.0


class TopicLink(Link):
    """Topics carry no id, so a reply is taken only while no earlier one is outstanding."""

    def __init__(
        self,
        node: Node,
        wait: Wait,
        settings: RosSettings,
        codec: Codec,
        kinds: tuple[Any, Any],
        *,
        is_overdue: bool,
    ) -> None:
        super().__init__(node, wait, settings, codec)
        self._kinds = kinds
        # Never latched, so that a node which restarts is not asked again.
        self._publisher = node.create_publisher(kinds[0], settings.request_topic, _DEPTH)
        self._subscription = None
        # Each message's time and text. A reply may come as several.
        self._pieces: list[tuple[float, str]] = []
        self._outstanding = int(is_overdue)
        self._sent_at = self._given_up_at = perf_counter()

    def connect(self) -> None:
        super().connect()
        if self._subscription is None:
            # A reliable subscriber hears nothing from a best-effort publisher.
            offers = [info.qos_profile.reliability for info in self._publishers()]
            reliability = ReliabilityPolicy.RELIABLE
            if ReliabilityPolicy.BEST_EFFORT in offers:
                reliability = ReliabilityPolicy.BEST_EFFORT
            self._subscription = self._node.create_subscription(
                self._kinds[1],
                self._settings.reply_topic,
                lambda message: self._pieces.append((perf_counter(), self._codec.read(message))),
                QoSProfile(depth=_DEPTH, reliability=reliability),
            )
            # Humble cannot tell when the publisher has found this subscriber.
            self._wait(lambda: False, _MATCH_S)

    def settle(self, text: str, seconds: float) -> Returned:
        self._collect(
            max(self._settings.quiet_s, self._given_up_at + self._settings.late_s - perf_counter())
        )
        self.connect()
        if self._outstanding:
            earlier = self._sent_at
            if not self._gets_through(text, seconds):
                return LATE
            # Only trials can be left, and this is longer than the text has just taken.
            self._collect(perf_counter() - earlier)
            self._outstanding = 0
        # What the node says unasked.
        self._reply(0, longest_s=self._settings.late_s)
        self._pieces.clear()
        return Returned()

    def ask(self, text: str, seconds: float) -> Returned:
        self._publisher.publish(self._codec.request(text))
        self._sent_at = perf_counter()
        if (reply := self._reply(seconds, longest_s=seconds)) is not None:
            return reply
        self._outstanding += 1
        self._given_up_at = perf_counter()
        return LATE

    def survey(self, text: str, seconds: float) -> Returned:
        reply = super().survey(text, seconds)
        if not reply.last_at or not (more := self._reply(_LISTEN_S, longest_s=seconds)):
            return reply
        gap_s = more.first_at - reply.last_at
        return Returned(
            fault=f"Another message came on {self._settings.reply_topic} {gap_s:.1f} s after the "
            f"reply had ended, and a run would take it for the next item's. If it is part of the "
            f"reply, set ros.quiet_s to {2 * gap_s:.1f} or more."
        )

    def _gets_through(self, text: str, seconds: float) -> bool:
        """Sends unscored trials until more replies have come than earlier texts can account for.

        No silence tells a lost reply from a slow one, but a node that works in order has then
        finished with those texts.
        """
        owed, heard, missed = self._outstanding, 0, 0
        while missed <= heard <= owed:
            # A node that has replied is at work, and each further trial lengthens its queue.
            if self.ask(text, 2 * seconds if heard else seconds).is_late:
                missed += 1
            else:
                heard += 1
        return heard > owed

    def _collect(self, seconds: float) -> None:
        """Drops the late replies, for as long as each begins in time."""
        while self._outstanding and self._reply(seconds, longest_s=seconds + self._settings.late_s):
            self._outstanding -= 1

    def _reply(self, seconds: float, *, longest_s: float) -> Returned | None:
        """The messages up to a silence. None unless they begin, and end, within their times."""
        pieces, deadline = self._pieces, perf_counter() + longest_s
        if not self._wait(lambda: pieces, seconds):
            return None
        heard = 0

        def has_grown() -> bool:
            return len(pieces) > heard

        while has_grown():
            if pieces[-1][0] > deadline:
                return None
            heard = len(pieces)
            self._wait(has_grown, self._settings.quiet_s)
        text = "".join(text for _, text in pieces)
        reply = Returned(text, first_at=pieces[0][0], last_at=pieces[-1][0])
        pieces.clear()
        return reply

    def _publishers(self) -> list[Any]:
        return list(self._node.get_publishers_info_by_topic(self._settings.reply_topic))

    def _is_there(self) -> bool:
        publishes = any(info.topic_type == name_of(self._kinds[1]) for info in self._publishers())
        is_awaited = self._settings.check_publisher and not publishes
        return self._publisher.get_subscription_count() > 0 and not is_awaited

    def _why_absent(self) -> str:
        settings, known = self._settings, dict(self._node.get_topic_names_and_types())
        if self._publisher.get_subscription_count():
            topic = str(settings.reply_topic)
            absence = self._absence("publisher", topic, self._kinds[1], known, "reply_type")
            if self._publishers():
                return absence
            return (
                f"{absence} If the node makes its publisher with its first reply, "
                "set ros.check_publisher to false."
            )
        subscribers = self._node.get_subscriptions_info_by_topic(settings.request_topic)
        if any(info.topic_type == name_of(self._kinds[0]) for info in subscribers):
            return (
                f"The subscriber of {settings.request_topic} asks for a QoS that a reliable, "
                "volatile publisher does not meet. Make its durability volatile."
            )
        return self._absence("subscriber", str(settings.request_topic), self._kinds[0], known)
