"""What was run, on what, and with which versions."""

from datetime import datetime
from typing import Literal

from robot_eval.core.records import ModelPlan, Record
from robot_eval.core.settings import Settings


class Manifest(Record):
    started: datetime
    config: Settings
    plan: ModelPlan
    metrics: tuple[str, ...]
    # Items whose question also stands in the training data.
    leaked: dict[str, Literal["exact", "near"]]
    hashes: dict[str, str]
    versions: dict[str, str]
    hardware: dict[str, str | int | None]
