"""What a kind of arm must be able to do."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

import psutil

from robot_eval.core.arm_settings import ArmSettings
from robot_eval.core.errors import InputError
from robot_eval.core.plans import ModelPlan
from robot_eval.core.settings import Settings
from robot_eval.engines.model import Model
from robot_eval.engines.store import Store

PlanT = TypeVar("PlanT")


class Planned(NamedTuple):
    model: ModelPlan
    description: str
    # What decides the replies on any hardware, and what else decides them here. Both are hashed.
    weights: object
    runner: object = None
    notes: tuple[str, ...] = ()


class Kind(ABC, Generic[PlanT]):
    """One object serves all of a process's arms of its kind, and holds what they share."""

    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings = settings
        self.store = store

    @abstractmethod
    def plan(self, name: str, arm: ArmSettings) -> Planned:
        """Downloads what is missing, and refuses an arm that could not run."""

    def prepare(self, plans: Mapping[str, PlanT]) -> Mapping[str, Planned]:
        """The slow work that can be done before the graph starts. Gives any plans anew."""
        return {}

    @abstractmethod
    def open(self, plan: PlanT, arm: ArmSettings) -> Model: ...

    def close(self, model: Model) -> None:
        model.close()

    @property
    def processes(self) -> Sequence[psutil.Process]:
        """The child processes whose memory counts as the arms'."""
        return ()


def check_room(arm: ArmSettings, context_tokens: int) -> None:
    if (arm.max_tokens or 0) >= context_tokens:
        raise InputError(
            f"max_tokens leaves no room for a prompt in a context of {context_tokens}. "
            f"Lower it, or raise {arm.context_setting}."
        )
