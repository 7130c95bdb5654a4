"""The operators' session on ROS. This process holds no model, so nothing keeps it from a stop."""

import itertools
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from pydantic import ValidationError
from rclpy.node import Node
from std_msgs.msg import String

from robot_eval.commands.site.site import load_site
from robot_eval.commands.stops.stop import plain_stop
from robot_eval.core import topics
from robot_eval.core.answers import Dialog
from robot_eval.core.dispatch import Dispatch
from robot_eval.core.fleet_state import FleetState
from robot_eval.core.records import Partial, Request, Response
from robot_eval.nodes import wire
from robot_eval.nodes.health import Health
from robot_eval.nodes.playback import PlaybackWatch
from robot_eval.nodes.process import Process
from robot_eval.nodes.services import Activation
from robot_eval.operators.backlog import MOST_WAITING
from robot_eval.operators.intake import malformed, text_in
from robot_eval.operators.messages import (
    ANONYMOUS,
    CommandStatus,
    OperatorReply,
    OperatorRequest,
    PartialReply,
)
from robot_eval.operators.session import OperatorSession
from robot_eval.report.text import printable
from robot_eval.text.units import unit_registry

_TICK_S = 0.1
_RECORDER_WITHIN_S = 20.0
_LOST_AFTER_S = 4.0
_RECORDERS = ("recorder", "rosbag2_recorder")
# A request, or the reply to a malformed one.
_Read = OperatorRequest | OperatorReply


