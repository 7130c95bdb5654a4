"""One robot's tasks: what is sent when, what is sent again, and when to give up.

A stop or a cancel is sent until the robot acknowledges it. Motion is sent only for a few seconds,
and is taken back if it may have arrived unseen.
"""

import math
import uuid
from collections.abc import Callable

from pydantic import BaseModel, Field

from robot_eval.bridges.driver import ACCEPTED, INTERRUPTED, SENT, CommandProgress, Driver, Task
from robot_eval.core.dispatch import FINAL_STAGES

MOTION_WITHIN_S = 5.0
HALT_LATE_AFTER_S = 1.5
LOST_AFTER_S = 30.0
_KEPT_ITS_JOB = CommandProgress("failed", "did not give up its last job in time")


class Assignment(BaseModel):
    task: Task
    order: str
    progress: CommandProgress = SENT
    # When the robot last gave, or was first asked for, a sign of it.
    since: float = Field(0.0, exclude=True)
    # When its turn came.
    due_at: float = Field(0.0, exclude=True)
    was_sent: bool = False
    may_send: bool = True
    # It waits for a resume.
    is_held: bool = False

    @property
    def is_open(self) -> bool:
        return self.progress.stage not in FINAL_STAGES

    def fall_due(self, now: float) -> None:
        self.since = self.due_at = now
        self.is_held = False


class Standing(BaseModel):
    """What must still hold for a robot after a restart of the bridge."""

    is_stopped: bool = False
    must_cancel: bool = False
    speed_mps: float | None = None


