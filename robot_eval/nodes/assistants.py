"""One lifecycle node per arm, all in one process so that they share weights."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import nullcontext

import psutil
from rclpy.lifecycle import LifecycleNode, State, TransitionCallbackReturn

from robot_eval.assistant.arm import Arm, Query
from robot_eval.assistant.host import ArmHost
from robot_eval.assistant.precedence import Interrupt, right_of_way
from robot_eval.core import topics
from robot_eval.core.records import Partial, Pulse, Request, Response
from robot_eval.devices.host import resident_mb
from robot_eval.nodes import wire
from robot_eval.nodes.process import Process
from robot_eval.runs.folder import RunFolder
from robot_eval.runs.replay import Replay, ReplayedArm

_GATHER_S = 5.0
_PULSE_S = 2.0


class AssistantNode(LifecycleNode):
    """Configure loads the arm, activate lets it answer, and cleanup frees the device."""

    def __init__(self, process: Process, *, host: ArmHost | Replay, arm: str) -> None:
        super().__init__(topics.assistant_node(arm))
        self._process = process
        self._host = host
        self._name = arm
        self._arm: Arm | ReplayedArm | None = None
        self._waiting: deque[Request] = deque()
        self._serves = process.manifest.kind == "session"
        self.inactive = Interrupt(gives_way=not self._serves)
        self.inactive.set()
        self._respond = wire.publisher(self, topics.RESPONSES)
        self._publish_partial = wire.publisher(self, topics.PARTIALS)
        wire.subscribe(self, topics.REQUESTS, Request, process.manifest.run, self._on_request)
        if not self._serves:
            self._looks = 0
            self._publish_pulse = wire.publisher(self, topics.PULSE)
            self.create_timer(min(_PULSE_S, process.settings.timeout_s / 4), self._pulse)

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

    def _free(self) -> None:
        if self._arm:
            self._arm = None
            self._host.close(self._name)

    def _pulse(self) -> None:
        """Only while the worker thread moves, so that a hung engine is still timed out."""
        if self.inactive.looks > self._looks:
            self._looks = self.inactive.looks
            self._publish_pulse(Pulse(run=self._process.manifest.run))

    def _on_request(self, request: Request) -> None:
        if request.arm == self._name and not self.inactive.wait(0):
            self._waiting.append(request)
            self._process.in_background(self._answer_waiting)

    def _answer_waiting(self) -> None:
        if not self._waiting or not self._arm:
            return
        requests = self._next_wave()
        pauses = self.inactive.pauses
        with right_of_way() if self._serves else nullcontext():
            for index, answer in self._arm.answer(list(map(self._query, requests)), self.inactive):
                self._respond(
                    Response(
                        **requests[index].identity(),
                        purpose=requests[index].purpose,
                        answer=answer,
                        memory_mb=resident_mb(psutil.Process()),
                        gave_way=self.inactive.pauses > pauses,
                    )
                )

    def _next_wave(self) -> list[Request]:
        """A wave arrives message by message. Answered whole, it gets the same replies each run."""
        first, deadline = self._waiting[0], time.monotonic() + _GATHER_S
        while len(self._waiting) < first.wave_size and time.monotonic() < deadline:
            time.sleep(0.002)
        requests = []
        while self._waiting and self._waiting[0].wave == first.wave:
            requests.append(self._waiting.popleft())
        return requests

    def _query(self, request: Request) -> Query:
        def stream(text: str) -> None:
            self._publish_partial(Partial(**request.identity(), text=text))

        return Query(
            request.text,
            request.seed,
            stream if self._serves else None,
            documents=request.documents,
            draw=request.draw if request.purpose == "quality" else None,
        )


def run(process: Process) -> None:
    manifest = process.manifest
    host: ArmHost | Replay
    if manifest.replay_of:
        host = Replay(RunFolder(manifest.replay_of))
    else:
        host = ArmHost(process.settings, manifest.arms, process.folder.library())
    nodes = [AssistantNode(process, host=host, arm=arm) for arm in process.settings.arms]
    for node in nodes:
        process.add(node)
    try:
        process.spin()
    finally:
        for node in nodes:
            node.inactive.set()
