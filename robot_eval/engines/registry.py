"""What an engine's module provides. `EngineName` registers it: NAME is `NAME_engine.py`."""

from collections.abc import Collection, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Protocol, cast

from robot_eval.core.arm_settings import Device, EngineName, EngineSettings, Precision
from robot_eval.core.plans import EngineChoice
from robot_eval.engines.interface import Engine
from robot_eval.engines.store import Store

Adapters = Collection[Path | None]


class EngineModule(Protocol):
    # Raise it with any change that alters a reply, so that nothing older is reused.
    REVISION: int
    PRECISIONS: Mapping[Device, Collection[Precision]]
    # Whether it heeds the settings of these names.
    REUSES_PREFIXES: bool
    LOOKS_AHEAD: bool

    def default_precisions(self, device: Device) -> Sequence[Precision]:
        """Those that `auto` tries, in order."""

    def obstacle(self, choice: EngineChoice, model: Path, adapters: Adapters) -> str | None:
        """Why it cannot run this, as far as can be told without trying."""

    def weight_bytes(self, choice: EngineChoice, model: Path, adapters: Adapters) -> int:
        """The memory that the weights take with all these adapters loaded."""

    def prepare(self, choice: EngineChoice, model: Path, adapter: Path | None, store: Store) -> str:
        """Does the slow work that can be kept, and gives a hash of what it made."""

    def open_engine(
        self, choice: EngineChoice, settings: EngineSettings, model: Path, store: Store
    ) -> Engine: ...


def engine_module(name: EngineName) -> EngineModule:
    """Imported on first use, since torch takes seconds."""
    return cast(EngineModule, import_module(f"robot_eval.engines.{name}_engine"))
