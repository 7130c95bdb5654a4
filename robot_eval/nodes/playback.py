"""Tells when a bag is being played into the session."""

import time

from rclpy.node import Node
from rclpy.topic_endpoint_info import TopicEndpointInfo

from robot_eval.core import topics
from robot_eval.operators.backlog import Source

_PLAYER = "rosbag2_player"
# A player's last message can be read after the player has left.
_AFTERMATH_S = 3.0
# A publisher's messages can arrive before its node's name, which Fast DDS repeats every 3 s.
_UNNAMED = "_NODE_NAME_UNKNOWN_"
_NAMED_WITHIN_S = 7.0


class PlaybackWatch:
    """A message does not say who sent it, so the session looks at who publishes."""

    def __init__(self, node: Node, namespace: str) -> None:
        self._node = node
        self._namespace = namespace
        self._seen_at = float("-inf")
        self._unnamed_since: dict[bytes, float] = {}

    def source(self) -> Source:
        now = time.monotonic()
        senders = self._publishers(topics.OPERATOR_REQUEST) + self._publishers(topics.OPERATOR_TEXT)
        # Only this node replies. Whatever else does so repeats a session, under any name.
        if len(self._publishers(topics.OPERATOR_REPLY)) > 1 or any(
            sender.node_name.startswith(_PLAYER) for sender in senders
        ):
            self._seen_at = now
        unnamed = (bytes(one.endpoint_gid) for one in senders if one.node_name == _UNNAMED)
        self._unnamed_since = {gid: self._unnamed_since.get(gid, now) for gid in unnamed}
        if now - self._seen_at < _AFTERMATH_S:
            return "playback"
        is_new = any(now - since < _NAMED_WITHIN_S for since in self._unnamed_since.values())
        return "unknown" if is_new else "live"

    def _publishers(self, topic: str) -> list[TopicEndpointInfo]:
        return list(self._node.get_publishers_info_by_topic(f"{self._namespace}/{topic}"))
