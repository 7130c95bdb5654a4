"""Brings the arms up, and then carries the records of the run's coordinator."""

import sys
from collections.abc import Callable

from rclpy.node import Node
from std_srvs.srv import Trigger

from robot_eval.core import topics
from robot_eval.core.errors import ExitStatus
from robot_eval.core.records import Presence, Receipt, Response
from robot_eval.fleet.coordinator import PATIENCE_S, RunCoordinator, StalledError, stalled_on
from robot_eval.nodes import wire
from robot_eval.nodes.process import Process
from robot_eval.nodes.services import Activation, Caller
from robot_eval.report.progress import Progress

_SUMMARISE_AGAIN_S = 5


class BenchmarkNode(Node):
    def __init__(self, process: Process, *, progress: Progress) -> None:
        super().__init__("benchmark")
        self._process = process
        self._progress = progress
        self._summariser = Caller(self, Trigger, topics.SUMMARISE)
        publishers = {topics.ROLL_CALL: wire.publisher(self, topics.ROLL_CALL, wire.LIVE)}
        for topic in (topics.REQUESTS, topics.RESPONSES, topics.TIMINGS, topics.IGNORED):
            publishers[topic] = wire.publisher(self, topic)
        self.coordinator = coordinator = RunCoordinator(
            process.folder,
            publish=lambda topic, record: publishers[topic](record),
            ask_for_summary=self._ask_for_summary,
            display=progress,
        )
        run = process.manifest.run
        wire.subscribe(self, topics.RESPONSES, Response, run, coordinator.hear_response)
        wire.subscribe(self, topics.RECEIPTS, Receipt, run, coordinator.hear_receipt)
        presence = topics.PRESENCE, Presence, run, coordinator.hear_presence
        wire.subscribe(self, *presence, qos=wire.LIVE)
        if process.settings.fleet.robots:
            remote = topics.FLEET_RESPONSES, Response, run, coordinator.hear_remote_response
            wire.subscribe(self, *remote, qos=wire.LIVE, ignored=coordinator.ignored)

    def bring_up(self) -> None:
        arms = self._process.manifest.local_arms
        for number, arm in enumerate(arms, start=1):
            self._activate(arm)
            self._progress.show("Loading arms", number, len(arms))
        self._require(self._summariser.is_ready, "the scorer")
        self._require(lambda: self.count_publishers(topics.RECEIPTS), "the recorder")

    def _activate(self, arm: str) -> None:
        activation = Activation(self, topics.assistant_node(arm))
        self._require(activation.is_there, f"the {arm} assistant")

        def is_active() -> bool:
            activation.poll()
            return activation.active_at is not None

        # An assistant that cannot load says why and exits, which ends the run.
        self._require(is_active, f"{arm} to load")

    def _require(self, done: Callable[[], object], awaited: str) -> None:
        if not self._process.spin_until(done, PATIENCE_S):
            raise stalled_on(awaited)

    def _ask_for_summary(self) -> None:
        if not self._summariser.has_reply:
            self._summariser.call(Trigger.Request(), unless_within_s=_SUMMARISE_AGAIN_S)


def run(process: Process) -> None:
    with Progress() as progress:
        node = BenchmarkNode(process, progress=progress)
        process.add(node)
        try:
            node.bring_up()
            process.spin_until(node.coordinator.step)
        except StalledError as error:
            progress.say(str(error))
            sys.exit(ExitStatus.INCOMPLETE)
