"""Everything before a replay starts. A reply that the source lacks is refused here."""

from collections.abc import Callable, Sequence
from pathlib import Path

from robot_eval.core.config import load_settings, overridden
from robot_eval.core.errors import InputError
from robot_eval.fleet.schedule import Schedule
from robot_eval.graph.description import Graph
from robot_eval.graph.staging import Inputs, Staging, create_folder, prepare_scoring, read_inputs
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.manifest import Manifest
from robot_eval.storage.replay import Replay
from robot_eval.storage.traits import Traits, changed

_CHOOSE_INPUTS = ("suite", "split", "documents")


def stage_replay(
    run: Path, config: str | None, overrides: Sequence[str], say: Callable[[str], None]
) -> Graph:
    """Without a config, the source's settings, items and documents stand unless overridden."""
    source = RunFolder(run.absolute())
    then = source.evaluation()
    overrides = [*overrides, "latency_items=0"]
    if config:
        settings = load_settings(config, overrides, material=then.config.material())
    else:
        settings = overridden(then.config.movable(), overrides)
    staging = Staging(settings, "runs")
    if config or any(override.partition("=")[0] in _CHOOSE_INPUTS for override in overrides):
        inputs = read_inputs(settings, staging.store)
    else:
        inputs = Inputs(list(source.items().values()), source.library())
    if unknown := [arm for arm in settings.arms if arm not in then.arms]:
        raise InputError(f"{run} has no arm {unknown[0]}. Choose from: {', '.join(then.arms)}.")

    plans = {arm: then.arms[arm] for arm in settings.arms}
    manifest = staging.evaluation(plans, inputs).model_copy(update={"replay_of": source.path})
    if changes := changed(_traits(then, settings.arms), _traits(manifest, settings.arms)):
        raise InputError(
            f"The replies in {run} were made with another {', '.join(changes)}. "
            "Restore that, or leave out replay."
        )
    schedule = Schedule(manifest, inputs.items, inputs.library.by_item)
    Replay(source, Schedule.of(source).requests()).refuse_misses(schedule.requests())
    say(f"Replaying run {then.run}.")
    prepare_scoring(settings, inputs.library, staging.store)
    return create_folder(manifest, inputs)


def _traits(manifest: Manifest, arms: Sequence[str]) -> Traits:
    """Every setting of the arms, since a replay loads no model whose hash could stand for some."""
    settings = manifest.config
    return {
        **{f"{arm}/{name}": value for arm in arms for name, value in settings.for_arm(arm)},
        "embedder": settings.embedder,
        **{name: manifest.hashes[name] for name in ("documents", "site")},
    }
