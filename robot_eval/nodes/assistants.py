"""One lifecycle node per arm, all in one process so that they share weights."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import nullcontext
from typing import TYPE_CHECKING

import psutil
from rclpy.lifecycle import LifecycleNode, State, TransitionCallbackReturn
from rclpy.node import Node

from robot_eval.assistant.arm import Arm, Query
from robot_eval.assistant.host import ArmHost
from robot_eval.calls.precedence import Interrupt, right_of_way
from robot_eval.core import topics
from robot_eval.core.answers import Answer
from robot_eval.core.errors import InputError
from robot_eval.core.fleet_settings import placed_name
from robot_eval.core.records import Partial, Request, Response, RollCall
from robot_eval.devices.host import resident_mb
from robot_eval.fleet.responder import Responder
from robot_eval.fleet.schedule import Schedule
from robot_eval.nodes import wire
from robot_eval.nodes.process import Process
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.recovery import spent
from robot_eval.storage.replay import Replay, ReplayedArm

if TYPE_CHECKING:
    from robot_eval.operators.support import SupportCheck

_GATHER_S = 4.0


class AssistantNode(LifecycleNode):
    """Configure loads the arm, activate lets it answer, and cleanup frees the device."""

    def __init__(
        self, process: Process, *, host: ArmHost | Replay, responder: Responder, arm: str
    ) -> None:
        kind, placed = process.manifest.kind, placed_name(arm, responder.name)
        super().__init__(topics.assistant_node(placed if kind == "robot" else arm))
        self._process = process
        self._host = host
        self._responder = responder
        self._name, self._names = arm, (arm, placed)
        self._arm: Arm | ReplayedArm | None = None
        self._waiting: deque[Request] = deque()
        self._serves = kind == "session"
        self._support: SupportCheck | None = None
        self._memory = psutil.Process()
        self.inactive = Interrupt(gives_way=not self._serves)
        self.inactive.set()
        if kind == "robot":
            # What a robot misses is sent again, so it need not be handed a history.
            self._respond = wire.publisher(self, topics.FLEET_RESPONSES, wire.LIVE)
            wire.subscribe(self, topics.REQUESTS, Request, None, self._on_request, qos=wire.LIVE)
        else:
            self._respond = wire.publisher(self, topics.RESPONSES)
            wire.subscribe(self, topics.REQUESTS, Request, process.manifest.run, self._on_request)
        if self._serves:
            self._publish_partial = wire.publisher(self, topics.PARTIALS)

    def on_configure(self, state: State) -> TransitionCallbackReturn:
        return self._on_worker(self._load)

    def on_activate(self, state: State) -> TransitionCallbackReturn:
        self.inactive.clear()
        return super().on_activate(state)

    def on_deactivate(self, state: State) -> TransitionCallbackReturn:
        self.inactive.set()
        return super().on_deactivate(state)

    def on_cleanup(self, state: State) -> TransitionCallbackReturn:
        return self._on_worker(self._free)

    def on_shutdown(self, state: State) -> TransitionCallbackReturn:
        self.inactive.set()
        return self._on_worker(self._free)

    def _on_worker(self, work: Callable[[], None]) -> TransitionCallbackReturn:
        """Only the worker thread touches the models, so none is freed while it generates."""
        failed = self._process.in_background(work).exception()
        return TransitionCallbackReturn.FAILURE if failed else TransitionCallbackReturn.SUCCESS

    def _load(self) -> None:
        self._arm = self._host.open(self._name)
        settings = self._process.settings
        has_evidence = settings.documents or settings.training_data
        if self._serves and has_evidence and self._support is None:
            # The judge's libraries stay out of a benchmark's arms.
            from robot_eval.operators.support import SupportCheck

            self._support = SupportCheck(settings, self._process.folder.library())

    def _free(self) -> None:
        if self._arm:
            self._arm = None
            self._host.close(self._name)

    def _on_request(self, request: Request) -> None:
        is_ours = request.arm in self._names and (
            self._serves or request.boot == self._responder.boot
        )
        if not is_ours or self.inactive.wait(0):
            return
        taken = self._responder.take(request)
        if isinstance(taken, Response):
            self._respond(taken)
        elif taken and self._serves:
            self._process.in_background(lambda: self._stop_first(request), is_urgent=True)
        elif taken:
            self._queue(request)

    def _stop_first(self, request: Request) -> None:
        """A stop in any wording goes ahead of all that the arm is writing."""
        stop = arm.stop_in(self._query(request)) if isinstance(arm := self._arm, Arm) else None
        if isinstance(stop, Answer):
            self._send(request, stop, gave_way=False)
            return
        if stop:
            early = Partial(**request.identity(), text=stop.question, stop=stop.commands)
            self._publish_partial(early)
        self._queue(request)

    def _queue(self, request: Request) -> None:
        self._waiting.append(request)
        self._process.in_background(self._answer_waiting)

    def _answer_waiting(self) -> None:
        if not self._waiting:
            return
        requests = self._next_batch()
        answers = (
            self._arm.answer(list(map(self._query, requests)), self.inactive) if self._arm else ()
        )
        pauses = self.inactive.pauses
        with right_of_way() if self._serves else nullcontext():
            for index, answer in answers:
                request = requests[index]
                checked = self._support.checked(request.text, answer) if self._support else answer
                self._send(request, checked, gave_way=self.inactive.pauses > pauses)
        # Those that an interruption left open can be asked again.
        for request in requests:
            self._responder.finish(request)

    def _send(self, request: Request, answer: Answer, *, gave_way: bool) -> None:
        children = self._host.processes if isinstance(self._host, ArmHost) else ()
        response = Response(
            **request.identity(),
            purpose=request.purpose,
            answer=answer,
            memory_mb=resident_mb(self._memory, *children),
            gave_way=gave_way,
            run_seconds=self._host.budget.clock.seconds,
        )
        self._respond(response)
        self._responder.finish(request, response)

    def _next_batch(self) -> list[Request]:
        """A batch arrives message by message. Answered whole, it gets the same replies each run."""
        first, deadline = self._waiting[0], time.monotonic() + _GATHER_S
        while len(self._waiting) < first.wave_size and time.monotonic() < deadline:
            time.sleep(0.002)
        requests = []
        while self._waiting and self._waiting[0].wave == first.wave:
            requests.append(self._waiting.popleft())
        return requests

    def _query(self, request: Request) -> Query:
        def stream(so_far: str) -> None:
            if self._support and (text := self._support.newly_supported(request.text, so_far)):
                self._publish_partial(Partial(**request.identity(), text=text))

        return Query(
            request.text,
            request.seed,
            stream if self._serves else None,
            documents=request.documents,
            draw=request.draw if request.purpose == "quality" else None,
            is_timed=request.purpose == "latency",
            is_scored=not self._serves,
            history=request.history,
            dialog=request.dialog,
            state=request.state,
        )


class PresenceNode(Node):
    """Answers roll calls. Its executor stays free, so an answer does not say that the arms move."""

    def __init__(
        self, process: Process, *, responder: Responder, arms: list[AssistantNode]
    ) -> None:
        super().__init__(f"robot_{responder.name}")
        self._responder = responder
        self._arms = arms
        self._answer = wire.publisher(self, topics.PRESENCE, wire.LIVE)
        run = None if process.manifest.kind == "robot" else process.manifest.run
        wire.subscribe(self, topics.ROLL_CALL, RollCall, run, self._on_roll_call, qos=wire.LIVE)

    def _on_roll_call(self, call: RollCall) -> None:
        if cause := call.refused.get(self._responder.boot):
            raise InputError(f"{cause} Give it the run's config and files.")
        if self._responder.name in call.robots:
            looks = sum(arm.inactive.looks for arm in self._arms)
            self._answer(self._responder.presence(call.run, looks))


def run(process: Process) -> None:
    manifest = process.manifest
    host: ArmHost | Replay
    if manifest.replay_of:
        source = RunFolder(manifest.replay_of)
        host = Replay(source, Schedule.of(source).requests())
    else:
        host = ArmHost(process.settings, manifest.arms, process.folder.library())
        host.budget.carry_over(*spent(process.folder))
    responder = Responder(manifest)
    nodes = [
        AssistantNode(process, host=host, responder=responder, arm=a) for a in manifest.local_arms
    ]
    try:
        for node in nodes:
            process.add(node)
            # No benchmark on another machine controls this one's memory.
            if (
                manifest.kind == "robot"
                and node.trigger_configure() == TransitionCallbackReturn.SUCCESS
            ):
                node.trigger_activate()
        if manifest.kind != "session":
            process.add(PresenceNode(process, responder=responder, arms=nodes))
        process.spin()
    finally:
        for node in nodes:
            node.inactive.set()
