"""Several runs in the order in which they were made, each against the one before it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from robot_eval.analysis import comparing
from robot_eval.analysis.comparison import Side, changed_items
from robot_eval.analysis.direction import lower_is_better
from robot_eval.analysis.failures import change_between, ladder
from robot_eval.analysis.overlap import Overlap, in_common
from robot_eval.analysis.run_changes import changes_between
from robot_eval.analysis.speed import Speed
from robot_eval.core.answers import Frozen
from robot_eval.core.errors import InputError
from robot_eval.core.files import read_json
from robot_eval.core.validation import suggest, validated
from robot_eval.scoring.registry import MEASURES
from robot_eval.stats.contrasts import Contrast, with_holm
from robot_eval.stats.means import Mean
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.manifest import Manifest


class RunToRun(Frozen):
    """An arm against itself in an earlier run, on the items that both runs have."""

    since: str
    # Later minus earlier. `p_holm` is corrected for all these measures.
    metrics: dict[str, Contrast]
    # Where other scorers graded the earlier run, a difference may be theirs.
    same_scorers: bool
    broke: tuple[str, ...]
    fixed: tuple[str, ...]


class ArmInRun(Frozen):
    scores: dict[str, Mean]
    latency_p50_ms: float | None
    step: RunToRun | None


class PastRun(Frozen):
    name: str
    folder: Path
    started: datetime
    complete: bool
    # Since the run before it.
    changed: list[str]
    overlap: Overlap | None
    arms: dict[str, ArmInRun]


class History(Frozen):
    arms: list[str]
    measures: list[str]
    lower_is_better: tuple[str, ...]
    runs: list[PastRun]
    notes: list[str]


class _Stored(Frozen):
    """What is read of `summary.json`, since a run that is kept may have lost its journal."""

    complete: bool = True
    arms: dict[str, Speed] = Field(default_factory=dict)


class _Run(NamedTuple):
    name: str
    folder: RunFolder
    manifest: Manifest
    sides: dict[str, Side]


def history(
    paths: Sequence[Path], arms: Sequence[str] = (), measures: Sequence[str] = ()
) -> History:
    """A path is a run's folder, or a folder of such folders."""
    folders = {path.resolve(): RunFolder(path) for path in _run_paths(paths)}
    empty = [f for f in folders.values() if not (f.results.is_file() and f.results.stat().st_size)]
    runs = _loaded([folder for folder in folders.values() if folder not in empty])
    if not runs:
        raise InputError(f"{empty[0].path} has no results. Rebuild them with robot-eval report.")
    sides = [side for run in runs for side in run.sides.values()]
    scored = dict.fromkeys(m for s in sides for m, its in s.results.scores.draws.items() if its)
    main = [name for name in scored if name not in MEASURES or not MEASURES[name].is_detail]
    arms = _chosen("arm", arms, ladder(list(dict.fromkeys(side.arm for side in sides))))
    measures = _chosen("measure", measures, list(scored)) if measures else main
    scorers = {name: its for run in runs for name, its in run.manifest.config.scorers.items()}
    return History(
        arms=arms,
        measures=measures,
        lower_is_better=lower_is_better(scorers),
        runs=[_past(run, runs[:at], arms, measures) for at, run in enumerate(runs)],
        notes=[f"{folder.path} has no results, and is left out." for folder in empty],
    )


def _run_paths(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        inside = [] if RunFolder(path).has_manifest else sorted(path.glob("*/manifest.json"))
        runs = [
            its.parent for its in inside if RunFolder(its.parent).manifest().kind == "evaluation"
        ]
        if not runs:
            RunFolder(path).evaluation()
        yield from runs or [path]


def _loaded(folders: Sequence[RunFolder]) -> list[_Run]:
    names = [folder.path.resolve().name for folder in folders]
    runs = []
    for name, folder in zip(names, folders, strict=True):
        name = name if names.count(name) == 1 else str(folder.path)
        manifest, arms = folder.evaluation(), comparing.results_in(folder.path)
        sides = {arm: Side(name, arm, its, folder.path, manifest) for arm, its in arms.items()}
        runs.append(_Run(name, folder, manifest, sides))
    return sorted(runs, key=lambda run: run.manifest.started.timestamp())


def _chosen(kind: str, names: Sequence[str], known: list[str]) -> list[str]:
    for name in names:
        if name not in known:
            raise InputError(f"No run has the {kind} '{name}'. {suggest(name, known)}")
    return list(dict.fromkeys(names)) or known


def _past(
    run: _Run, earlier: Sequence[_Run], arms: Sequence[str], measures: Sequence[str]
) -> PastRun:
    path, stored = run.folder.summary, _Stored()
    if path.is_file():
        stored = validated(_Stored, read_json(path), str(path))
    found = {}
    for arm in (arm for arm in arms if arm in run.sides):
        results = run.sides[arm].results
        last = next((its for its in reversed(earlier) if arm in its.sides), None)
        found[arm] = ArmInRun(
            scores={name: results.scores.mean(name, results.cluster_of) for name in measures},
            latency_p50_ms=stored.arms.get(arm, Speed()).latency_p50_ms,
            step=_step(last, run, arm, measures) if last else None,
        )
    changed, overlap = [], None
    if earlier:
        changed = changes_between(earlier[-1].manifest, run.manifest)
        changed += ["people's labels"] * (_marks(earlier[-1].sides) != _marks(run.sides))
        _, overlap = in_common(earlier[-1].folder.items(), run.folder.items())
    return PastRun(
        name=run.name,
        folder=run.folder.path,
        started=run.manifest.started,
        complete=stored.complete,
        changed=changed,
        overlap=overlap,
        arms=found,
    )


def _step(then: _Run, now: _Run, arm: str, measures: Sequence[str]) -> RunToRun:
    a, b = then.sides[arm], now.sides[arm]
    before, after = a.results.scores, b.results.scores
    common, _ = in_common(then.folder.items(), now.folder.items())
    family = with_holm([after.minus(before, m, b.results.cluster_of, common) for m in measures])
    # A reply that stayed the same has not broken, whatever grade it got.
    differing = changed_items(a, b)
    moved = common if differing is None else differing.intersection(common)
    change = change_between(
        (arm, before.by_item("correct", moved)), (arm, after.by_item("correct", moved))
    )
    return RunToRun(
        since=then.name,
        metrics=dict(zip(measures, family, strict=True)),
        same_scorers=then.manifest.hashes.get("scorers") == now.manifest.hashes.get("scorers"),
        broke=change.broke,
        fixed=change.fixed,
    )


def _marks(sides: Mapping[str, Side]) -> dict[object, dict[str, float]]:
    labels = next(iter(sides.values())).results.labels
    return {key: label.marks for key, label in labels.items()}
