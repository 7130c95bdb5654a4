"""What was run, on what, and with which versions."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from robot_eval.core.records import ModelPlan, Record
from robot_eval.core.settings import Settings


class Manifest(Record):
    # A session serves operators. Its folder has a journal and a bag, but no items or results.
    kind: Literal["evaluation", "session"] = "evaluation"
    started: datetime
    config: Settings
    plan: ModelPlan
    metrics: tuple[str, ...] = ()
    # Items whose question also stands in the training data.
    leaked: dict[str, Literal["exact", "near"]] = Field(default_factory=dict)
    hashes: dict[str, str]
    versions: dict[str, str]
    hardware: dict[str, str | int | None]