class Controller:
    def __init__(self, driver: Driver, clock: Callable[[], float]) -> None:
        self.driver = driver
        self._clock = clock
        self._stop, self._cancel = _Halt(driver, clock), _Halt(driver, clock)
        self._resume: Assignment | None = None
        self._jobs: list[Assignment] = []
        self._speed_mps: float | None = None
        self._should_stand = False

    def is_free(self) -> bool:
        is_engaged = self._jobs or self._stop.task or self._cancel.task
        return not is_engaged and self.driver.state().state == "idle"

    def add(self, task: Task, order: str) -> Assignment:
        new = Assignment(task=task, order=order)
        new.fall_due(self._clock())
        if task.action == "stop":
            self._stop.send(task, new)
            self._end_resume(CommandProgress("failed", "was stopped again"))
        elif task.action == "cancel":
            self._drop_jobs("had the job cancelled")
            self._cancel.send(task, new)
        elif task.action == "set_speed":
            self._add_limit(new)
        elif hindrance := self._hindrance(task):
            new.progress = CommandProgress("failed", hindrance)
        elif task.action == "resume":
            new.was_sent = bool(self._resume and self._resume.was_sent)
            self._end_resume(CommandProgress("failed", "was sent another resume"))
            self._resume = new
        else:
            self._add_job(new)
        return new

    def tick(self) -> None:
        self._note_stop()
        self._stop.tick()
        self._cancel.tick()
        if self._resume:
            self._follow_resume(self._resume)
        while self._jobs and not self._follow_job(self._jobs[0]):
            self._next_job()

    def standing(self) -> Standing:
        self._note_stop()
        return Standing(
            is_stopped=self._should_stand,
            must_cancel=bool(self._cancel.task),
            speed_mps=self._speed_mps,
        )

    def restore(self, standing: Standing, unfinished: list[Assignment]) -> None:
        """Follows the job that the robot may have, and sends no motion from before the restart."""
        for old in unfinished:
            old.since = self._clock()
            if halt := {"stop": self._stop, "cancel": self._cancel}.get(old.task.action):
                halt.send(old.task, old)
            elif old.task.visits and not self._jobs and not old.is_held:
                old.was_sent, old.may_send = True, False
                self._jobs.append(old)
            else:
                old.progress = CommandProgress("lost", "had not taken it when the bridge restarted")
        if standing.is_stopped and not self._stop.task:
            self._stop.send(new_task("stop"))
        if standing.must_cancel and not self._cancel.task:
            self._cancel.send(new_task("cancel"))
        if standing.speed_mps:
            self._speed_mps = standing.speed_mps
            self.driver.send(new_task("set_speed", speed_mps=standing.speed_mps))

    def _hindrance(self, task: Task) -> str | None:
        robot = self.driver.state()
        cause = f" ({robot.detail})" if robot.detail else ""
        if robot.state == "offline":
            return f"is offline{cause}"
        return f"is in error{cause}" if robot.state == "error" and task.visits else None

    def _is_stopped(self) -> bool:
        return bool(self._stop.task) or self.driver.state().state == "stopped"

    def _note_stop(self) -> None:
        """An absence, an error, or a resume or cancel that is still open, ends no stop."""
        if self._is_stopped():
            self._should_stand = True
        elif self._should_stand and not (self._resume or self._cancel.task):
            self._should_stand = self.driver.state().state in ("offline", "error")

    def _add_limit(self, limit: Assignment) -> None:
        """It waits its turn, unless it only slows the robot: "go to the gate at 0.3 m/s"."""
        ahead = [job.task for job in self._jobs if job.order == limit.order]
        is_faster = (limit.task.speed_mps or math.inf) > (self._speed_mps or math.inf)
        if ahead and (is_faster or any(task.speed_mps for task in ahead)):
            self._add_job(limit)
        else:
            self._apply_limit(limit)

    def _apply_limit(self, limit: Assignment) -> None:
        limit.progress = self.driver.progress(limit.task)
        if limit.progress.stage == "done":
            self._speed_mps = limit.task.speed_mps
            self.driver.send(limit.task)

    def _add_job(self, job: Assignment) -> None:
        if self._jobs and self._jobs[0].order != job.order:
            self._drop_jobs("was given a newer order")
        if self._jobs:
            job.progress = ACCEPTED
        elif self.driver.has_job() and not self._cancel.task:
            self._cancel.send(new_task("cancel"))
        self._jobs.append(job)

    def _drop_jobs(self, reason: str) -> None:
        for job in self._jobs:
            job.progress = CommandProgress("failed", reason)
        self._jobs.clear()

    def _next_job(self) -> None:
        ended = self._jobs.pop(0)
        if ended.progress.stage != "done":
            self._drop_jobs("did not finish the step before")
        elif self._jobs:
            self._jobs[0].fall_due(self._clock())

    def _follow_resume(self, resume: Assignment) -> None:
        if self._cancel.is_under_way():
            resume.since = self._clock()
            if resume.since - resume.due_at > LOST_AFTER_S:
                self._give_up_resume(resume, _KEPT_ITS_JOB)
        elif self._clock() - resume.since > MOTION_WITHIN_S:
            self._give_up_resume(resume, CommandProgress("lost", "did not acknowledge it"))
        elif (progress := self.driver.progress(resume.task)).stage == "failed":
            self._give_up_resume(resume, progress)
        elif not self._cancel.task:
            self._stop.end(CommandProgress("failed", "was resumed before it acknowledged"))
            self.driver.send(resume.task)
            resume.was_sent = True
            if (progress := self.driver.progress(resume.task)).stage == "done":
                self._end_resume(progress)

    def _give_up_resume(self, resume: Assignment, progress: CommandProgress) -> None:
        # It may have taken effect all the same.
        if resume.was_sent and self._should_stand:
            self._stop.send(new_task("stop"))
        self._end_resume(progress)

    def _end_resume(self, progress: CommandProgress) -> None:
        if self._resume:
            self._resume.progress, self._resume = progress, None
        if progress.stage == "done":
            self._should_stand = False
            if self._jobs and self._jobs[0].is_held:
                self._jobs[0].fall_due(self._clock())

    def _follow_job(self, job: Assignment) -> bool:
        """False once the job has ended."""
        if job.task.action == "set_speed":
            self._apply_limit(job)
        elif job.was_sent:
            self._follow_sent(job)
        else:
            self._send_when_due(job)
        return job.is_open

    def _send_when_due(self, job: Assignment) -> None:
        is_waiting = self._cancel.task or self._resume
        if self._is_stopped() or (job.is_held and is_waiting):
            job.is_held, job.progress = True, CommandProgress("accepted", "waits for a resume")
        elif job.is_held:
            job.progress = CommandProgress(
                "failed", self._hindrance(job.task) or "was resumed elsewhere"
            )
        elif self._cancel.is_under_way():
            job.since = self._clock()
            if job.since - job.due_at > LOST_AFTER_S:
                job.progress = _KEPT_ITS_JOB
        elif self._clock() - job.since > MOTION_WITHIN_S:
            job.progress = _KEPT_ITS_JOB
        elif not is_waiting:
            job.was_sent, job.may_send, job.progress = True, True, SENT
            self.driver.send(job.task)
            self._follow_sent(job)

    def _follow_sent(self, job: Assignment) -> None:
        progress, waited_s = self.driver.progress(job.task), self._clock() - job.since
        was_accepted = job.progress.stage == "accepted"
        if progress.stage in FINAL_STAGES:
            job.progress = progress
            # Left alone, a robot may go on with what remains of a failed job.
            if progress.stage == "failed" and self.driver.holds(job.task):
                self._cancel.send(new_task("cancel"))
        elif progress == INTERRUPTED:
            job.was_sent, job.is_held = False, self._is_stopped()
        elif was_accepted and self.driver.state().state == "offline":
            if waited_s > LOST_AFTER_S:
                job.progress = CommandProgress("lost", "went offline, and may still carry it out")
        elif progress.stage == "accepted":
            job.progress, job.since = progress, self._clock()
        elif was_accepted and job.may_send:
            job.progress = CommandProgress("lost", "no longer has the job")
        elif waited_s > MOTION_WITHIN_S:
            job.progress = CommandProgress(
                "lost", "did not acknowledge it, so it is being cancelled"
            )
            self._cancel.send(new_task("cancel"))
        elif job.may_send and not self._is_stopped():
            self.driver.send(job.task)


