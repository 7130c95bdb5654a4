"""Journals every topic, acknowledges what is on disk, and writes the bag when it stops."""

import base64
import signal
import time
from collections import Counter, defaultdict
from contextlib import ExitStack
from functools import partial
from typing import Any, TextIO

from diagnostic_msgs.msg import DiagnosticArray
from rclpy.node import Node
from rclpy.serialization import serialize_message
from std_msgs.msg import Float64, String

from robot_eval.analysis.summary import Summary
from robot_eval.core import topics
from robot_eval.core.records import (
    DrawKey,
    Ignored,
    Presence,
    Reading,
    Receipt,
    Record,
    Request,
    Response,
    RollCall,
    Row,
    Timing,
)
from robot_eval.core.writing import replacing
from robot_eval.nodes import wire
from robot_eval.nodes.process import Process, StoppedError
from robot_eval.storage.bag import write_bag
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.journal import Entry, Journal, read_journal
from robot_eval.storage.recovery import RunState

_SYNC_S = 0.02
_QUIET_S = 0.3
_LONGEST_DRAIN_S = 2.0
# Far more characters than a request may have, and few enough that a flood fills the disk slowly.
_LONGEST_KEPT = 50_000
# Every state of a large fleet would be a gigabyte a day.
_STATE_EVERY_S = 10.0
_LONGEST_STATE = 500_000


class RecorderNode(Node):
    def __init__(
        self, process: Process, *, state: RunState, journal: Journal, results: TextIO
    ) -> None:
        super().__init__("recorder")
        self._run, self._namespace = process.manifest.run, self.get_namespace()
        self._journal = journal
        self._results = results
        self._state = state
        self._ignored: Counter[str] = Counter()
        # What waits for the next sync: by topic, the draws to acknowledge, and the new rows.
        self._unsynced: dict[str, list[DrawKey]] = defaultdict(list)
        self._rows: list[str] = []
        self._send_receipt = wire.publisher(self, topics.RECEIPTS)
        self._sync_timer = wire.steady_timer(self, _SYNC_S, self.sync)

        def hear(topic: str, kind: type[Any], keep: Any = None, qos: Any = wire.QOS) -> None:
            keep = keep or partial(self._keep_record, topic)
            wire.subscribe(self, topic, kind, self._run, keep, qos=qos, ignored=self._ignored)

        hear(topics.REQUESTS, Request)
        hear(topics.RESPONSES, Response, self._on_response)
        hear(topics.RESULTS, Row, self._on_row)
        hear(topics.TIMINGS, Timing, self._on_timing)
        hear(topics.SUMMARY, Summary, self._on_summary)
        hear(topics.TELEMETRY, Reading)
        hear(topics.IGNORED, Ignored)
        hear(topics.ROLL_CALL, RollCall, qos=wire.LIVE)
        hear(topics.PRESENCE, Presence, qos=wire.LIVE)
        for arm in process.settings.placements:
            for name in process.manifest.scored:
                topic = topics.running_mean(arm, name)
                self.create_subscription(Float64, topic, partial(self._keep_mean, topic), wire.QOS)
        self.create_subscription(DiagnosticArray, topics.DIAGNOSTICS, self._keep_diagnostics, 10)

    def sync(self) -> None:
        """One sync serves all that came in a moment. Nothing is acknowledged before it."""
        if self._ignored:
            self._keep_record(topics.IGNORED, Ignored(run=self._run, counts=self._ignored))
            self._ignored.clear()
        receipts = [Receipt(run=self._run, topic=t, keys=k) for t, k in self._unsynced.items()]
        for receipt in receipts:
            self._keep_record(topics.RECEIPTS, receipt)
        self._sync_timer.cancel()
        self._journal.sync()
        self._results.writelines(self._rows)
        self._results.flush()
        self._unsynced.clear()
        self._rows.clear()
        for receipt in receipts:
            self._send_receipt(receipt)

    def _on_response(self, response: Response) -> None:
        if self._is_new(response):
            self._keep_record(topics.RESPONSES, response)

    def _on_row(self, row: Row) -> None:
        if self._is_new(row):
            self._rows.append(self._keep_record(topics.RESULTS, row) + "\n")
            self._unsynced[topics.RESULTS].append(row.key)

    def _on_timing(self, timing: Timing) -> None:
        if self._is_new(timing):
            self._keep_record(topics.TIMINGS, timing)
            self._unsynced[topics.TIMINGS] = []

    def _is_new(self, record: Response | Row | Timing) -> bool:
        if refusal := self._state.take(record):
            self._ignored[refusal] += 1
        return not refusal

    def _on_summary(self, summary: Summary) -> None:
        self._keep_record(topics.SUMMARY, summary)
        self._unsynced[topics.SUMMARY] = []

    def _keep_record(self, topic: str, record: Record) -> str:
        self._keep(topic, text := record.model_dump_json())
        return text

    def _keep_mean(self, topic: str, message: Float64) -> None:
        self._keep(topic, message.data)

    def _keep_diagnostics(self, message: DiagnosticArray) -> None:
        # The whole robot shares this topic.
        if any(status.hardware_id == self._run for status in message.status):
            self._keep(topics.DIAGNOSTICS, base64.b64encode(serialize_message(message)).decode())

    def _keep(self, topic: str, data: Any) -> None:
        self._journal.add(Entry(time.time_ns(), self._namespace, topic, data))
        if self._sync_timer.is_canceled():
            self._sync_timer.reset()


class SessionRecorderNode(Node):
    """Keeps what operators and bridges can see, malformed messages too."""

    def __init__(self, process: Process, *, journal: Journal) -> None:
        super().__init__("recorder")
        self._journal = journal
        self._namespace = process.settings.namespace
        self._next_state_at = 0.0
        for topic in topics.PUBLIC:
            keep = partial(self._keep, topic)
            self.create_subscription(String, f"{self._namespace}/{topic}", keep, wire.INBOX)

    def _keep(self, topic: str, message: String) -> None:
        is_state = topic == topics.FLEET_STATE
        if is_state:
            if time.monotonic() < self._next_state_at:
                return
            self._next_state_at = time.monotonic() + _STATE_EVERY_S
        text = message.data[: _LONGEST_STATE if is_state else _LONGEST_KEPT]
        self._journal.append(Entry(time.time_ns(), self._namespace, topic, text))


def _recover(folder: RunFolder) -> RunState:
    """Writes the results anew on the way, since a crash may have left them behind the journal."""
    with replacing(folder.results) as draft, draft.open("w", encoding="utf-8") as results:
        return RunState(folder, on_row=lambda row: print(row.model_dump_json(), file=results))


def run(process: Process) -> None:
    signal.signal(signal.SIGTERM, lambda *_: process.stopping.set())
    folder = process.folder
    with folder.writing(), Journal(folder.journal) as journal, ExitStack() as files:
        recorder = None
        if process.manifest.kind == "session":
            process.add(SessionRecorderNode(process, journal=journal))
        else:
            state = _recover(folder)
            results = files.enter_context(folder.results.open("a", encoding="utf-8"))
            recorder = RecorderNode(process, state=state, journal=journal, results=results)
            process.add(recorder)
        try:
            process.spin()
        except StoppedError:
            stopped_at = time.monotonic()
            deadline = stopped_at + _LONGEST_DRAIN_S
            while time.monotonic() < min(deadline, max(stopped_at, journal.appended_at) + _QUIET_S):
                process.spin_once()
        if recorder:
            recorder.sync()
        write_bag(read_journal(folder.journal), folder.bag, process.settings.bag_storage)
