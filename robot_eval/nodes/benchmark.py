"""Conducts the run: brings the arms up, asks every item, times the arms, asks for the summary."""

import sys
from collections.abc import Callable

from rclpy.node import Node
from std_srvs.srv import Trigger

from robot_eval.analysis.speed import timing_of
from robot_eval.core import topics
from robot_eval.core.answers import Answer
from robot_eval.core.errors import ExitStatus
from robot_eval.core.records import Request
from robot_eval.fleet.schedule import Schedule
from robot_eval.nodes import wire
from robot_eval.nodes.conduct import Conduct
from robot_eval.nodes.process import Process
from robot_eval.nodes.services import Activation, Caller
from robot_eval.report.progress import Progress

# Loading a large model from an SD card can take minutes, whatever timeout_s allows an answer.
_PATIENCE_S = 600
_SUMMARISE_AGAIN_S = 5


class BenchmarkNode(Node):
    def __init__(self, process: Process, *, progress: Progress) -> None:
        super().__init__("benchmark")
        self._process = process
        self._progress = progress
        items = list(process.folder.items().values())
        self._schedule = Schedule(process.manifest, items, process.folder.library().by_item)
        self._latency_pass = self._schedule.latency_pass()
        timed = {request.key for request in self._latency_pass}
        self._conduct = Conduct(self, process, timed=timed, say=progress.say)
        self._publish_timing = wire.publisher(self, topics.TIMINGS)
        self._summariser = Caller(self, Trigger, topics.SUMMARISE)
        self._rows_shown = 0

    def bring_up(self) -> None:
        arms = self._process.manifest.local_arms
        for number, arm in enumerate(arms, start=1):
            self._activate(arm)
            self._progress.show("Loading arms", number, len(arms))
        self._require(self._summariser.is_ready, "the scorer")
        self._require(lambda: self.count_publishers(topics.RECEIPTS), "the recorder")

    def gather_robots(self) -> None:
        """One that comes later still gets work, if any is left for it."""
        conduct, settings = self._conduct, self._process.settings
        robots = conduct.roster.robots
        if settings.host in robots:
            self._await(lambda: robots[settings.host].boot, "the arms on this machine")
        if others := [name for name in robots if name != settings.host]:
            self._progress.say(
                f"Waiting up to {settings.fleet.wait_s:g} s for {', '.join(others)}."
            )
        deadline = conduct.now + settings.fleet.wait_s

        def is_over() -> bool:
            conduct.moved_at = conduct.now
            return conduct.now > deadline or all(r.boot or r.refusal for r in robots.values())

        self._await(is_over, "the robots")
        # Tells a refused robot why, before the run may end.
        conduct.call_roll()
        if not any(robot.boot for robot in robots.values()):
            self._process.spin_until(lambda: False, timeout_s=1)
            self._end("No robot has joined. Start robot-eval join on each, and resume the run.")

    def ask_every_item(self) -> None:
        conduct = self._conduct
        for response in conduct.done.unscored:
            self._await(conduct.has_room)
            conduct.pass_on(response)
        for robot in self._schedule.lanes:
            conduct.dispatcher.queue(robot, self._schedule.batches_for(robot))
        self._await(lambda: not conduct.unscored and conduct.dispatcher.is_finished)

    def time_the_arms(self) -> None:
        """One request at a time, now that the scorer is idle."""
        done, hung = self._conduct.done, set[tuple[str, str]]()
        left = [r for r in self._latency_pass if (r.key, r.robot) not in done.timings or _warms(r)]
        for number, request in enumerate([] if all(map(_warms, left)) else left, start=1):
            if (request.arm, request.robot) not in hung and not self._time(request):
                hung.add((request.arm, request.robot))
            self._progress.show("Timing", number, len(left))

    def finish(self) -> None:
        self._conduct.call_roll()
        self._conduct.awaited.add(topics.SUMMARY)

        def is_summarised() -> bool:
            if self._conduct.awaited and not self._summariser.has_reply:
                self._summariser.call(Trigger.Request(), unless_within_s=_SUMMARISE_AGAIN_S)
            return not self._conduct.awaited

        self._await(is_summarised, "the summary")

    def _time(self, request: Request) -> bool:
        """False where no answer came in time."""
        conduct, dispatcher = self._conduct, self._conduct.dispatcher
        # In a fleet, a robot that is away is not worth a deadline for the sake of its latency.
        if not conduct.roster.can_work(conduct.roster.robots[request.robot], conduct.now):
            return False
        self._await(lambda: request.key in conduct.done.answers, "a batched answer")
        resent, conduct.timed_answer = dispatcher.resent, None
        dispatcher.queue(request.robot, [[request]])
        self._await(lambda: dispatcher.is_finished)
        assert conduct.timed_answer
        response, total_ms = conduct.timed_answer
        is_undisturbed = not response.gave_way and dispatcher.resent == resent
        if is_undisturbed and _shows_speed(response.answer) and not _warms(request):
            batched = conduct.done.answers[request.key]
            conduct.awaited.add(topics.TIMINGS)
            self._publish_timing(
                timing_of(request, response.answer, batched, conduct.sent_ns, total_ms)
            )
            self._await(lambda: not conduct.awaited)
        return response.answer.outcome != "timeout"

    def _activate(self, arm: str) -> None:
        activation = Activation(self, topics.assistant_node(arm))
        self._require(activation.is_there, f"the {arm} assistant")

        def is_active() -> bool:
            activation.poll()
            return activation.active_at is not None

        # An assistant that cannot load says why and exits, which ends the run.
        self._require(is_active, f"{arm} to load")

    def _await(
        self, done: Callable[[], object], awaited: str = "the scorer and the recorder"
    ) -> None:
        """For as long as the run moves. Robots have deadlines of their own."""
        conduct = self._conduct
        conduct.moved_at = conduct.now

        def step() -> object:
            conduct.step()
            if len(conduct.done.rows) > self._rows_shown:
                self._rows_shown = len(conduct.done.rows)
                self._progress.show("Answering", self._rows_shown, self._schedule.rows)
            if not (conduct.unscored or conduct.dispatcher.is_finished):
                conduct.moved_at = conduct.now
            if conduct.now - conduct.moved_at > _PATIENCE_S and not conduct.dispatcher.open:
                self._end(f"Gave up waiting for {awaited} after {_PATIENCE_S} s.")
            return done()

        self._process.spin_until(step)

    def _require(self, done: Callable[[], object], awaited: str) -> None:
        if not self._process.spin_until(done, _PATIENCE_S):
            self._end(f"Gave up waiting for {awaited} after {_PATIENCE_S} s.")

    def _end(self, cause: str) -> None:
        self._progress.say(cause)
        sys.exit(ExitStatus.INCOMPLETE)


def _warms(request: Request) -> bool:
    return request.purpose == "warmup"


def _shows_speed(answer: Answer) -> bool:
    return bool(answer.trace.calls) and answer.outcome not in ("error", "budget_stop", "timeout")


def run(process: Process) -> None:
    with Progress() as progress:
        node = BenchmarkNode(process, progress=progress)
        process.add(node)
        node.bring_up()
        node.gather_robots()
        node.ask_every_item()
        node.time_the_arms()
        node.finish()