class _Halt:
    """The stops, or the cancels, that a robot has yet to acknowledge. The newest stands for all."""

    def __init__(self, driver: Driver, clock: Callable[[], float]) -> None:
        self.task: Task | None = None
        self._driver = driver
        self._clock = clock
        self._waiting: list[Assignment] = []

    def send(self, task: Task, assignment: Assignment | None = None) -> None:
        self._driver.send(task)
        self.task = task
        self._waiting += [assignment] if assignment else []

    def is_under_way(self) -> bool:
        if self.task is None or self._driver.state().state == "offline":
            return False
        return self._driver.progress(self.task).stage == "accepted"

    def end(self, progress: CommandProgress) -> None:
        for assignment in self._waiting:
            assignment.progress = progress
        self.task, self._waiting = None, []

    def tick(self) -> None:
        if self.task is None:
            return
        progress = self._driver.progress(self.task)
        if progress.stage == "done":
            self.end(progress)
            return
        self._driver.send(self.task)
        is_accepted = progress.stage == "accepted"
        lack = "has not carried it out yet" if is_accepted else "has not acknowledged"
        for one in self._waiting:
            waited_s, reason = self._clock() - one.since, progress.reason or lack
            if waited_s > LOST_AFTER_S:
                one.progress = CommandProgress("lost", f"{reason}, and is still being sent it")
            elif waited_s > HALT_LATE_AFTER_S:
                one.progress = CommandProgress("accepted" if is_accepted else "sent", reason)
            elif is_accepted:
                one.progress = progress
        self._waiting = [one for one in self._waiting if one.is_open]


def new_task(action: str, **fields: object) -> Task:
    return Task.model_validate({"id": uuid.uuid4().hex, "action": action, **fields})
