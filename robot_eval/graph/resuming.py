"""Everything before an interrupted run goes on."""

import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from robot_eval.analysis.summarising import summarise
from robot_eval.assistant.plan import plan_arms
from robot_eval.core.config import load_settings, overridden
from robot_eval.core.errors import InputError
from robot_eval.core.plans import ArmPlan, RosPlan
from robot_eval.engines.store import Store
from robot_eval.graph.description import Graph
from robot_eval.graph.staging import (
    Inputs,
    Staging,
    graph_of,
    prepare_arms,
    prepare_scoring,
    read_inputs,
)
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.journal import Journal
from robot_eval.storage.manifest import Manifest
from robot_eval.storage.traits import Traits, changed, engine_traits, robot_traits

# The nodes of a killed starter take a moment to close the bag.
_LOCK_WAIT_S = 6.0
_OF_THE_RUN = ("arms", "runs", "seed", "metrics", "latency_items")


def stage_resumed(
    run: Path, config: str | None, overrides: Sequence[str], say: Callable[[str], None]
) -> Graph | None:
    """None where the run has finished. Settings may change only where no row depends on them."""
    folder = RunFolder(run.absolute())
    then = folder.evaluation()
    if not folder.journal.is_file():
        raise InputError(f"{run} has no journal.jsonl. Copy the whole run folder.")
    with Journal(folder.journal, wait_s=_LOCK_WAIT_S) as journal:
        summary = summarise(folder)
        if summary.complete:
            return None
        stored = then.config.model_dump(mode="json", exclude={"out"})
        if config:
            settings = load_settings(config, overrides, material=then.config.material())
        else:
            settings = overridden(stored, overrides)
        if settings.out and settings.out.resolve() != folder.path.resolve():
            raise InputError("A resumed run stays in its folder. Leave out out.")
        staging = Staging(settings.model_copy(update={"robot": then.config.host}), folder)
        if then.replay_of:
            inputs, plans = Inputs(list(folder.items().values()), folder.library()), then.arms
        else:
            inputs, plans = read_inputs(settings, staging.store), plan_arms(settings, staging.store)
        now = staging.evaluation(plans, inputs)
        _refuse_changes(_traits(then), _traits(now))
        if now.local_arms and not then.replay_of:
            plans = prepare_arms(settings, plans, staging.store, say)
            now = now.model_copy(update={"arms": plans})
        # Only its check settles which engine `auto` is.
        _refuse_changes(engine_traits(then, then.arms), engine_traits(now, now.arms))
        say(f"Resuming run {then.run} at {summary.rows} of {summary.expected_rows} rows.")
        arms = {name: _after_a_break(plan) for name, plan in now.arms.items()}
        manifest = then.model_copy(update={"config": now.config, "arms": arms})
        store = Store(settings.cache)
        prepare_scoring(settings, inputs.library, store)
        journal.drop_torn_end()
        with folder.writing():
            shutil.rmtree(folder.bag, ignore_errors=True)
            folder.keep(manifest)
    return graph_of(manifest)


def _after_a_break(plan: ArmPlan) -> ArmPlan:
    """A node may still be at work on the last text that the run sent it."""
    if not isinstance(plan.model, RosPlan):
        return plan
    return plan.model_copy(update={"model": plan.model.model_copy(update={"is_overdue": True})})


def _refuse_changes(then: Traits, now: Traits) -> None:
    if changes := changed(then, now):
        raise InputError(
            f"Changed since the run began: {', '.join(changes)}. Restore that, or start anew."
        )


def _traits(manifest: Manifest) -> Traits:
    settings = manifest.config
    return {
        **{name: getattr(settings, name) for name in _OF_THE_RUN},
        "fleet": tuple(settings.placements.values()) if settings.fleet.mode == "each" else None,
        **{name: manifest.hashes.get(name) for name in ("suite", "scorers", "training_data")},
        **robot_traits(manifest),
    }
