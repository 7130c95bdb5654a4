"""Runs one arm with every combination of the factors' levels, and ranks the factors."""

import json
import math
from collections.abc import Callable, Mapping
from datetime import datetime
from itertools import product
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

from robot_eval.analysis.ablation import ABLATION_FILE, Ablation, AblationCell
from robot_eval.analysis.direction import lower_is_better
from robot_eval.analysis.results import read_results
from robot_eval.analysis.summarising import summarise
from robot_eval.analysis.summary import Summary
from robot_eval.core.arm_settings import ArmSettings
from robot_eval.core.config import overridden
from robot_eval.core.errors import ExitStatus, InputError
from robot_eval.core.files import write_atomically
from robot_eval.core.hashes import hash_of
from robot_eval.core.settings import Settings
from robot_eval.core.validation import suggest, validated
from robot_eval.graph.staging import PlannedRun
from robot_eval.graph.starter import run_graph
from robot_eval.report.files import write_reports, write_sweep_reports
from robot_eval.report.progress import Progress
from robot_eval.scoring.scorer import measures_of
from robot_eval.stats.effects import Effect, ranked_effects
from robot_eval.stats.wording import points
from robot_eval.storage.folder import RunFolder
from robot_eval.training.hyperparameters import Hyperparameters

_MOST_CELLS = 200
_TRAIN = "train."
# These decide what is asked or how it is judged, so their cells would not compare.
_NO_FACTORS = {
    "suite",
    "split",
    "arms",
    "own_arms",
    "out",
    "scorers",
    "judge",
    "judge_model",
    "judge_measures",
}
_NO_FACTORS |= {"ablate", "gate", "arm", "fleet", "metrics"}


class _Cell(NamedTuple):
    levels: dict[str, str]
    settings: Settings
    training: Hyperparameters | None


def ablate(settings: Settings, say: Callable[[str], None]) -> Ablation | None:
    """None where a run did not complete. The same call, with the same `out`, carries on."""
    [measure] = measures_of(settings, [settings.ablate.measure])
    arm = settings.arm if settings.arm in settings.arms else settings.arms[-1]
    cells = _cells(settings.only(arm))
    out = (settings.out or Path("ablations") / f"{datetime.now():%Y%m%d-%H%M%S}").absolute()
    runs = []
    for number, cell in enumerate(cells, start=1):
        levels = ", ".join(f"{factor}={level}" for factor, level in cell.levels.items())
        say(f"Cell {number} of {len(cells)}: {levels}")
        if not (run := _run(cell, out, say)):
            say(f"The sweep is incomplete. To carry on, run it again with --out {out}.")
            return None
        runs.append(run)

    results = [read_results(folder.results, labels={})[arm] for folder, _ in runs]
    scores = [
        (c.levels, its.scores.by_item(measure)) for c, its in zip(cells, results, strict=True)
    ]
    effects = ranked_effects(scores, results[0].cluster_of)
    found = [
        AblationCell(
            levels=cell.levels,
            folder=folder.path.name,
            score=summary.arms[arm].scores[measure],
            latency_p50_ms=summary.arms[arm].latency_p50_ms,
        )
        for cell, (folder, summary) in zip(cells, runs, strict=True)
    ]
    sign = 1 if measure in lower_is_better(settings.scorers) else -1
    # A cell with no score is last, and never the best for want of a reply.
    found.sort(key=lambda cell: math.inf if cell.score.mean is None else sign * cell.score.mean)
    notes = _notes(cells[0], [summary for _, summary in runs])
    ablation = Ablation(
        arm=arm, measure=measure, text=_finding(effects), effects=effects, cells=found, notes=notes
    )
    write_atomically(out / ABLATION_FILE, [ablation.model_dump_json(indent=2)])
    say(f"The sweep is done. Open {write_sweep_reports(out, ablation)}")
    return ablation


def _cells(settings: Settings) -> list[_Cell]:
    """All are checked before the first one runs."""
    factors = settings.ablate.factors
    if settings.fleet.robots:
        raise InputError("Robots cannot follow a sweep's settings. Leave out fleet.")
    if not factors:
        raise InputError("There is nothing to sweep. Set ablate.factors, such as {top_k: [1, 3]}.")
    if (count := math.prod(map(len, factors.values()))) > _MOST_CELLS:
        raise InputError(f"The sweep has {count} cells, and the limit is {_MOST_CELLS}. Split it.")
    trained = [_TRAIN + name for name in Hyperparameters.model_fields]
    known = list(dict.fromkeys([*ArmSettings.model_fields, *Settings.model_fields, *trained]))
    for factor, levels in factors.items():
        if (section := factor.partition(".")[0]) in _NO_FACTORS:
            raise InputError(f"ablate.factors: {factor} must be the same in every cell. Remove it.")
        if section not in known and factor not in known:
            hint = suggest(_TRAIN + factor if _TRAIN + factor in known else factor, known)
            raise InputError(f"ablate.factors: no setting '{factor}'. {hint}")
        if len(set(map(_written, levels))) < len(levels):
            raise InputError(f"ablate.factors: {factor} repeats a level. Give each once.")
    return [_cell(settings, dict(zip(factors, c, strict=True))) for c in product(*factors.values())]


