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
    kind: Literal["evaluation", "session"] = "evaluation"
    started: datetime
    config: Settings
    arms: dict[str, ArmPlan]
    # The folder whose replies are given again, with no model.
    replay_of: Path | None = None
    metrics: tuple[str, ...] = ()
    # Items whose question also stands in the training data.
    leaked: dict[str, Literal["exact", "near"]] = Field(default_factory=dict)
    hashes: dict[str, str]
    versions: dict[str, str]
    hardware: dict[str, str | int | None]

    @property
    def uses_gpu(self) -> bool:
        local = (plan.model for plan in self.arms.values() if isinstance(plan.model, LocalPlan))
        return not self.replay_of and any(model.engine.device == "cuda" for model in local)
