"""Journals every topic, acknowledges what is on disk, and writes the bag when it stops."""

import base64
import signal
import time
from contextlib import ExitStack
from functools import partial
from typing import Any, TextIO

from diagnostic_msgs.msg import DiagnosticArray
from rclpy.node import Node
from rclpy.serialization import serialize_message
from std_msgs.msg import Float64, String

from robot_eval.core import topics
from robot_eval.core.records import Pulse, Reading, Receipt, Record, Request, Response, Row, Timing
from robot_eval.nodes import wire
from robot_eval.nodes.process import Process, StoppedError
from robot_eval.runs.bag import write_bag
from robot_eval.runs.journal import Entry, Journal, read_journal
from robot_eval.runs.summary import Summary

_QUIET_S = 0.3
_LONGEST_DRAIN_S = 2.0
_SESSION_TOPICS = (
    topics.OPERATOR_REQUEST,
    topics.OPERATOR_TEXT,
    topics.OPERATOR_REPLY,
    topics.COMMANDS,
    topics.FLEET_REPORT,
)
# Far more characters than a request may have, and few enough that a flood fills the disk slowly.
_LONGEST_KEPT = 50_000


class RecorderNode(Node):
    def __init__(self, process: Process, *, journal: Journal, results: TextIO) -> None:
        super().__init__("recorder")
        self._run = process.manifest.run
        self._journal = journal
        self._results = results
        self._acknowledged: set[Receipt] = set()
        self._send_receipt = wire.publisher(self, topics.RECEIPTS)

        plain = {
            topics.REQUESTS: Request,
            topics.RESPONSES: Response,
            topics.PULSE: Pulse,
            topics.TELEMETRY: Reading,
        }
        for topic, kind in plain.items():
            wire.subscribe(self, topic, kind, self._run, partial(self._keep_record, topic))
        awaited = {topics.RESULTS: Row, topics.TIMINGS: Timing, topics.SUMMARY: Summary}
        for topic, kind in awaited.items():
            wire.subscribe(self, topic, kind, self._run, partial(self._keep_and_acknowledge, topic))
        for arm in process.settings.arms:
            for name in process.manifest.metrics:
                topic = topics.metric(arm, name)
                self.create_subscription(Float64, topic, partial(self._keep_mean, topic), wire.QOS)
        self.create_subscription(DiagnosticArray, topics.DIAGNOSTICS, self._keep_diagnostics, 10)

    def _keep_record(self, topic: str, record: Record) -> None:
        self._keep(topic, record.model_dump_json())

    def _keep_and_acknowledge(self, topic: str, record: Record) -> None:
        receipt = Receipt(run=self._run, topic=topic, key=getattr(record, "key", None))
        if receipt in self._acknowledged:
            return
        self._keep_record(topic, record)
        if isinstance(record, Row):
            print(record.model_dump_json(), file=self._results, flush=True)
        self._acknowledged.add(receipt)
        self._send_receipt(receipt)
        self._keep_record(topics.RECEIPTS, receipt)

    def _keep_mean(self, topic: str, message: Float64) -> None:
        self._keep(topic, message.data)

    def _keep_diagnostics(self, message: DiagnosticArray) -> None:
        # The whole robot shares this topic.
        if any(status.hardware_id == self._run for status in message.status):
            self._keep(topics.DIAGNOSTICS, base64.b64encode(serialize_message(message)).decode())

    def _keep(self, topic: str, data: Any) -> None:
        self._journal.append(Entry(time.time_ns(), self.get_namespace(), topic, data))


class SessionRecorderNode(Node):
    """Keeps what operators and bridges can see, malformed messages too."""

    def __init__(self, process: Process, *, journal: Journal) -> None:
        super().__init__("recorder")
        self._journal = journal
        self._namespace = process.settings.namespace
        for topic in _SESSION_TOPICS:
            keep = partial(self._keep, topic)
            self.create_subscription(String, f"{self._namespace}/{topic}", keep, wire.INBOX)

    def _keep(self, topic: str, message: String) -> None:
        text = message.data[:_LONGEST_KEPT]
        self._journal.append(Entry(time.time_ns(), self._namespace, topic, text))


def run(process: Process) -> None:
    signal.signal(signal.SIGTERM, lambda *_: process.stopping.set())
    folder = process.folder
    with Journal(folder.journal) as journal, ExitStack() as files:
        if process.manifest.kind == "session":
            process.add(SessionRecorderNode(process, journal=journal))
        else:
            results = files.enter_context(folder.results.open("a", encoding="utf-8"))
            process.add(RecorderNode(process, journal=journal, results=results))
        try:
            process.spin()
        except StoppedError:
            deadline = time.monotonic() + _LONGEST_DRAIN_S
            while time.monotonic() < min(deadline, journal.appended_at + _QUIET_S):
                process.spin_once()
        write_bag(read_journal(folder.journal), folder.bag, process.settings.bag_storage)
