"""What a bridge needs of each kind of robot."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple, Protocol

from robot_eval.commands.site.entities import Place
from robot_eval.core.answers import Frozen
from robot_eval.core.bridge_settings import Work
from robot_eval.core.dispatch import Stage
from robot_eval.core.fleet_state import RobotState


class Visit(Frozen):
    place: Place
    work: Work | None = None


class Task(Frozen):
    """One robot's share of a command. A task with visits is a job."""

    # 32 hexadecimal digits.
    id: str
    action: str
    visits: tuple[Visit, ...] = ()
    speed_mps: float | None = None
    emergency: bool = False


class CommandProgress(NamedTuple):
    stage: Stage
    # Completes a sentence that starts with the robot's name.
    reason: str = ""


SENT, ACCEPTED, DONE = CommandProgress("sent"), CommandProgress("accepted"), CommandProgress("done")
# A stop has taken the job from the robot, so a resume must give it again.
INTERRUPTED = CommandProgress("sent", "was interrupted")


class Driver(Protocol):
    """No method waits for the robot."""

    def state(self) -> RobotState: ...

    def has_job(self) -> bool:
        """Whether the robot may hold a job, from anybody, that a new one must first cancel."""

    def holds(self, job: Task) -> bool:
        """Whether some of this very job is left for the robot to do."""

    def send(self, task: Task) -> None:
        """Called many times a second while a task is due, so a repeat must do no harm."""

    def progress(self, task: Task) -> CommandProgress:
        """A resume or a speed limit that cannot be carried out has failed before it is sent."""


class Fleet(Protocol):
    """A driver for each of a site's robots, and what they share."""

    @property
    def drivers(self) -> Mapping[str, Driver]: ...

    @property
    def ignored(self) -> Counter[str]: ...

    @property
    def fault(self) -> str | None:
        """Why no robot can be reached."""

    def tick(self) -> None:
        """Brings the drivers up to date."""
