"""Holds a run against its bounds and against a baseline."""

from pathlib import Path

from robot_eval.analysis import comparing
from robot_eval.analysis.comparison import Side, changed_items
from robot_eval.analysis.direction import lower_is_better
from robot_eval.analysis.gate import Gate, check_names, gated_arm, no_worse, own_checks, unscored
from robot_eval.analysis.summary import summarise
from robot_eval.core.errors import InputError
from robot_eval.core.settings import Settings
from robot_eval.stats.contrasts import contrast
from robot_eval.storage.folder import RunFolder


def gate(run: Path, baseline: str | None = None, config: Settings | None = None) -> Gate:
    """`baseline` is DIR or DIR:ARM. Without a `config`, the run's own is used."""
    folder = RunFolder(run)
    manifest = folder.evaluation()
    config = config or manifest.config
    settings = config.gate
    check_names(settings, manifest.metrics)
    arm, summary = gated_arm(settings, manifest.config), summarise(folder)
    checks = list(own_checks(settings, summary, arm))
    if not summary.complete:
        return Gate.of(arm, checks)
    ours = comparing.side_of(run, arm, comparing.results_in(run), f"{run}:{arm}")
    _refuse_missing_rows(ours)
    comparing.refuse_stored(ours, "Gate a live run, with reuse_replies off.")
    if not baseline:
        hint = "Warning: nothing else was checked. Give a baseline, or set gate.floors."
        return Gate.of(arm, checks, [] if settings.floors or settings.ceilings else [hint])
    theirs = _baseline(baseline, arm)
    comparing.refuse_other_items(theirs, ours)
    is_unchanged = changed_items(theirs, ours) == set()
    notes = [] if is_unchanged else comparing.scored_alike(theirs, ours)
    before, after = (side.results.scores.by_item(settings.measure) for side in (theirs, ours))
    change = contrast(before, after, ours.results.cluster_of)
    if not is_unchanged and settings.measure not in settings.floors | settings.ceilings:
        checks += unscored(settings, summary.arms[arm], settings.measure)
    lower = lower_is_better(manifest.config.scorers | config.scorers)
    compared = no_worse(
        settings,
        change,
        is_unchanged=is_unchanged,
        baseline_replied=theirs.results.has_replied,
        lower_is_better=settings.measure in lower,
    )
    return Gate.of(arm, [*checks, compared], notes)


def _baseline(name: str, arm: str) -> Side:
    place, _, named = (name, "", "") if Path(name).exists() else name.rpartition(":")
    source = Path(place or name)
    arms = comparing.results_in(source)
    arm = named or (next(iter(arms)) if len(arms) == 1 else arm)
    side = comparing.side_of(source, arm, arms, f"{source}:{arm}")
    _refuse_missing_rows(side)
    return side


def _refuse_missing_rows(side: Side) -> None:
    if side.manifest:
        expected = len(RunFolder(side.source).items()) * side.manifest.config.runs
        if (rows := len(side.results.replies)) != expected:
            raise InputError(
                f"{side.label} has {rows} of {expected} rows in results.jsonl. "
                "Give a run that finished, or rebuild the file with robot-eval report."
            )
