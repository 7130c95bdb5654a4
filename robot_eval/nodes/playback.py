"""Tells when a bag is being played into the session."""

import time

from rclpy.node import Node

from robot_eval.core import topics

_PLAYER = "rosbag2_player"
# A player's last message can be read after the player has left.
_AFTERMATH_S = 3.0


class PlaybackWatch:
    """A message does not say who sent it, so the session looks at who publishes."""

    def __init__(self, node: Node, namespace: str) -> None:
        self._node = node
        self._namespace = namespace
        self._seen_at = float("-inf")

    def is_playing(self) -> bool:
        # Only this node replies. Whatever else does so repeats a session, under any name.
        if len(self._publishers(topics.OPERATOR_REPLY)) > 1 or any(
            name.startswith(_PLAYER)
            for topic in (topics.OPERATOR_REQUEST, topics.OPERATOR_TEXT)
            for name in self._publishers(topic)
        ):
            self._seen_at = time.monotonic()
        return time.monotonic() - self._seen_at < _AFTERMATH_S

    def _publishers(self, topic: str) -> list[str]:
        found = self._node.get_publishers_info_by_topic(f"{self._namespace}/{topic}")
        return [publisher.node_name for publisher in found]