def _cell(settings: Settings, chosen: Mapping[str, Any]) -> _Cell:
    [arm], levels = settings.arms, {name: _written(level) for name, level in chosen.items()}
    trained = {n.removeprefix(_TRAIN): v for n, v in chosen.items() if n.startswith(_TRAIN)}
    changes = [
        # On the arm itself, so that nothing of its own hides the factor.
        f"own_arms.{arm}." * (name.partition(".")[0] in ArmSettings.model_fields)
        + f"{name}={level}"
        for name, level in levels.items()
        if not name.startswith(_TRAIN)
    ]
    settings = overridden(settings.model_dump(mode="json", exclude={"out"}), changes)
    settings.for_arm(arm)
    if not trained and settings.ablate.train is None:
        return _Cell(levels, settings, None)
    if "adapter" in chosen or settings.for_arm(arm).kind != "local":
        raise InputError(f"{arm} would not use the adapters that this sweep trains. Remove train.")
    choices = {"seed": settings.seed, **(settings.ablate.train or {}), **trained}
    return _Cell(levels, settings, validated(Hyperparameters, choices, "ablate: train"))


def _written(level: Any) -> str:
    return level if isinstance(level, str) else json.dumps(level, ensure_ascii=False)


def _run(cell: _Cell, out: Path, say: Callable[[str], None]) -> tuple[RunFolder, Summary] | None:
    settings = cell.settings
    [arm] = settings.arms
    if cell.training:
        from robot_eval.training.job import cached_adapter

        on_model = settings.model_copy(update={"model": settings.for_arm(arm).model})
        with Progress() as progress:
            adapter = cached_adapter(
                on_model, cell.training, lambda s: progress.show("Training", s.number, s.total)
            )
        changes = [f"own_arms.{arm}.adapter={adapter}"]
        settings = overridden(settings.model_dump(mode="json"), changes)
    planned = PlannedRun(settings)
    # Named by all that decides its rows, so a cell that is there need not run again.
    name = hash_of(cell.levels, planned.fingerprint())[:12]
    earlier = [RunFolder(path) for path in sorted(out.glob(f"{name}*"))]
    for folder in earlier:
        if folder.has_manifest and (summary := summarise(folder)).complete:
            return folder, summary
    folder = RunFolder(out / (f"{name}-{len(earlier) + 1}" if earlier else name))
    status = run_graph(planned.stage(say, folder.path), say, Event())
    done = write_reports(folder) if status == ExitStatus.DONE else None
    return (folder, done) if done and done.complete else None


def _finding(effects: list[Effect]) -> str:
    def step(effect: Effect) -> str:
        return f"{points(effect.change)} from {effect.lowest} to {effect.highest}"

    first, *others = effects
    if not first.change.items:
        return "No item has this measure."
    if not first.change.is_clear:
        clear = [effect for effect in others if effect.change.is_clear]
        rest = f" That of {clear[0].factor} is clear: {step(clear[0])}." if clear else ""
        return f"The largest effect, that of {first.factor}, may be chance: {step(first)}.{rest}"
    rivals = [e.factor for e in others if (e.change.high or 0) >= (first.change.diff or 0)]
    doubt = f" These items cannot rule out as large an effect of {' or '.join(rivals)}."
    return f"{first.factor} has the largest effect: {step(first)}.{doubt if rivals else ''}"


def _notes(cell: _Cell, summaries: list[Summary]) -> list[str]:
    notes = []
    if cell.training and f"{_TRAIN}seed" in cell.levels:
        notes.append(
            "Intervals are over items. The effect of train.seed shows training's own noise."
        )
    elif cell.training:
        notes.append("Each adapter had one seed, so the variance of training is left out.")
    if warned := sum(bool(summary.warnings) for summary in summaries):
        notes.append(f"{warned} of {len(summaries)} cells have warnings: see their reports.")
    return notes
