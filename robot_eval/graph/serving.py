"""Everything before an operators' session starts."""

from collections.abc import Callable, Sequence
from pathlib import Path

from robot_eval import __version__
from robot_eval.analysis.summarising import summarise
from robot_eval.assistant.plan import check_recipes, plan_arms
from robot_eval.bridges.selection import check_bridge
from robot_eval.commands.site.site import load_site
from robot_eval.core.arm_settings import BudgetLimits
from robot_eval.core.config import overridden
from robot_eval.core.errors import InputError
from robot_eval.core.fleet_settings import FleetSettings
from robot_eval.core.plans import ENGINE_TRAITS, LocalPlan
from robot_eval.core.settings import Settings
from robot_eval.graph.description import Graph
from robot_eval.graph.staging import Inputs, Staging, create_folder
from robot_eval.knowledge.library import collect
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.manifest import Manifest
from robot_eval.storage.traits import Traits, changed, engine_traits, portable_traits


def stage_session(settings: Settings, evaluated: Manifest | None = None) -> Graph:
    """Exports are left to the assistant, so that stops work while it makes them."""
    # A session has no end, so a run's budget would silence it for good.
    settings = settings.model_copy(
        update={"arms": (settings.arm,), "run_limits": BudgetLimits(), "fleet": FleetSettings()}
    )
    staging = Staging(settings, "sessions")
    check_bridge(settings, load_site(settings.site))
    library = collect(settings.documents, staging.store)
    check_recipes(settings, library.documents.values())
    manifest = staging.hosting("session", plan_arms(settings, staging.store), library)
    if evaluated:
        _refuse_changes(evaluated, manifest)
    return create_folder(manifest, Inputs([], library))


def stage_session_from(run: Path, overrides: Sequence[str], say: Callable[[str], None]) -> Graph:
    """Serves an arm as the run evaluated it: the named one, or else the verdict's choice."""
    folder = RunFolder(run)
    evaluated = folder.evaluation()
    summary = summarise(folder)
    if not summary.complete:
        raise InputError(f"The run in {run} is incomplete. Give one that finished.")
    allowed = [arm for arm in summary.arms if arm not in summary.verdict.ruled_out]
    best = summary.verdict.ship or summary.verdict.lean
    best = best or max(allowed or summary.arms, key=lambda a: summary.mean(a, "correct").mean or 0)
    values = evaluated.config.model_copy(
        update={"arm": evaluated.config.placements[best].arm}
    ).movable()
    settings = overridden(values, overrides)
    if settings.arm not in evaluated.arms:
        evaluated_arms = ", ".join(evaluated.arms)
        raise InputError(f"The run did not evaluate {settings.arm}. Choose from: {evaluated_arms}.")
    if isinstance(model := evaluated.arms[settings.arm].model, LocalPlan):
        # Alone, the arm might get another engine than it shared with the others.
        values["engine"] |= model.engine.model_dump(include=set(ENGINE_TRAITS))
    graph = stage_session(overridden(values, overrides), evaluated)
    say(f"Serving {settings.arm} as run {evaluated.run} evaluated it.")
    if why := summary.verdict.ruled_out.get(settings.arm):
        say(f"Warning: that run ruled it out, since it {why}.")
    if (then := evaluated.versions["robot_eval"]) != __version__:
        say(f"Warning: that was with robot_eval {then}, and this is {__version__}.")
    return graph


def _refuse_changes(evaluated: Manifest, served: Manifest) -> None:
    def traits(manifest: Manifest) -> Traits:
        return portable_traits(manifest, served.arms) | engine_traits(manifest, served.arms)

    if changes := changed(traits(evaluated), traits(served)):
        raise InputError(
            f"Changed since the run: {', '.join(changes)}. Restore that, or evaluate again."
        )
