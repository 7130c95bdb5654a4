"""Everything before the graph starts: checks, downloads, exports and the run folder."""

import platform
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from importlib.metadata import PackageNotFoundError, version
from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from robot_eval import __version__
from robot_eval.analysis.bounds import check_names
from robot_eval.analysis.evidence import arm_notes, material_warnings
from robot_eval.assistant.judge import prepare_judge
from robot_eval.assistant.plan import check_recipes, plan_arms, prepare_plans
from robot_eval.assistant.withholding import withheld_items
from robot_eval.commands.site.site import load_site
from robot_eval.core.errors import InputError
from robot_eval.core.hashes import hash_of, hash_of_files
from robot_eval.core.libraries import require_libraries
from robot_eval.core.plans import ArmPlan
from robot_eval.core.settings import Settings
from robot_eval.devices.host import describe_hardware
from robot_eval.engines.embedder import Embedder
from robot_eval.engines.store import Store
from robot_eval.graph.description import Graph
from robot_eval.knowledge.excerpts import ExcerptRetriever
from robot_eval.knowledge.library import Library, collect
from robot_eval.knowledge.phrasebook import load_phrasebook
from robot_eval.scoring.scorer import measures_of, prepare_scorer, scorer_hash
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.manifest import Manifest
from robot_eval.suite.exchanges import load_exchanges, training_files
from robot_eval.suite.items import Item
from robot_eval.suite.leakage import leaked_items
from robot_eval.suite.loading import read_suite
from robot_eval.suite.overview import suite_warnings
from robot_eval.suite.splits import in_split

_LIBRARIES = ("rclpy", "onnxruntime", "onnxruntime-gpu", "torch", "transformers", "peft", "rosbags")


class Inputs(NamedTuple):
    items: list[Item]
    library: Library
    warnings: tuple[str, ...] = ()


class Staging:
    """A run's folder, and what its manifest will say."""

    def __init__(self, settings: Settings, place: str | Path | RunFolder) -> None:
        """`place` is the folder of a run that goes on, or where a new one goes without `out`."""
        self._settings = settings
        self._started = datetime.now().astimezone()
        self._run = f"{self._started:%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"
        if isinstance(place, RunFolder):
            self.folder = place
        else:
            self.folder = RunFolder((settings.out or Path(place) / self._run).absolute())
            self.folder.check_free()
        require_ros()
        require_libraries()
        load_site(settings.site)
        self._examples = [str(example) for example in load_phrasebook(settings.phrasebook)]
        self.store = Store(settings.cache)

    def hosting(self, kind: str, plans: Mapping[str, ArmPlan], library: Library) -> Manifest:
        """For a session or a robot, which have arms and no items."""
        return self._manifest(plans, library, {}, kind=kind)

    def evaluation(self, plans: Mapping[str, ArmPlan], inputs: Inputs) -> Manifest:
        settings, items, library = self._settings, inputs.items, inputs.library
        # By what the documents hold, and not by where they lie.
        unhashed = {"documents", "source_passage"}
        labelled = [item.model_dump(exclude_defaults=True, exclude=unhashed) for item in items]
        hashes = {
            "suite": hash_of(labelled, library.by_item),
            "training_data": hash_of_files(training_files(settings.training_data)),
            "scorers": scorer_hash(settings),
        }
        check_names(settings.gate, measures_of(settings), items)
        measures_of(settings, settings.metrics)
        leaked = leaked_items(items, load_exchanges(settings.training_data))
        return self._manifest(
            plans,
            library,
            hashes,
            metrics=measures_of(settings),
            leaked=leaked,
            withheld=withheld_items(settings, items),
        )

    def _manifest(
        self, plans: Mapping[str, ArmPlan], library: Library, hashes: dict[str, str], **more: Any
    ) -> Manifest:
        placed = {"cache": self.store.root, "out": self.folder.path, "robot": self._settings.host}
        return Manifest(
            run=self._run,
            started=self._started,
            config=self._settings.model_copy(update=placed),
            arms=dict(plans),
            hashes={
                "documents": hash_of(library.shared, self._examples),
                "item_documents": hash_of(sorted(set(chain(*library.by_item.values())))),
                "site": hash_of_files(filter(None, [self._settings.site])),
                **{f"weights:{arm}": plan.weights_hash for arm, plan in plans.items()},
                **hashes,
            },
            versions=_versions(),
            hardware=describe_hardware(),
            **more,
        )


