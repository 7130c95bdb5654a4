"""Conducts the run: brings the arms up, asks every item, times the arms, asks for the summary."""

import sys
import time
from collections.abc import Callable

from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from rclpy.client import Client
from rclpy.node import Node
from std_srvs.srv import Trigger

from robot_eval.core import topics
from robot_eval.core.answers import Answer, Trace
from robot_eval.core.errors import ExitStatus
from robot_eval.core.records import DrawKey, Pulse, Receipt, Request, Response
from robot_eval.nodes import wire
from robot_eval.nodes.process import Process
from robot_eval.report.progress import Progress
from robot_eval.runs.schedule import WAVE, Schedule
from robot_eval.runs.speed import timing_of

# Loading a large model from an SD card can take minutes, whatever timeout_s allows an answer.
_PATIENCE_S = 600


class BenchmarkNode(Node):
    def __init__(self, process: Process, *, progress: Progress) -> None:
        super().__init__("benchmark")
        self._process = process
        self._progress = progress
        self._timeout_s = process.settings.timeout_s
        items = list(process.folder.items().values())
        self._schedule = Schedule(process.manifest, items, process.folder.library().by_item)
        self._latency_pass = self._schedule.latency_pass()
        self._timed = {request.key for request in self._latency_pass}

        self._unanswered: dict[DrawKey, Request] = {}
        self._unacknowledged: set[tuple[str, DrawKey | None]] = set()
        self._batched: dict[DrawKey, Answer] = {}
        self._latest: Response | None = None
        self._moved = False
        self._rows = 0

        self._ask = wire.publisher(self, topics.REQUESTS)
        self._respond = wire.publisher(self, topics.RESPONSES)
        self._publish_timing = wire.publisher(self, topics.TIMINGS)
        wire.subscribe(self, topics.RESPONSES, Response, process.manifest.run, self._on_response)
        wire.subscribe(self, topics.RECEIPTS, Receipt, process.manifest.run, self._on_receipt)
        wire.subscribe(self, topics.PULSE, Pulse, process.manifest.run, self._on_pulse)
        self._summariser = self.create_client(Trigger, topics.SUMMARISE)

    def bring_up(self) -> None:
        arms = self._process.settings.arms
        for number, arm in enumerate(arms, start=1):
            client = self.create_client(ChangeState, f"{topics.assistant_node(arm)}/change_state")
            self._require(client.service_is_ready, f"the {arm} assistant")
            for step in (Transition.TRANSITION_CONFIGURE, Transition.TRANSITION_ACTIVATE):
                self._change_state(client, step, arm)
            self._progress.show("Loading arms", number, len(arms))
        self._require(self._summariser.service_is_ready, "the scorer")
        self._require(lambda: self.count_publishers(topics.RECEIPTS), "the recorder")

    def ask_every_item(self) -> None:
        for wave in self._schedule.waves():
            self._await(lambda: len(self._unacknowledged) <= wire.DEPTH - 2 * WAVE)
            for request in wave:
                self._unacknowledged.add((topics.RESULTS, request.key))
                self._send(request)
        self._await(lambda: not self._unacknowledged)

    def time_the_arms(self) -> None:
        """One request at a time, now that the scorer is idle."""
        hung: set[str] = set()
        for number, request in enumerate(self._latency_pass, start=1):
            if request.arm not in hung:
                sent_ns, started = time.time_ns(), time.perf_counter()
                self._send(request)
                self._await(lambda: not self._unanswered)
                total_ms = 1000 * (time.perf_counter() - started)
                answer = self._latest.answer if self._latest else None
                undisturbed = self._latest and not self._latest.gave_way
                if answer and answer.outcome == "timeout":
                    hung.add(request.arm)
                elif (
                    answer and _shows_speed(answer) and undisturbed and request.purpose == "latency"
                ):
                    timing = timing_of(
                        request, answer, self._batched[request.key], sent_ns, total_ms
                    )
                    self._unacknowledged.add((topics.TIMINGS, request.key))
                    self._publish_timing(timing)
                    self._await(lambda: not self._unacknowledged)
            self._progress.show("Timing", number, len(self._latency_pass))

    def finish(self) -> None:
        self._unacknowledged.add((topics.SUMMARY, None))
        self._summariser.call_async(Trigger.Request())
        self._require(lambda: not self._unacknowledged, "the summary")

    def _change_state(self, client: Client, step: int, arm: str) -> None:
        reply = client.call_async(ChangeState.Request(transition=Transition(id=step)))
        # An assistant that cannot load says why and exits, which ends the run.
        self._require(lambda: reply.done() and reply.result().success, f"{arm} to load")

    def _send(self, request: Request) -> None:
        self._unanswered[request.key] = request
        self._ask(request)

    def _on_response(self, response: Response) -> None:
        request = self._unanswered.get(response.key)
        if request and request.purpose == response.purpose:
            del self._unanswered[response.key]
            self._moved = True
            self._latest = response
            if response.purpose == "quality" and response.key in self._timed:
                self._batched[response.key] = response.answer

    def _on_pulse(self, _: Pulse) -> None:
        self._moved = True

    def _on_receipt(self, receipt: Receipt) -> None:
        self._unacknowledged.discard((receipt.topic, receipt.key))
        self._moved = True
        if receipt.topic == topics.RESULTS:
            self._rows += 1
            self._progress.show("Answering", self._rows, self._schedule.rows)

    def _await(self, done: Callable[[], object]) -> None:
        """Waits for as long as the run moves. Arms that fall silent get timeouts for rows."""
        while not done():
            self._moved = False
            if not self._unanswered:
                self._require(lambda: self._moved, "the scorer and the recorder")
            elif not self._process.spin_until(lambda: self._moved, self._timeout_s):
                self._time_out()

    def _time_out(self) -> None:
        cause = f"No answer came within timeout_s ({self._timeout_s:g} s)."
        answer = Answer(outcome="timeout", trace=Trace(error=cause))
        for request in list(self._unanswered.values()):
            response = Response(**request.identity(), purpose=request.purpose, answer=answer)
            self._respond(response)
            self._on_response(response)

    def _require(self, done: Callable[[], object], awaited: str) -> None:
        if not self._process.spin_until(done, _PATIENCE_S):
            self._progress.say(f"Gave up waiting for {awaited} after {_PATIENCE_S} s.")
            sys.exit(ExitStatus.INCOMPLETE)


def _shows_speed(answer: Answer) -> bool:
    return bool(answer.trace.calls) and answer.outcome not in ("error", "budget_stop")


def run(process: Process) -> None:
    with Progress() as progress:
        node = BenchmarkNode(process, progress=progress)
        process.add(node)
        node.bring_up()
        node.ask_every_item()
        node.time_the_arms()
        node.finish()