class OperatorNode(Node):
    def __init__(self, process: Process) -> None:
        super().__init__("operator")
        settings = process.settings
        self._run, self._arm, self._seed = process.manifest.run, settings.arm, settings.seed
        self._site = load_site(settings.site)
        self.session = OperatorSession(self._site, settings, self)
        self._text_ids = (f"text-{number}" for number in itertools.count(1))

        public = f"{settings.namespace}/"
        self._commands = self.create_publisher(String, public + topics.COMMANDS, wire.LIVE)
        self._reply = wire.publisher(self, public + topics.OPERATOR_REPLY, wire.LIVE)
        self._draft = wire.publisher(self, public + topics.OPERATOR_DRAFT, wire.LIVE)
        self._status = wire.publisher(self, public + topics.COMMAND_STATUS, wire.LIVE)
        self.create_subscription(String, public + topics.FLEET_STATE, self._on_state, wire.LATEST)
        self.create_subscription(String, public + topics.FLEET_REPORT, self._on_report, wire.LIVE)
        self._ask = wire.publisher(self, topics.REQUESTS)
        wire.subscribe(self, topics.RESPONSES, Response, self._run, self._on_response)
        wire.subscribe(self, topics.PARTIALS, Partial, self._run, self._on_partial)
        readers = {
            topics.OPERATOR_REQUEST: self._read_request,
            topics.OPERATOR_TEXT: self._read_text,
        }
        self._inboxes = [
            (
                self.create_subscription(
                    String, public + topic, partial(self._on, read), wire.INBOX
                ),
                read,
            )
            for topic, read in readers.items()
        ]
        self._more = self.create_guard_condition(self._receive)
        self._started_at = time.monotonic()
        self._unrecorded = [
            public + topic
            for topic in (topics.COMMANDS, topics.OPERATOR_REPLY, topics.COMMAND_STATUS)
        ]
        self._playback = PlaybackWatch(self, settings.namespace)
        wire.steady_timer(self, _TICK_S, self.session.tick)
        wire.steady_timer(self, _TICK_S, self._receive)
        Health(self, lambda: self.session.fleet.state.ignored)
        self._watch = _AssistantWatch(self, self._arm, self.session)

    def ask_model(self, ticket: str, text: str, dialog: Dialog, state: FleetState | None) -> None:
        identity: dict[str, Any] = {"run": self._run, "item": ticket, "arm": self._arm, "draw": 0}
        self._ask(
            Request(
                **identity,
                purpose="operator",
                text=text,
                seed=self._seed,
                dialog=dialog,
                state=state,
            )
        )

    def reply(self, reply: OperatorReply) -> None:
        self._reply(reply)

    def draft(self, draft: PartialReply) -> None:
        self._draft(draft)

    def status(self, status: CommandStatus) -> None:
        self._status(status)
        if status.alarm:
            self.get_logger().error(printable(status.message))

    def release(self, dispatch: Dispatch) -> bool:
        # Before and after, so that nothing is called undelivered that a newcomer may have got.
        listened = self._somebody_listens()
        self._commands.publish(wire.as_message(dispatch))
        return listened or self._somebody_listens()

    def _somebody_listens(self) -> bool:
        subscribers = self.get_subscriptions_info_by_topic(self._commands.topic_name)
        recorders = sum(one.node_name.startswith(_RECORDERS) for one in subscribers)
        return bool(self._commands.get_subscription_count() > recorders)

    def _on(self, read: Callable[[str], _Read], message: String) -> None:
        self._receive(read(message.data))

    def _receive(self, *first: _Read) -> None:
        """Takes all that has come, so that a stop need not wait behind a flood."""
        arrived = list(first)
        for inbox, read in self._inboxes:
            arrived += map(read, itertools.islice(wire.waiting(inbox), MOST_WAITING))
        source = self._playback.source()
        if source == "live" and self._awaits_recorder():
            source = "unknown"
        self.session.receive(*arrived, source=source)
        if self.session.has_backlog() and source != "unknown":
            self._more.trigger()

    def _awaits_recorder(self) -> bool:
        """What is published before the recorder has been found would be missing from the bag."""
        if self._unrecorded and time.monotonic() < self._started_at + _RECORDER_WITHIN_S:
            readers = self.get_subscriptions_info_by_topic
            self._unrecorded = [
                topic
                for topic in self._unrecorded
                if not any(reader.node_name == "recorder" for reader in readers(topic))
            ]
            return bool(self._unrecorded)
        return False

    def _read_request(self, data: str) -> _Read:
        try:
            return OperatorRequest.model_validate_json(data)
        except ValidationError as error:
            refusal, text = malformed(data, error), text_in(data)
        if not plain_stop(text, self._site):
            return refusal
        request_id, operator = refusal.request_id or next(self._text_ids), refusal.operator
        return OperatorRequest(id=request_id, operator=operator or ANONYMOUS, text=text)

    def _read_text(self, data: str) -> _Read:
        return OperatorRequest(id=next(self._text_ids), operator=ANONYMOUS, text=data)

    def _on_state(self, message: String) -> None:
        self.session.fleet.hear_state(message.data)

    def _on_report(self, message: String) -> None:
        self.session.fleet.hear_report(message.data)

    def _on_response(self, response: Response) -> None:
        self.session.answered(response.item, response.answer)

    def _on_partial(self, draft: Partial) -> None:
        if draft.stop:
            self.session.stop_was_read(draft.item, draft.stop, question=draft.text)
        else:
            self.session.drafted(draft.item, draft.text)


class _AssistantWatch:
    """Brings the assistant up, then takes its pulse: DDS needs 20 s to notice a death."""

    def __init__(self, node: Node, arm: str, session: OperatorSession) -> None:
        self._session = session
        self._log = node.get_logger()
        self._activation = Activation(node, topics.assistant_node(arm))
        self._was_ready = False
        self._ticked_at = self._woke_at = 0.0
        wire.steady_timer(node, _TICK_S, self._on_timer)

    def _on_timer(self) -> None:
        self._activation.poll()
        active_at, now = self._activation.active_at, time.monotonic()
        # While this process was held up, it could not hear the assistant.
        if now - self._ticked_at > 10 * _TICK_S:
            self._woke_at = now
        self._ticked_at = now
        if active_at is None:
            if self._activation.has_left():
                self._session.model_is_lost()
        elif now - active_at > _LOST_AFTER_S:
            if now - self._woke_at > _LOST_AFTER_S:
                self._session.model_is_lost()
        else:
            self._session.model_is_ready()
            if not self._was_ready:
                self._log.info("The assistant is ready.")
            self._was_ready = True


def run(process: Process) -> None:
    # Loaded at the first unit, it would hold up a stop.
    unit_registry()
    node = OperatorNode(process)
    process.add(node)
    try:
        process.spin()
    finally:
        node.session.close()
