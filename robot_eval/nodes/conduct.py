"""The benchmark's traffic: roll calls, requests, answers and receipts."""

import time
from collections import Counter
from collections.abc import Callable, Collection

from rclpy.node import Node

from robot_eval.core import topics
from robot_eval.core.answers import Answer, Trace
from robot_eval.core.records import (
    DrawKey,
    Ignored,
    Presence,
    Receipt,
    Request,
    Response,
    RollCall,
)
from robot_eval.fleet.dispatch import RequestDispatcher
from robot_eval.fleet.roster import Roster
from robot_eval.fleet.schedule import BATCH_SIZE
from robot_eval.nodes import wire
from robot_eval.nodes.process import Process
from robot_eval.storage.recovery import Done

_ROLL_CALL_S = 1.0
_FIRST_CALLS_S = 0.2
# A longer gap between steps is this process's own pause, and no robot's fault.
_LONGEST_STEP_S = 1.0


class Conduct:
    def __init__(
        self,
        node: Node,
        process: Process,
        *,
        timed: Collection[DrawKey],
        say: Callable[[str], None],
    ) -> None:
        self._run, self._timed = process.manifest.run, timed
        self.done = Done(process.folder, answers_of=timed)
        self.roster = Roster(process.manifest, say)
        self.dispatcher = RequestDispatcher(
            self.roster, send=self._send, give_up=self._give_up, is_wanted=self._is_wanted
        )
        self.now = self.moved_at = 0.0
        self._stepped_at, self._next_call_at = time.monotonic(), 0.0
        self._call_every_s = min(_ROLL_CALL_S, process.settings.timeout_s / 4)
        self._window = min(
            topics.DEPTH - 2 * BATCH_SIZE, BATCH_SIZE * (len(self.roster.robots) + 1)
        )
        self._ignored: Counter[str] = Counter()
        # Answered draws whose rows are not yet on disk, and the other topics that await a receipt.
        self.unscored: set[DrawKey] = set()
        self.awaited: set[str] = set()
        # Of the latency pass: when the last request went, and its answer with the time it took.
        self.sent_ns, self._sent_at = 0, 0.0
        self.timed_answer: tuple[Response, float] | None = None

        self._ask = wire.publisher(node, topics.REQUESTS)
        self._respond = wire.publisher(node, topics.RESPONSES)
        self._call_roll = wire.publisher(node, topics.ROLL_CALL, wire.LIVE)
        self._report_ignored = wire.publisher(node, topics.IGNORED)
        wire.subscribe(node, topics.RESPONSES, Response, self._run, self._on_response)
        wire.subscribe(node, topics.RECEIPTS, Receipt, self._run, self._on_receipt)
        wire.subscribe(node, topics.PRESENCE, Presence, self._run, self._on_presence, qos=wire.LIVE)
        if process.settings.fleet.robots:
            remote = topics.FLEET_RESPONSES, Response, self._run, self._on_remote
            wire.subscribe(node, *remote, qos=wire.LIVE, ignored=self._ignored)

    def step(self) -> None:
        stepped_at = time.monotonic()
        self.now += min(_LONGEST_STEP_S, stepped_at - self._stepped_at)
        self._stepped_at = stepped_at
        if self.now >= self._next_call_at:
            self.call_roll()
        self.dispatcher.step(self.now, self.has_room)

    def call_roll(self) -> None:
        robots, refused = tuple(self.roster.robots), self.roster.refused
        self._call_roll(RollCall(run=self._run, robots=robots, refused=refused))
        is_first = not any(robot.boot for robot in self.roster.robots.values())
        self._next_call_at = self.now + (_FIRST_CALLS_S if is_first else self._call_every_s)
        if self._ignored:
            self._report_ignored(Ignored(run=self._run, counts=self._ignored))
            self._ignored.clear()

    def has_room(self) -> bool:
        return self.dispatcher.open + len(self.unscored) <= self._window

    def pass_on(self, response: Response) -> None:
        """To the scorer and the recorder, which hear nothing from other machines."""
        self._note(response)
        self._respond(response)

    def _is_wanted(self, request: Request) -> bool:
        is_answered = request.key in self.done.rows or request.key in self.unscored
        return request.purpose != "quality" or not is_answered

    def _send(self, request: Request) -> None:
        self.sent_ns, self._sent_at = time.time_ns(), time.perf_counter()
        self._ask(request)

    def _give_up(self, request: Request, cause: str) -> None:
        answer = Answer(outcome="timeout", trace=Trace(error=cause))
        self.pass_on(Response(**request.identity(), purpose=request.purpose, answer=answer))

    def _on_response(self, response: Response) -> None:
        if response.purpose == "quality" and response.key in self._timed:
            self.done.answers.setdefault(response.key, response.answer)
        if self.dispatcher.takes(response, self.now):
            self._note(response)

    def _on_remote(self, response: Response) -> None:
        if self.dispatcher.takes(response, self.now):
            self.pass_on(response)
        else:
            self._ignored["late" if self.done.rows.could_hold(response.key) else "foreign"] += 1

    def _note(self, response: Response) -> None:
        self.moved_at = self.now
        if response.purpose != "quality":
            self.timed_answer = response, 1000 * (time.perf_counter() - self._sent_at)
        elif response.key not in self.done.rows:
            self.unscored.add(response.key)

    def _on_presence(self, presence: Presence) -> None:
        self.roster.hear(presence, self.now)

    def _on_receipt(self, receipt: Receipt) -> None:
        self.moved_at = self.now
        self.awaited.discard(receipt.topic)
        for key in filter(self.done.rows.could_hold, receipt.keys):
            self.done.rows.add(key)
            self.unscored.discard(key)
            self.dispatcher.forget(key)
