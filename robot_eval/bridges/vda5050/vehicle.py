"""One vehicle: tasks as orders and instant actions, and its state as ours."""

import math
import uuid
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from robot_eval.bridges.driver import ACCEPTED, DONE, SENT, CommandProgress, Task
from robot_eval.bridges.floor import Floor
from robot_eval.bridges.vda5050 import messages
from robot_eval.bridges.vda5050.messages import Connection, Json, State
from robot_eval.commands.site.site import Site
from robot_eval.core.bridge_settings import VehicleAction, Work
from robot_eval.core.fleet_state import Activity, RobotState, one_line

_RESEND_S = 1.0
_ASK_AGAIN_S = 10.0
# The standard asks for a state at least every 30 s.
_SILENT_AFTER_S = 40.0
_POSITION_HOLDS_S = 3.0
_REORDERED_WITHIN_S = 2.0
_UNDER_CONTROL = ("AUTOMATIC", "SEMIAUTOMATIC")


@dataclass
class _Request:
    """One kind of message for one task, however often it was sent."""

    task: str
    first_at: float
    last_at: float = -math.inf
    action_ids: list[str] = field(default_factory=list)
    # Vehicles list an instant action only for a while, so what they said of it is kept here.
    status: str | None = None
    fault: str = ""


class Vehicle:
    def __init__(
        self,
        robot: str,
        site: Site,
        actions: Mapping[Work, VehicleAction],
        publish: Callable[[str, Json], None],
        clock: Callable[[], float],
    ) -> None:
        self.version = messages.FIRST_VERSION
        self.last: State | None = None
        self._robot = robot
        self._floor = Floor(site)
        self._actions = actions
        self._publish = publish
        self._clock = clock
        self._max_speed = site.limits.max_speed_mps
        self._heard_at = -math.inf
        self._absence: str | None = "no report yet"
        self._requests: dict[str, _Request] = {}
        self._where: Mapping[str, object] = {}
        # An order that was sent, and that no state has shown yet.
        self._unseen_order: str | None = None
        # Whether it is paused, for a vehicle that leaves that optional field out.
        self._took_pause = False
        # The task for which it must stay paused. Some vehicles drop a pause along with their order.
        self._pause_for: str | None = None
        self._is_cancelling = False

    def hear_connection(self, connection: Connection) -> None:
        self.version = connection.version
        if connection.connection_state == "ONLINE":
            self.ask_for_state()
        else:
            is_orderly = connection.connection_state == "OFFLINE"
            self.lose("disconnected" if is_orderly else "connection broken")

    def is_overtaken(self, state: State) -> bool:
        """Much later, an earlier timestamp means that the vehicle's clock has stepped back."""
        is_recent = self._clock() - self._heard_at < _REORDERED_WITHIN_S
        return bool(is_recent and self.last and state.timestamp < self.last.timestamp)

    def hear_state(self, state: State) -> None:
        was_paused = self.last is not None and self._is_paused(self.last)
        self.last, self.version = state, state.version
        self._heard_at, self._absence = self._clock(), None
        position = state.position
        self._where = self._floor.locate(position.x, position.y) if position else {}
        unseen = self._unseen_order
        if unseen and (unseen == state.order_id or state.error_about(unseen)):
            self._unseen_order = None
        self._note_answers(state)
        # Somebody has resumed it on the vehicle.
        if was_paused and not self._is_paused(state) and not self._is_cancelling:
            self._pause_for = None

    def lose(self, cause: str) -> None:
        self._absence = cause

    def doubt(self, cause: str) -> None:
        """Explains an absence, and does not make one."""
        self._absence = self._absence and cause

    def ask_for_state(self) -> None:
        self._requests.pop("stateRequest", None)

    def tick(self) -> None:
        if self._current() is None:
            self._request("stateRequest", "", every_s=_ASK_AGAIN_S)

    def state(self) -> RobotState:
        activity, detail = self._activity()
        fields = {"id": self._robot, "state": activity, "detail": detail}
        if self.last is None:
            return RobotState.model_validate(fields)
        has_left = self.last.driving and self._clock() - self._heard_at > _POSITION_HOLDS_S
        battery = min(1.0, max(0.0, round(self.last.battery_state.battery_charge / 100, 4)))
        where = {} if has_left else self._where
        return RobotState.model_validate({**fields, "battery": battery, **where})

    def has_job(self) -> bool:
        return bool(self._unseen_order or (self.last and self._has_order(self.last)))

    def holds(self, job: Task) -> bool:
        return bool(self.last and self.last.order_id == job.id and self._has_order(self.last))

    def send(self, task: Task) -> None:
        if task.action == "stop":
            self._pause_for = task.id
            if self.progress(task).stage != "accepted":
                self._request("startPause", task.id)
        elif task.action == "resume":
            self._pause_for = None
            self._request("stopPause", task.id)
        elif task.action == "cancel":
            self._send_cancel(task)
        elif task.speed_mps:
            self._max_speed = task.speed_mps
        elif state := self._current():
            self._send_job(task, state)

    def progress(self, task: Task) -> CommandProgress:
        if task.speed_mps:
            keeps_speed = "keeps its speed until its next order" * self.has_job()
            return CommandProgress("done", keeps_speed)
        if (state := self._current()) is None:
            return SENT
        if task.action == "stop":
            return self._stop_progress(task, state)
        if task.action == "resume":
            return self._resume_progress(task, state)
        if task.action == "cancel":
            return self._cancel_progress(task, state)
        return self._job_progress(task, state)

    def _note_answers(self, state: State) -> None:
        finished = []
        for kind, request in self._requests.items():
            status = request.status
            _note_answer(request, state)
            if status != request.status == "FINISHED":
                finished.append(kind)
                if kind in ("startPause", "stopPause"):
                    self._took_pause = kind == "startPause"
        if self._pause_for and "cancelOrder" in finished:
            # What it answered to an earlier pause may not hold any more.
            self._took_pause = False
            self._requests.pop("startPause", None)

    def _current(self) -> State | None:
        is_silent = self._clock() - self._heard_at > _SILENT_AFTER_S
        return None if self._absence or is_silent else self.last

    def _activity(self) -> tuple[Activity, str | None]:
        if (state := self._current()) is None:
            return "offline", self._absence or f"silent for over {_SILENT_AFTER_S:g} s"
        if state.fatal_error:
            return "error", str(state.fatal_error)
        if state.safety_state.e_stop != "NONE":
            return "stopped", "emergency stop on the vehicle"
        if self._is_paused(state):
            return "stopped", None
        if state.operating_mode not in _UNDER_CONTROL:
            return "error", f"in {state.operating_mode.lower()} mode"
        if self._has_order(state) or state.driving:
            return "working", None
        return "charging" if state.battery_state.charging else "idle", None

    def _is_paused(self, state: State) -> bool:
        return self._took_pause if state.paused is None else state.paused

    def _has_order(self, state: State) -> bool:
        ours = {name for request in self._requests.values() for name in request.action_ids}
        running = (one for one in state.action_states if not one.has_ended)
        return bool(state.node_states) or any(one.action_id not in ours for one in running)

    def _send_cancel(self, task: Task) -> None:
        state, self._is_cancelling = self._current(), True
        if self.last and self._is_paused(self.last):
            self._pause_for = self._pause_for or task.id
        if state is None or not self._is_cancelled(task, state):
            if self.progress(task).stage != "accepted":
                self._request("cancelOrder", task.id)
        elif self._pause_for:
            self._request("startPause", self._pause_for)
        elif state.battery_state.charging:
            self._request("stopCharging", task.id)

    def _send_job(self, job: Task, state: State) -> None:
        if self._obstacle(state):
            return
        if state.battery_state.charging:
            self._request("stopCharging", job.id)
        elif self._is_due("order", job.id, _RESEND_S):
            # The same ids each time, by which the vehicle knows a repeat.
            self._publish("order", messages.order(job, state, self._actions, self._max_speed))
            self._unseen_order = job.id

    def _obstacle(self, state: State) -> str | None:
        is_guided = state.agv_position is None and state.last_node_id
        return None if state.position or is_guided else "does not know where it is"

    def _stop_progress(self, task: Task, state: State) -> CommandProgress:
        request = self._request_for("startPause", task)
        if request and self._is_answered(request) and self._is_paused(state):
            return ACCEPTED if state.driving else DONE
        if request and request.status == "FAILED":
            return CommandProgress("sent", _refused(request))
        return SENT

    def _resume_progress(self, task: Task, state: State) -> CommandProgress:
        if state.safety_state.e_stop != "NONE":
            return CommandProgress(
                "failed", "has an emergency stop that must be released on the vehicle"
            )
        request = self._request_for("stopPause", task)
        if not request or not self._is_answered(request):
            return SENT
        if not self._is_paused(state):
            return DONE
        return CommandProgress("failed", _refused(request)) if request.status == "FAILED" else SENT

    def _is_cancelled(self, task: Task, state: State) -> bool:
        request = self._request_for("cancelOrder", task)
        return bool(request and self._is_answered(request) and not self._has_order(state))

    def _cancel_progress(self, task: Task, state: State) -> CommandProgress:
        if not self._is_cancelled(task, state):
            request = self._request_for("cancelOrder", task)
            return ACCEPTED if request and request.status not in (None, "FAILED") else SENT
        self._unseen_order = None
        is_done = self._is_paused(state) if self._pause_for else not state.battery_state.charging
        self._is_cancelling = not is_done
        return DONE if is_done else ACCEPTED

    def _job_progress(self, job: Task, state: State) -> CommandProgress:
        if state.order_id != job.id:
            if error := state.error_about(job.id):
                return CommandProgress("failed", f"rejected it ({one_line(str(error))})")
            obstacle = self._unseen_order != job.id and self._obstacle(state)
            return CommandProgress("failed", obstacle) if obstacle else SENT
        actions = [action for name in messages.action_ids(job) if (action := state.action(name))]
        for action in actions:
            if action.action_status == "FAILED":
                cause = state.error_about(action.action_id) or action.result_description
                return CommandProgress(
                    "failed", f"could not do it ({one_line(str(cause or 'no cause'))})"
                )
        if state.fatal_error:
            return CommandProgress("failed", f"is in error ({one_line(str(state.fatal_error))})")
        if state.node_states or not all(action.has_ended for action in actions):
            return ACCEPTED
        if state.last_node_id != job.visits[-1].place.id:
            return CommandProgress("failed", "gave the job up before it arrived")
        return DONE

    def _request(self, action_type: str, task: str, every_s: float = _RESEND_S) -> None:
        if self._is_due(action_type, task, every_s):
            action_id, request = str(uuid.uuid4()), self._requests[action_type]
            request.action_ids = [*request.action_ids[-9:], action_id]
            action = messages.instant_action(action_type, action_id, self.version)
            self._publish("instantActions", action)

    def _is_due(self, kind: str, task: str, every_s: float) -> bool:
        now = self._clock()
        if kind not in self._requests or self._requests[kind].task != task:
            self._requests[kind] = _Request(task, now)
        is_due = now - self._requests[kind].last_at >= every_s
        if is_due:
            self._requests[kind].last_at = now
        return is_due

    def _request_for(self, kind: str, task: Task) -> _Request | None:
        request = self._requests.get(kind)
        return request if request and request.task == task.id else None

    def _is_answered(self, request: _Request) -> bool:
        """A state that was already on its way says nothing of the request."""
        return request.status is not None or self._heard_at > request.first_at + _RESEND_S


def _note_answer(request: _Request, state: State) -> None:
    for action_id in request.action_ids:
        if action := state.action(action_id):
            request.status, request.fault = action.action_status, action.result_description or ""
        if error := state.error_about(action_id):
            request.status, request.fault = "FAILED", str(error)


def _refused(request: _Request) -> str:
    return f"refused it ({one_line(request.fault or 'no cause')})"
