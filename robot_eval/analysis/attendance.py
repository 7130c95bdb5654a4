"""Which robots took part in a run, and which messages it ignored."""

from collections import Counter
from collections.abc import Iterator

from robot_eval.core.answers import Frozen
from robot_eval.core.records import Presence, RollCall
from robot_eval.storage.manifest import Manifest


class RobotSummary(Frozen):
    rows: int
    # What ran each arm there. Both are empty for a robot that never joined.
    arms: dict[str, str]
    hardware: dict[str, str | int | None]


class Attendance:
    def __init__(self, manifest: Manifest) -> None:
        self.rows: Counter[str] = Counter()
        self.ignored: Counter[str] = Counter()
        self._manifest = manifest
        self._boots: dict[str, Presence] = {}
        self._refused: dict[str, str] = {}

    def hear(self, record: Presence | RollCall) -> None:
        if isinstance(record, RollCall):
            self._refused |= record.refused
        else:
            self._boots.setdefault(record.boot, record)

    def robots(self) -> dict[str, RobotSummary]:
        admitted = {p.robot: p for boot, p in self._boots.items() if boot not in self._refused}
        return {
            name: RobotSummary(
                rows=self.rows[name],
                arms=admitted[name].arms if name in admitted else {},
                hardware=admitted[name].hardware if name in admitted else {},
            )
            for name in self._manifest.robots
        }

    def warnings(self) -> Iterator[str]:
        yield from dict.fromkeys(self._refused.values())
        heard = {presence.robot for presence in self._boots.values()}
        if self._manifest.config.fleet.robots:
            yield from (
                f"{name} never joined." for name in self._manifest.robots if name not in heard
            )
        if len(self.rows) > 1 and self._manifest.config.fleet.mode == "share":
            shares = ", ".join(f"{name} {count}" for name, count in sorted(self.rows.items()))
            yield f"Robots shared the rows ({shares}). Each arm's speed is its slowest robot's."
        if self.ignored:
            counts = ", ".join(f"{count} {kind}" for kind, count in sorted(self.ignored.items()))
            yield f"Messages that were ignored: {counts}."
