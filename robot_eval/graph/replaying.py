"""Everything before a replay starts. A reply that the source lacks is refused here."""

from collections.abc import Callable, Sequence
from pathlib import Path

from robot_eval.core.config import load_settings, overridden
from robot_eval.core.errors import InputError
from robot_eval.core.settings import Settings
from robot_eval.fleet.replay import Replay
from robot_eval.fleet.schedule import Schedule
from robot_eval.graph.description import Graph
from robot_eval.graph.staging import Inputs, Staging, prepare_scoring, read_inputs
from robot_eval.storage.folder import RunFolder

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
    changed = _changed_settings(then.config, settings)
    changed += [
        name for name in ("documents", "site") if manifest.hashes[name] != then.hashes[name]
    ]
    if changed:
        raise InputError(
            f"The replies in {run} were made with another {', '.join(changed)}. "
            "Restore that, or leave out replay."
        )
    Replay(source).refuse_misses(Schedule(manifest, inputs.items, inputs.library.by_item))
    say(f"Replaying run {then.run}.")
    prepare_scoring(settings, inputs.library, staging.store)
    return staging.create(manifest, inputs)


def _changed_settings(then: Settings, now: Settings) -> list[str]:
    arms = [(dict(then.for_arm(arm)), dict(now.for_arm(arm))) for arm in now.arms]
    pairs = [*arms, ({"embedder": then.embedder}, {"embedder": now.embedder})]
    return sorted(
        {name for before, after in pairs for name in after if before[name] != after[name]}
    )
