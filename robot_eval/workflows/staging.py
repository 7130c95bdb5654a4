"""Everything before the graph starts: checks, downloads, exports and the run folder."""

import platform
import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from importlib.metadata import PackageNotFoundError, version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from robot_eval import __version__
from robot_eval.assistant.judge import prepare_judge
from robot_eval.assistant.plan import export_models, plan_models
from robot_eval.commands.site import load_site
from robot_eval.core.errors import InputError
from robot_eval.core.hashes import hash_of, hash_of_files
from robot_eval.core.records import ModelPlan
from robot_eval.core.settings import Settings
from robot_eval.devices.host import describe_hardware
from robot_eval.engines.store import Store, hash_of_model
from robot_eval.knowledge.documents import load_passages
from robot_eval.knowledge.phrasebook import load_phrasebook
from robot_eval.runs.folder import RunFolder
from robot_eval.runs.manifest import Manifest
from robot_eval.scoring.scorer import METRICS, prepare_scorer, scorer_hash
from robot_eval.suite.exchanges import load_exchanges, training_files
from robot_eval.suite.leakage import leaked_items
from robot_eval.suite.loading import load_suite
from robot_eval.workflows.graph import Graph

_LIBRARIES = ("rclpy", "onnxruntime", "onnxruntime-gpu", "torch", "transformers", "peft", "rosbags")


class Staging:
    """A folder that is about to be created, and what its manifest will say."""

    def __init__(self, settings: Settings, default_parent: str) -> None:
        self._settings = settings
        self._started = datetime.now().astimezone()
        self._run = f"{self._started:%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"
        self.folder = RunFolder((settings.out or Path(default_parent) / self._run).absolute())
        self.folder.check_free()
        require_ros()
        load_site(settings.site)
        passages = [*load_passages(settings.documents), *load_phrasebook(settings.phrasebook)]
        self.store = Store(settings.cache)
        self.hashes = {
            "documents": hash_of([str(passage) for passage in passages]),
            "site": hash_of_files([settings.site]),
        }

    def manifest(self, plan: ModelPlan, **more: Any) -> Manifest:
        weights = {"model": plan.model} | {f"adapter:{a}": p for a, p in plan.adapters.items()}
        placed = {"cache": self.store.root, "out": self.folder.path}
        return Manifest(
            run=self._run,
            started=self._started,
            config=self._settings.model_copy(update=placed),
            plan=plan,
            hashes=self.hashes | {name: hash_of_model(p) for name, p in weights.items() if p},
            versions=_versions(),
            hardware=describe_hardware(),
            **more,
        )


def require_ros() -> None:
    if find_spec("rclpy") is None:
        raise InputError("rclpy is missing. Source your ROS 2, or install the 'ros' extra.")


def prepare(settings: Settings, store: Store, say: Callable[[str], None]) -> ModelPlan:
    """Does every download and export that a run with these settings needs."""
    plan = plan_models(settings, store)
    engine = plan.engine
    say(f"Preparing {settings.model} for {engine.name} on {engine.device} in {engine.precision}.")
    export_models(plan, store)
    prepare_scorer(settings, store)
    prepare_judge(settings, store)
    return plan


def stage(settings: Settings, say: Callable[[str], None]) -> Graph:
    """Creates the run folder, once it is certain that no input is bad. Quick checks go first."""
    staging = Staging(settings, "runs")
    items = load_suite(settings.suite)
    leaked = leaked_items(items, load_exchanges(settings.training_data))
    plan = prepare(settings, staging.store, say)
    staging.hashes |= {
        "suite": hash_of([item.model_dump(exclude_defaults=True) for item in items]),
        "training_data": hash_of_files(training_files(settings.training_data)),
        "scorers": scorer_hash(settings),
    }
    staging.folder.create(staging.manifest(plan, metrics=METRICS, leaked=leaked), items)
    return Graph(str(staging.folder.path), settings.namespace, settings.discovery)


def _versions() -> dict[str, str]:
    versions = {"robot_eval": __version__, "python": platform.python_version()}
    for library in _LIBRARIES:
        with suppress(PackageNotFoundError):
            versions[library] = version(library)
    return versions
