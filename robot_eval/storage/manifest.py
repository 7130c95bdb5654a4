"""What was run, on what, and with which versions."""

from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import Field

from robot_eval.core.plans import ArmPlan, LocalPlan
from robot_eval.core.records import Record
from robot_eval.core.settings import Settings


class Manifest(Record):
    # A session serves operators. Its folder has a journal and a bag, but no items or results.
    # A robot that joins a fleet has a passing folder, with only what its arms need.
    kind: Literal["evaluation", "session", "robot"] = "evaluation"
    started: datetime
    config: Settings
    arms: dict[str, ArmPlan]
    # The folder whose replies are given again, with no model.
    replay_of: Path | None = None
    metrics: tuple[str, ...] = ()
    # Items whose question also stands in the training data.
    leaked: dict[str, Literal["exact", "near"]] = Field(default_factory=dict)
    # By arm, the items that it is not sent, since they are orders and it may be live.
    withheld: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    hashes: dict[str, str]
    versions: dict[str, str]
    hardware: dict[str, str | int | None]

    @property
    def robots(self) -> tuple[str, ...]:
        """Those that answer. In a replay, this machine answers for them all."""
        fleet = self.config.fleet.robots if self.kind == "evaluation" and not self.replay_of else ()
        return fleet or (self.config.host,)

    @property
    def local_arms(self) -> tuple[str, ...]:
        if self.replay_of:
            return tuple(self.config.placements)
        return self.config.arms if self.config.host in self.robots else ()

    @property
    def scored(self) -> tuple[str, ...]:
        return self.config.metrics or self.metrics

    def plan(self, arm: str) -> ArmPlan:
        """By the name that rows have for the arm."""
        return self.arms[self.config.placements[arm].arm]

    def withheld_from(self, arm: str) -> frozenset[str]:
        """By the name that rows have for the arm."""
        return frozenset(self.withheld.get(self.config.placements[arm].arm, ()))

    def expected_rows(self, items: int) -> int:
        sent = (items - len(self.withheld_from(arm)) for arm in self.config.placements)
        return sum(sent) * self.config.runs

    @property
    def uses_gpu(self) -> bool:
        local = (plan.model for plan in self.arms.values() if isinstance(plan.model, LocalPlan))
        runs_here = bool(self.local_arms) and not self.replay_of
        return runs_here and any(model.engine.device == "cuda" for model in local)
