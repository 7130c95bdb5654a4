"""Service calls that survive a lost reply.

Fast DDS drops a reply while the server has yet to discover the client (ros2/rmw_fastrtps#842).
"""

import time
from collections import deque
from collections.abc import Callable
from typing import Any

from lifecycle_msgs.msg import State, Transition
from lifecycle_msgs.srv import ChangeState, GetState
from rclpy.node import Node
from rclpy.qos import qos_profile_services_default

_STATE_EVERY_S = 0.5
# By label: rclpy refuses a label that does not fit the state, but raises on such an id.
_TOWARDS_ACTIVE = {
    State.PRIMARY_STATE_UNCONFIGURED: "configure",
    State.PRIMARY_STATE_INACTIVE: "activate",
}


class Caller:
    """Calls one service. The first reply settles all calls that are open."""

    def __init__(
        self, node: Node, kind: Any, name: str, on_reply: Callable[[Any], None] = lambda _: None
    ) -> None:
        self._client = node.create_client(kind, name)
        self._on_reply = on_reply
        self._open: deque[Any] = deque()
        self._called_at = float("-inf")
        self.has_reply = False

    def is_ready(self) -> bool:
        return bool(self._client.service_is_ready())

    def call(self, request: Any, *, unless_within_s: float = 0.0) -> None:
        """Does nothing if the service is not there, or if the last call was that recent."""
        if time.monotonic() - self._called_at < unless_within_s or not self.is_ready():
            return
        # A slow reply still counts, but a server keeps only so many requests.
        self._forget(keep=qos_profile_services_default.depth)
        self._called_at = time.monotonic()
        self._open.append(self._client.call_async(request))
        self._open[-1].add_done_callback(self._on_done)

    def _on_done(self, call: Any) -> None:
        if call in self._open:
            self._forget(keep=0)
            self.has_reply = True
            self._on_reply(call.result())

    def _forget(self, *, keep: int) -> None:
        while len(self._open) > keep:
            self._client.remove_pending_request(self._open.popleft())


class Activation:
    """Brings a lifecycle node up, once. Its state picks each step, so no reply has to arrive."""

    def __init__(self, node: Node, name: str) -> None:
        self._get_state = Caller(node, GetState, f"{name}/get_state", self._on_state)
        self._change_state = Caller(node, ChangeState, f"{name}/change_state", self._on_changed)
        # When it last said that it was active.
        self.active_at: float | None = None

    def poll(self) -> None:
        self._get_state.call(GetState.Request(), unless_within_s=_STATE_EVERY_S)

    def is_there(self) -> bool:
        return self._get_state.is_ready()

    def has_left(self) -> bool:
        return self._get_state.has_reply and not self.is_there()

    def _on_state(self, reply: GetState.Response) -> None:
        state = reply.current_state.id
        if state == State.PRIMARY_STATE_ACTIVE:
            self.active_at = time.monotonic()
        # Whoever deactivates it later means to.
        elif self.active_at is None and state in _TOWARDS_ACTIVE:
            step = Transition(label=_TOWARDS_ACTIVE[state])
            self._change_state.call(ChangeState.Request(transition=step))

    def _on_changed(self, reply: ChangeState.Response) -> None:
        if reply.success:
            self._get_state.call(GetState.Request())
