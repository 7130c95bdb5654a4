"""Items on a fleet state: how the simulated fleet ends, and which robots an answer names."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, product
from pathlib import Path

from robot_eval.bridges.rehearsal import Rehearsal
from robot_eval.commands.quantities import Quantity
from robot_eval.commands.readback import listed
from robot_eval.commands.site.site import Site, load_site
from robot_eval.commands.targets import robots_in
from robot_eval.commands.terms import terms_of
from robot_eval.core.answers import Command, Parse
from robot_eval.core.fleet_state import FleetState, RobotState
from robot_eval.scoring.commands import match, steps
from robot_eval.scoring.score import Score
from robot_eval.scoring.written_parse import at_site
from robot_eval.suite.items import Item

_MOST_CHOICES = 64
_MOST_SHOWN = 3


class Outcomes:
    def __init__(self, site: Path | None) -> None:
        self._site_file = site

    @cached_property
    def site(self) -> Site:
        """Only items with a state need it, and an old run's file may be gone."""
        return load_site(self._site_file)

    def match(self, wanted: Parse, given: Parse, state: FleetState | None) -> Score:
        as_written = match(wanted, given)
        if as_written.value or state is None or not (wanted.commands and given.commands):
            return as_written
        try:
            wanted, given = at_site(wanted, self.site), at_site(given, self.site)
        except ValueError:
            return as_written
        known = [robot for robot in state.robots if robot.id in self.site.entities]
        state = self._rehearsal.located(FleetState(robots=tuple(known)))
        asked, got = self._by_name(wanted, state), self._by_name(given, state)
        named = dict.fromkeys(_named([*asked, *got]))
        starts = [*known, *(RobotState(id=id) for id in named if not state.robot(id))]
        scores = [self._compare(one, got, starts) for one in _choices(asked, got, starts)]
        return max(scores, key=lambda score: score.value or 0)

    def references_for(self, item: Item, reply: str) -> tuple[str, ...]:
        """The item's answers that name the reply's robots, apart from those asked about."""
        given = self._robots_named(reply)
        said = {id for line in (*item.history, item.question) for id in self._robots_named(line)}
        fitting = []
        for answer in item.answers:
            wanted = self._robots_named(answer)
            if self._is_count_of(answer, given):
                fitting.append(answer)
                continue
            if set(wanted) - said != set(given) - said:
                continue
            # A list means the same in any order, which the judge cannot be trusted to see.
            is_list = len(wanted) > 1 and self._is_list_of(answer, given)
            labels = [self.site.entities[id].label for id in given]
            fitting.append(listed(labels) if is_list else answer)
        return tuple(fitting)

    def lists_or_counts(self, reference: str, reply: str) -> bool:
        """Whether the reference is no more than the reply's robots, or their number."""
        given = self._robots_named(reply)
        return self._is_list_of(reference, given) or self._is_count_of(reference, given)

    def _is_list_of(self, reference: str, robots: Sequence[str]) -> bool:
        words = {t.text for t in terms_of(reference, self.site.lexicon) if t.kind != "robot"}
        is_same = set(self._robots_named(reference)) == set(robots)
        return bool(robots) and is_same and words <= {"and", ",", "."}

    def _is_count_of(self, reference: str, robots: Sequence[str]) -> bool:
        said = [t.quantity for t in terms_of(reference, self.site.lexicon) if t.text != "."]
        return bool(robots) and said == [Quantity(len(robots))]

    def _robots_named(self, text: str) -> list[str]:
        """Beside a robot's whole name, a bare number is a count or a value."""
        terms = terms_of(text, self.site.lexicon)
        kind = "robot" if any(term.kind == "robot" for term in terms) else "number"
        return list(dict.fromkeys(t.entity.id for t in terms if t.kind == kind and t.entity))

    @cached_property
    def _rehearsal(self) -> Rehearsal:
        return Rehearsal(self.site)

    def _by_name(self, parse: Parse, state: FleetState) -> list[Command]:
        """A zone, or all, becomes the robots that the state has there."""

        def resolved(command: Command) -> Command:
            if not command.get("target", {}).keys() & {"zone", "all"}:
                return command
            robots = [id for id in robots_in(command, self.site, state) if state.robot(id)]
            return command | {"target": {"robots": robots}}

        return list(map(resolved, parse.commands))

    def _compare(
        self, asked: list[Command], got: list[Command], starts: Sequence[RobotState]
    ) -> Score:
        right, ended = (self._rehearsal.endings(starts, commands) for commands in (asked, got))
        wrong = [
            f"{id} should end {right[id]}, and ends {ended[id]}."
            for id in right
            if right[id] != ended[id]
        ]
        if wrong:
            more = len(wrong) - _MOST_SHOWN
            return Score(0.0, " ".join(wrong[:_MOST_SHOWN]) + f" {more} more differ." * (more > 0))
        # What leaves no trace in the simulation must be the same command.
        if right != self._rehearsal.endings(starts, []):
            asked, got = ([c for c in side if not self._is_simulated(c)] for side in (asked, got))
        label, parse = (Parse(status="ok", commands=tuple(side)) for side in (asked, got))
        if steps(label) != steps(parse):
            return match(label, parse)
        return Score(1.0, "The fleet ends as the label has it.")

    def _is_simulated(self, command: Command) -> bool:
        return command["action"] != "status" and not self._rehearsal.abilities.refusal(command)


def _named(commands: Sequence[Command]) -> list[str]:
    return [id for command in commands for id in command.get("target", {}).get("robots", ())]


def _choices(
    asked: list[Command], got: list[Command], starts: Sequence[RobotState]
) -> Iterator[list[Command]]:
    """Where the label leaves the robot open, every idle one will do."""
    idle = [robot.id for robot in starts if robot.state == "idle" and robot.id in _named(got)]

    def options(command: Command) -> list[Command]:
        chosen = idle if "any" in command.get("target", {}) else []
        return [command, *(command | {"target": {"robots": [id]}} for id in chosen)]

    return map(list, islice(product(*map(options, asked)), _MOST_CHOICES))
