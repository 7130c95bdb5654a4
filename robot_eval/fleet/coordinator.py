"""Runs an evaluation: gathers the robots, asks every item, times the arms, awaits the summary.

Records come in through the `hear` methods and go out through `publish`. Nothing here blocks or
knows of ROS, so whoever carries the records calls `step` between them.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Protocol

from robot_eval.core import topics
from robot_eval.core.answers import Answer, Trace
from robot_eval.core.records import (
    DrawKey,
    Ignored,
    Presence,
    Receipt,
    Record,
    Request,
    Response,
    RollCall,
    Row,
)
from robot_eval.fleet.dispatch import RequestDispatcher
from robot_eval.fleet.roster import Roster
from robot_eval.fleet.schedule import BATCH_SIZE, Schedule
from robot_eval.fleet.timing import shows_speed, timing_of
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.recovery import RunState

# Loading a large model from an SD card can take minutes, whatever timeout_s allows an answer.
PATIENCE_S = 600
_ROLL_CALL_S = 1.0
_FIRST_CALLS_S = 0.2
# A longer gap between steps is this process's own pause, and no robot's fault.
_LONGEST_STEP_S = 1.0

# Yields wherever it has to wait for a record or for time to pass.
_Phase = Iterator[None]


class StalledError(Exception):
    """The run cannot go on, and can be resumed. The message says why."""


class Display(Protocol):
    def say(self, line: str) -> None: ...

    def show(self, stage: str, done: int, total: int) -> None: ...


class RunCoordinator:
    def __init__(
        self,
        folder: RunFolder,
        *,
        publish: Callable[[str, Record], None],
        ask_for_summary: Callable[[], None],
        display: Display,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        manifest = folder.manifest()
        self._run, self._settings = manifest.run, manifest.config
        self._publish = publish
        self._ask_for_summary = ask_for_summary
        self._display = display
        self._clock = clock
        self._schedule = Schedule.of(folder)
        self._roster = Roster(manifest, display.say)
        self._dispatcher = RequestDispatcher(
            self._roster, send=self._send, give_up=self._give_up, is_wanted=self._is_wanted
        )
        robots = len(self._roster.robots)
        self._window = min(topics.DEPTH - 2 * BATCH_SIZE, BATCH_SIZE * (robots + 1))
        # Messages that were dropped since the last roll call, by kind.
        self.ignored: Counter[str] = Counter()

        self._latency_pass = self._schedule.latency_pass()
        # For each draw of the latency pass, its answer from a batch, once there is one.
        self._batched: dict[DrawKey, Answer | None] = {r.key: None for r in self._latency_pass}
        self._timed_answer: tuple[Response, float] | None = None
        self._sent_ns, self._sent_at = 0, 0.0

        self._state = RunState(folder, on_row=self._keep_batched)
        for response in self._state.unscored.values():
            self._keep_batched(response)
        # Answered draws whose rows are not yet on disk, and the other topics that await a receipt.
        self._unscored = set(self._state.unscored)
        self._awaited: set[str] = set()

        self._now = self._moved_at = self._next_call_at = 0.0
        self._stepped_at = clock()
        self._rows_shown = 0
        self._phases = self._all_phases()
        self._is_finished = False

    def step(self) -> bool:
        """Does all that can be done now. True once the summary is on disk."""
        stepped_at = self._clock()
        self._now += min(_LONGEST_STEP_S, stepped_at - self._stepped_at)
        self._stepped_at = stepped_at
        if self._now >= self._next_call_at:
            self._call_roll()
        next(self._phases, None)
        return self._is_finished

    def hear_presence(self, presence: Presence) -> None:
        self._roster.hear(presence, self._now)

    def hear_response(self, response: Response) -> None:
        """From an arm on this machine, which the scorer and the recorder hear too."""
        self._keep_batched(response)
        if self._dispatcher.takes(response, self._now):
            self._note(response)

    def hear_remote_response(self, response: Response) -> None:
        if self._dispatcher.takes(response, self._now):
            self._pass_on(response)
        else:
            self.ignored["late" if self._state.rows.could_hold(response.key) else "foreign"] += 1

    def hear_receipt(self, receipt: Receipt) -> None:
        self._moved_at = self._now
        self._awaited.discard(receipt.topic)
        for key in filter(self._state.rows.could_hold, receipt.keys):
            self._state.rows.add(key)
            self._unscored.discard(key)
            self._dispatcher.forget(key)

    def _all_phases(self) -> _Phase:
        yield from self._gather_robots()
        yield from self._ask_every_item()
        yield from self._time_the_arms()
        yield from self._await_summary()
        self._is_finished = True

    def _gather_robots(self) -> _Phase:
        """One that comes later still gets work, if any is left for it."""
        robots, host, wait_s = self._roster.robots, self._settings.host, self._settings.fleet.wait_s
        if host in robots:
            yield from self._until(lambda: robots[host].boot, "the arms on this machine")
        if others := [name for name in robots if name != host]:
            self._display.say(f"Waiting up to {wait_s:g} s for {', '.join(others)}.")
        deadline = self._now + wait_s
        while self._now <= deadline and not all(r.boot or r.refusal for r in robots.values()):
            yield
        # Tells a refused robot why, before the run may end.
        self._call_roll()
        if not any(robot.boot for robot in robots.values()):
            told_by = self._now + _ROLL_CALL_S
            yield from self._until(lambda: self._now > told_by)
            raise StalledError(
                "No robot has joined. Start robot-eval join on each, and resume the run."
            )

    def _ask_every_item(self) -> _Phase:
        for robot in self._schedule.lanes:
            self._dispatcher.queue(robot, self._schedule.batches_for(robot))
        yield from self._until(lambda: not self._unscored and self._dispatcher.is_finished)

    def _time_the_arms(self) -> _Phase:
        """One request at a time, now that the scorer is idle."""
        timings, hung = self._state.timings, set[tuple[str, str]]()
        left = [r for r in self._latency_pass if _warms(r) or (r.key, r.robot) not in timings]
        for number, request in enumerate([] if all(map(_warms, left)) else left, start=1):
            if (request.arm, request.robot) not in hung:
                yield from self._time(request)
                if not self._timed_answer or self._timed_answer[0].answer.outcome == "timeout":
                    hung.add((request.arm, request.robot))
            self._display.show("Timing", number, len(left))

    def _time(self, request: Request) -> _Phase:
        dispatcher, self._timed_answer = self._dispatcher, None
        # In a fleet, a robot that is away is not worth a deadline for the sake of its latency.
        if not self._roster.can_work(self._roster.robots[request.robot], self._now):
            return
        yield from self._until(lambda: self._batched[request.key], "a batched answer")
        resent = dispatcher.resent
        dispatcher.queue(request.robot, [[request]])
        yield from self._until(lambda: dispatcher.is_finished)
        batched = self._batched[request.key]
        assert batched
        assert self._timed_answer
        response, total_ms = self._timed_answer
        is_undisturbed = not response.gave_way and dispatcher.resent == resent
        if is_undisturbed and shows_speed(response.answer) and not _warms(request):
            timing = timing_of(request, response.answer, batched, self._sent_ns, total_ms)
            self._awaited.add(topics.TIMINGS)
            self._publish(topics.TIMINGS, timing)
            yield from self._until(lambda: not self._awaited)

    def _await_summary(self) -> _Phase:
        self._call_roll()
        self._awaited.add(topics.SUMMARY)
        for _ in self._until(lambda: not self._awaited, "the summary"):
            self._ask_for_summary()
            yield

    def _until(
        self, done: Callable[[], object], awaited: str = "the scorer and the recorder"
    ) -> _Phase:
        """Hands out work meanwhile, and waits for as long as the run moves."""
        self._moved_at = self._now
        while True:
            self._dispatcher.step(self._now, self._has_room)
            self._show_rows()
            if done():
                return
            # Robots have deadlines of their own.
            if not (self._unscored or self._dispatcher.is_finished):
                self._moved_at = self._now
            if self._now - self._moved_at > PATIENCE_S and not self._dispatcher.open:
                raise stalled_on(awaited)
            yield

    def _show_rows(self) -> None:
        if len(self._state.rows) > self._rows_shown:
            self._rows_shown = len(self._state.rows)
            self._display.show("Answering", self._rows_shown, self._schedule.rows)

    def _call_roll(self) -> None:
        robots = self._roster.robots
        call = RollCall(run=self._run, robots=tuple(robots), refused=self._roster.refused)
        self._publish(topics.ROLL_CALL, call)
        every_s = min(_ROLL_CALL_S, self._settings.timeout_s / 4)
        is_first = not any(robot.boot for robot in robots.values())
        self._next_call_at = self._now + (_FIRST_CALLS_S if is_first else every_s)
        if self.ignored:
            self._publish(topics.IGNORED, Ignored(run=self._run, counts=self.ignored))
            self.ignored.clear()

    def _has_room(self) -> bool:
        return self._dispatcher.open + len(self._unscored) <= self._window

    def _is_wanted(self, request: Request) -> bool:
        is_answered = request.key in self._state.rows or request.key in self._unscored
        return request.purpose != "quality" or not is_answered

    def _send(self, request: Request) -> None:
        self._sent_ns, self._sent_at = time.time_ns(), self._clock()
        self._publish(topics.REQUESTS, request)

    def _give_up(self, request: Request, cause: str) -> None:
        answer = Answer(outcome="timeout", trace=Trace(error=cause))
        self._pass_on(Response(**request.identity(), purpose=request.purpose, answer=answer))

    def _pass_on(self, response: Response) -> None:
        """To the scorer and the recorder, which hear nothing from other machines."""
        self._keep_batched(response)
        self._note(response)
        self._publish(topics.RESPONSES, response)

    def _note(self, response: Response) -> None:
        self._moved_at = self._now
        if response.purpose != "quality":
            self._timed_answer = response, 1000 * (self._clock() - self._sent_at)
        elif response.key not in self._state.rows:
            self._unscored.add(response.key)

    def _keep_batched(self, record: Response | Row) -> None:
        if record.key in self._batched and not self._batched[record.key]:
            if isinstance(record, Row):
                self._batched[record.key] = record
            elif record.purpose == "quality":
                self._batched[record.key] = record.answer


def stalled_on(awaited: str) -> StalledError:
    return StalledError(f"Gave up waiting for {awaited} after {PATIENCE_S} s.")


def _warms(request: Request) -> bool:
    return request.purpose == "warmup"
