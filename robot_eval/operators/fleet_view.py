"""What the session knows of its robots, and what an operator must hear of that before a yes."""

from collections.abc import Callable, Sequence

from pydantic import ValidationError

from robot_eval.bridges.abilities import is_job
from robot_eval.bridges.selection import abilities_of
from robot_eval.commands.robot_status import condition, name_of, some_of
from robot_eval.commands.site.site import Site
from robot_eval.commands.targets import robots_in
from robot_eval.core.answers import Command
from robot_eval.core.dispatch import FleetReport
from robot_eval.core.fleet_state import RobotState
from robot_eval.core.settings import Settings
from robot_eval.operators.live_state import LiveState
from robot_eval.operators.tracker import CommandTracker, StatusPublisher


class FleetView:
    def __init__(
        self, site: Site, settings: Settings, publisher: StatusPublisher, clock: Callable[[], float]
    ) -> None:
        self.state = LiveState(site, clock)
        self.tracker = CommandTracker(site, publisher, clock, has_bridge=bool(settings.bridge))
        self._site = site
        self._abilities = abilities_of(settings, site) if settings.bridge else None

    def hear_state(self, text: str) -> None:
        self.state.hear(text)
        if state := self.state.current():
            self.tracker.observe(state)

    def hear_report(self, text: str) -> None:
        try:
            self.tracker.hear(FleetReport.model_validate_json(text))
        except ValidationError:
            self.state.ignored["malformed reports"] += 1

    def refusal(self, commands: Sequence[Command]) -> str | None:
        """Why the bridge could not carry out one of them."""
        refusals = map(self._abilities.refusal, commands) if self._abilities else ()
        return next(filter(None, refusals), None)

    def warning(self, commands: Sequence[Command]) -> str:
        """Names the robots that may not do as they are told, or that lose a job by it."""
        state = self.state.current()
        if state is None:
            is_expected = commands and (self._abilities or self.state.was_ever_heard)
            return "Warning: no robot is reporting its state." if is_expected else ""
        by_robot: dict[str, list[Command]] = {}
        for command in commands:
            for robot in robots_in(command, self._site, state):
                by_robot.setdefault(robot, []).append(command)
        by_concern: dict[str, list[str]] = {}
        for robot, its_commands in by_robot.items():
            if concern := self._concern(state.robot(robot), its_commands):
                by_concern.setdefault(concern, []).append(name_of(robot, self._site))
        sentences = " ".join(
            f"{some_of(robots)} {'are' if len(robots) > 1 else 'is'} {concern}."
            for concern, robots in by_concern.items()
        )
        return sentences and f"Warning: {sentences}"

    def _concern(self, robot: RobotState | None, commands: Sequence[Command]) -> str | None:
        if robot is None:
            return "not reporting"
        actions = {command["action"] for command in commands}
        if robot.state in ("offline", "error"):
            return condition(robot)
        # Only of our own bridges is it known what they do then.
        gets_job = self._abilities and any(map(is_job, commands))
        if robot.state == "stopped" and "resume" not in actions:
            return condition(robot) + (", and will wait for a resume" if gets_job else "")
        if robot.state == "working" and gets_job and "cancel" not in actions:
            return "working, and will drop the current job"
        return None
