"""Holds a run against its bounds and against a baseline."""

from collections.abc import Collection, Sequence
from pathlib import Path

from robot_eval.analysis import comparing
from robot_eval.analysis.bounds import Check, check_names, unscored
from robot_eval.analysis.comparison import Side, changed_items
from robot_eval.analysis.direction import lower_is_better
from robot_eval.analysis.failures import change_between
from robot_eval.analysis.gate import Gate, enough_in_common, gated_arm, no_worse, own_checks
from robot_eval.analysis.labelling import fitting, given_labels, kept_labels
from robot_eval.analysis.overlap import in_common
from robot_eval.analysis.results import ArmResults
from robot_eval.analysis.summarising import summarise
from robot_eval.analysis.summary import Summary
from robot_eval.core.errors import InputError
from robot_eval.core.settings import Settings
from robot_eval.stats.wording import counted
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.labels import Sourced


def gate(
    run: Path,
    baseline: str | None = None,
    config: Settings | None = None,
    labels: Sequence[Path] = (),
) -> Gate:
    """`baseline` is DIR or DIR:ARM. Without a `config`, the run's own is used."""
    folder = RunFolder(run)
    manifest = folder.evaluation()
    config = config or manifest.config
    check_names(config.gate, manifest.metrics, folder.items().values())
    arm = gated_arm(config.gate, manifest.config)
    source, their_arm = _source(baseline) if baseline else (None, "")
    # A reply that both runs gave must have one grade, whichever run it was labelled in.
    inherited = RunFolder(source).sourced_labels() if source and source.is_dir() else []
    ours_labelled = fitting(inherited, folder) | kept_labels(folder)
    ours_labelled |= fitting(given_labels(labels), folder)
    summary = summarise(folder, gate=config.gate, labels=ours_labelled)
    checks = own_checks(summary, arm)
    notes = [f"People's labels stand on {counted(len(ours_labelled), 'row')} of the run."]
    notes *= bool(ours_labelled)
    if not summary.complete and not (source and _has_rows(folder, summary, arm)):
        return Gate.of(arm, checks)
    ours = comparing.side_of(run, arm, comparing.results_in(run, ours_labelled), f"{run}:{arm}")
    if summary.complete:
        _refuse_missing_rows(ours)
        comparing.refuse_stored(ours, "Gate a live run, with reuse_replies off.")
    if not source:
        hint = "Warning: nothing else was checked. Give a baseline, or set gate.floors."
        return Gate.of(arm, checks, notes=notes + [hint] * (not config.gate.has_bounds))

    shared = [(str(run), label) for label in ours_labelled.values()]
    theirs = _baseline(source, their_arm, arm, shared)
    items = folder.items()
    common, overlap = in_common(comparing.items_of(theirs), items, by_id=not theirs.manifest)
    if not common:
        raise InputError(
            f"{theirs.label} and {ours.label} have no item in common. "
            "Give a baseline that was run on this suite."
        )
    changed = changed_items(theirs, ours)
    is_unchanged = changed is not None and changed.isdisjoint(common)
    if not is_unchanged:
        notes += comparing.scored_alike(theirs, ours)
    compared = () if is_unchanged else common
    if summary.complete:
        checks += enough_in_common(overlap)
        config = config.model_copy(update={"scorers": manifest.config.scorers | config.scorers})
        checks += _compared(config, summary, theirs, ours, compared)
    change = change_between(
        (theirs.arm, theirs.results.scores.by_item("correct", compared)),
        (arm, ours.results.scores.by_item("correct", compared)),
    )
    broke, fixed = ({i: items[i].question for i in ids} for ids in (change.broke, change.fixed))
    return Gate.of(arm, checks, notes=notes, broke=broke, fixed=fixed, overlap=overlap)


def _compared(
    config: Settings, summary: Summary, theirs: Side, ours: Side, items: Collection[str]
) -> list[Check]:
    """`items` is empty where every reply is unchanged."""
    gate, name = config.gate, config.gate.against_baseline
    if not theirs.results.has_replied:
        text = "The baseline has no reply, so nothing can be worse. Give a run that worked."
        return [Check(name=name, result="fail", text=text)]
    if not items:
        text = "Unchanged: every reply equals the baseline's."
        return [Check(name=name, result="pass", text=text)]
    arm = summary.arms[ours.arm]
    scored = unscored(
        gate, gate.measure, arm.unscored.get(gate.measure, 0), sum(arm.outcomes.values())
    )
    _pair_dispatches(theirs.results, ours.results)
    before, after = theirs.results.scores, ours.results.scores
    is_lower = gate.measure in lower_is_better(config.scorers)
    return [
        *(check for check in scored if check not in summary.bounds[ours.arm]),
        no_worse(gate, before, after, items, ours.results.cluster_of, lower_is_better=is_lower),
    ]


def _pair_dispatches(a: ArmResults, b: ArmResults) -> None:
    """A question may have this score only where it became a command, so the other run gets a 0."""
    for ours, theirs in ((a, b), (b, a)):
        if (draws := ours.scores.draws.get("wrong_dispatch")) is not None:
            for item in theirs.scores.by_item("wrong_dispatch", ours.cluster_of):
                draws.setdefault(item, [0.0])


def _source(name: str) -> tuple[Path, str]:
    place, _, arm = (name, "", "") if Path(name).exists() else name.rpartition(":")
    source = Path(place or name)
    # A run's own file of results stands for the run.
    folder = RunFolder(source.parent)
    return folder.path if folder.has_manifest and source == folder.results else source, arm


def _has_rows(folder: RunFolder, summary: Summary, arm: str) -> bool:
    if not (summary.arms[arm].outcomes and folder.results.is_file()):
        return False
    return any(row.arm == arm for row in folder.rows())


def _baseline(source: Path, named: str, arm: str, shared: Sequence[Sourced]) -> Side:
    folder = RunFolder(source)
    labels = kept_labels(folder) | fitting(shared, folder) if folder.has_manifest else {}
    arms = comparing.results_in(source, labels)
    arm = named or (next(iter(arms)) if len(arms) == 1 else arm)
    side = comparing.side_of(source, arm, arms, f"{source}:{arm}")
    _refuse_missing_rows(side)
    return side


def _refuse_missing_rows(side: Side) -> None:
    if side.manifest:
        sent = RunFolder(side.source).items().keys() - side.manifest.withheld_from(side.arm)
        expected = len(sent) * side.manifest.config.runs
        if (rows := len(side.results.replies)) != expected:
            raise InputError(
                f"{side.label} has {rows} of {expected} rows in results.jsonl. "
                "Give a run that finished, or rebuild the file with robot-eval report."
            )