def create_folder(manifest: Manifest, inputs: Inputs) -> Graph:
    graph = graph_of(manifest)
    graph.claim()[1].close()
    RunFolder(Path(graph.folder)).create(manifest, inputs.items, inputs.library)
    return graph


def graph_of(manifest: Manifest) -> Graph:
    settings = manifest.config
    return Graph(
        str(settings.out),
        settings.namespace,
        settings.discovery,
        manifest.kind,
        has_fleet=manifest.robots != (settings.host,),
        has_arms=bool(manifest.local_arms),
        has_bridge=settings.bridge is not None,
    )


def require_ros() -> None:
    if find_spec("rclpy") is None:
        raise InputError("rclpy is missing. Source your ROS 2, or install the 'ros' extra.")


def read_inputs(settings: Settings, store: Store) -> Inputs:
    suite = read_suite(settings.suite)
    items = in_split(suite.items, settings.split)
    library = collect(settings.documents, store, {item.id: item.documents for item in items})
    read = {name for item in items for name in library.by_item.get(item.id, library.shared)}
    check_recipes(settings, [library.documents[name] for name in read])
    return Inputs(items, library, tuple(suite_warnings(suite)))


def prepare(settings: Settings, store: Store, say: Callable[[str], None]) -> None:
    """Does every download and export that a run with these settings needs."""
    # A project that only serves operators has no suite.
    library = (
        read_inputs(settings, store).library
        if settings.suite
        else collect(settings.documents, store)
    )
    prepare_arms(settings, plan_arms(settings, store), store, say)
    # The cache must also serve a later run that asks for other measures.
    prepare_scoring(settings.model_copy(update={"metrics": ()}), library, store)


def prepare_scoring(settings: Settings, library: Library, store: Store) -> None:
    prepare_scorer(settings, store)
    prepare_judge(settings, store)
    if passages := library.sections(library.shared):
        # Otherwise the scorer and the arms would each embed the same passages, side by side.
        embedder = Embedder(settings.embedder, store, threads=settings.engine.threads)
        ExcerptRetriever(passages, embedder)


class PlannedRun:
    """A run whose inputs have passed the quick checks. Nothing is exported or written yet."""

    def __init__(self, settings: Settings) -> None:
        self._staging = staging = Staging(settings, "runs")
        self._inputs = read_inputs(settings, staging.store)
        self._manifest = staging.evaluation(plan_arms(settings, staging.store), self._inputs)

    def fingerprint(self) -> str:
        """A hash of all that decides its rows."""
        manifest, settings = self._manifest, self._manifest.config
        identities = {arm: plan.identity for arm, plan in manifest.arms.items()}
        drawn = (
            settings.runs,
            settings.seed,
            settings.latency_items,
            settings.metrics,
            settings.run_limits.model_dump(),
        )
        return hash_of(manifest.hashes, identities, drawn)

    def stage(self, say: Callable[[str], None], out: Path | None = None) -> Graph:
        """Creates the run's folder once it is certain that no input is bad. `out` moves it."""
        store, inputs = self._staging.store, self._inputs
        settings = self._manifest.config.model_copy(update={"out": out} if out else {})
        manifest = self._manifest.model_copy(update={"config": settings})
        if manifest.local_arms:
            plans = prepare_arms(settings, manifest.arms, store, say)
            manifest = manifest.model_copy(update={"arms": plans})
        prepare_scoring(settings, inputs.library, store)
        graph = create_folder(manifest, inputs)
        warnings = *inputs.warnings, *material_warnings(settings, inputs.items)
        for warning in (*warnings, *arm_notes(manifest)):
            say(f"Warning: {warning}")
        return graph


def stage(settings: Settings, say: Callable[[str], None]) -> Graph:
    return PlannedRun(settings).stage(say)


def prepare_arms(
    settings: Settings, plans: Mapping[str, ArmPlan], store: Store, say: Callable[[str], None]
) -> dict[str, ArmPlan]:
    for description in dict.fromkeys(plan.description for plan in plans.values()):
        say(f"Preparing {description}.")
    return prepare_plans(settings, plans, store)


def _versions() -> dict[str, str]:
    versions = {"robot_eval": __version__, "python": platform.python_version()}
    for library in _LIBRARIES:
        with suppress(PackageNotFoundError):
            versions[library] = version(library)
    return versions
