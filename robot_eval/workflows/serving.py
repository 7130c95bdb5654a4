"""Everything before an operators' session starts."""

from collections.abc import Callable, Sequence
from pathlib import Path

from robot_eval import __version__
from robot_eval.assistant.plan import plan_models
from robot_eval.core.config import overridden
from robot_eval.core.errors import InputError
from robot_eval.core.settings import Settings
from robot_eval.runs.folder import RunFolder
from robot_eval.runs.manifest import Manifest
from robot_eval.runs.summary import summarise
from robot_eval.workflows.graph import Graph
from robot_eval.workflows.staging import Staging

# These decide an arm's answers, as do the files whose hashes a manifest holds.
_BEHAVIOUR = (
    *("max_tokens", "temperature", "top_k", "embedder"),
    *("constrain_orders", "repairs", "min_confidence"),
)
_ENGINE = ("name", "device", "precision", "context_tokens")


def stage_session(settings: Settings, evaluated: Manifest | None = None) -> Graph:
    """Exports are left to the assistant, so that stops work while it makes them."""
    settings = settings.model_copy(update={"arms": (settings.arm,)})
    staging = Staging(settings, "sessions")
    graph = Graph(str(staging.folder.path), settings.namespace, settings.discovery, True)
    graph.claim()[1].close()
    manifest = staging.manifest(plan_models(settings, staging.store), kind="session")
    if evaluated:
        _refuse_changes(evaluated, manifest)
    staging.folder.create(manifest, [])
    return graph


def stage_session_from(run: Path, overrides: Sequence[str], say: Callable[[str], None]) -> Graph:
    """Serves an arm as the run evaluated it: the named one, or else the most often correct."""
    folder = RunFolder(run)
    evaluated = folder.manifest()
    if evaluated.kind != "evaluation":
        raise InputError(f"{run} is a session, and evaluated nothing. Give a run's folder.")
    summary = summarise(folder)
    if not summary.complete:
        raise InputError(f"The run in {run} is incomplete. Give one that finished.")
    best = max(summary.arms, key=lambda arm: summary.arms[arm].scores["correct"].mean or 0)
    values = evaluated.config.model_dump(mode="json", exclude={"out", "cache"})
    values["engine"] |= evaluated.plan.engine.model_dump(include=set(_ENGINE))
    settings = overridden(values | {"arm": best}, overrides)
    if settings.arm not in summary.arms:
        evaluated_arms = ", ".join(summary.arms)
        raise InputError(f"The run did not evaluate {settings.arm}. Choose from: {evaluated_arms}.")
    graph = stage_session(settings, evaluated)
    say(f"Serving {settings.arm} as run {evaluated.run} evaluated it.")
    if (then := evaluated.versions["robot_eval"]) != __version__:
        say(f"Warning: that was with robot_eval {then}, and this is {__version__}.")
    return graph


def _refuse_changes(evaluated: Manifest, served: Manifest) -> None:
    def traits(manifest: Manifest) -> dict[str, object]:
        engine = {f"engine.{name}": getattr(manifest.plan.engine, name) for name in _ENGINE}
        return (
            {name: getattr(manifest.config, name) for name in _BEHAVIOUR} | engine | manifest.hashes
        )

    then = traits(evaluated)
    if changed := [name for name, now in traits(served).items() if now != then[name]]:
        raise InputError(
            f"Changed since the run: {', '.join(changed)}. Restore that, or evaluate again."
        )
