"""Hands batches of requests to robots, and sees that each request is answered or times out."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from robot_eval.core.records import DrawKey, Request, Response
from robot_eval.fleet.roster import Roster, RosterEntry
from robot_eval.fleet.schedule import BATCH_SIZE

# Longer than DDS takes to repeat a lost packet.
_IDLE_S = 5.0


class _Lane:
    """Batches for one robot, or for any."""

    def __init__(self, robots: Sequence[RosterEntry], batches: Iterable[list[Request]]) -> None:
        self.robots = robots
        self._batches: Iterator[list[Request]] = iter(batches)
        self.next: deque[list[Request]] = deque()

    def has_more(self) -> bool:
        if not self.next and (batch := next(self._batches, None)):
            self.next.append(batch)
        return bool(self.next)


class RequestDispatcher:
    def __init__(
        self,
        roster: Roster,
        *,
        send: Callable[[Request], None],
        give_up: Callable[[Request, str], None],
        is_wanted: Callable[[Request], bool],
    ) -> None:
        self._roster = roster
        self._send = send
        self._give_up = give_up
        self._is_wanted = is_wanted
        self._lanes: dict[str | None, _Lane] = {}
        self.resent = 0
        # Robots that answer roll calls and never a request must not keep a batch for ever.
        self._returns: Counter[DrawKey] = Counter()
        self._most_returns = len(roster.robots) + max(3, roster.timeout_s / _IDLE_S)

    def queue(self, robot: str | None, batches: Iterable[list[Request]]) -> None:
        """None stands for any robot."""
        robots = self._roster.robots
        self._lanes[robot] = _Lane([robots[robot]] if robot else list(robots.values()), batches)

    @property
    def open(self) -> int:
        return sum(len(robot.held) for robot in self._roster.robots.values())

    @property
    def is_finished(self) -> bool:
        return not self.open and not any(lane.has_more() for lane in self._lanes.values())

    def takes(self, response: Response, now: float) -> bool:
        """Whether it answers what that robot holds."""
        robot = self._roster.robots.get(response.robot)
        request = robot and robot.held.get(response.key)
        if not robot or not request or request.purpose != response.purpose:
            return False
        del robot.held[response.key], self._returns[response.key]
        robot.moved_at = robot.busy_at = now
        return True

    def forget(self, key: DrawKey) -> None:
        """For a draw that has its row, whoever may still be at work on it."""
        for robot in self._roster.robots.values():
            if key in robot.held and robot.held[key].purpose == "quality":
                del robot.held[key]

    def step(self, now: float, has_room: Callable[[], bool]) -> None:
        for robot in self._roster.robots.values():
            if robot.held:
                self._watch(robot, now)
        for lane in self._lanes.values():
            while has_room() and lane.has_more() and self._serve(lane, now):
                lane.next.popleft()

    def _watch(self, robot: RosterEntry, now: float) -> None:
        robot.is_hung |= now - robot.moved_at > self._roster.timeout_s
        if self._roster.can_work(robot, now):
            # It says that it has nothing, so requests or answers were lost, or it has restarted.
            if robot.heard_at - robot.busy_at > _IDLE_S:
                self.resent += 1
                for batch in self._to_ask_again(robot):
                    self._hand(batch, robot, now)
            return
        shared = self._lanes.get(None)
        is_shared = all(request.purpose == "quality" for request in robot.held.values())
        if shared and is_shared and any(self._roster.can_work(r, now) for r in shared.robots):
            shared.next.extendleft(self._to_ask_again(robot))
        elif cause := self._roster.why_gone(robot, now):
            for batch in _take_from(robot):
                self._abandon(batch, robot, cause)

    def _to_ask_again(self, robot: RosterEntry) -> Iterator[list[Request]]:
        for batch in _take_from(robot):
            self._returns.update(request.key for request in batch)
            if (times := self._returns[batch[0].key]) <= self._most_returns:
                yield batch
            else:
                self._abandon(batch, robot, f"It was sent {times} times, and never answered.")

    def _serve(self, lane: _Lane, now: float) -> bool:
        batch = [request for request in lane.next[0] if self._is_wanted(request)]
        # A lone robot gets its next batch early. In a fleet, that would keep it from an idle one.
        backlog = BATCH_SIZE if len(lane.robots) == 1 else 0
        for robot in lane.robots:
            if self._roster.can_work(robot, now) and len(robot.held) <= backlog:
                if not robot.held:
                    robot.moved_at = now
                self._hand(batch, robot, now)
                return True
        causes = [self._roster.why_gone(robot, now) for robot in lane.robots]
        if all(causes):
            self._abandon(batch, lane.robots[0], " ".join(map(str, causes)))
        return all(causes)

    def _hand(self, batch: list[Request], robot: RosterEntry, now: float) -> None:
        robot.busy_at = now
        address = {"robot": robot.name, "boot": robot.boot, "wave_size": len(batch)}
        for request in batch:
            robot.held[request.key] = request.model_copy(update=address)
            self._send(robot.held[request.key])

    def _abandon(self, batch: list[Request], robot: RosterEntry, cause: str) -> None:
        for request in batch:
            del self._returns[request.key]
            self._give_up(request.model_copy(update={"robot": robot.name}), cause)


def _take_from(robot: RosterEntry) -> list[list[Request]]:
    held, robot.held = robot.held, {}
    return [list(batch) for _, batch in groupby(held.values(), lambda request: request.wave)]
