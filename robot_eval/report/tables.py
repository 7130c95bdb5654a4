"""A summary's figures as tables of text, for the page and for Markdown."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import NamedTuple

from robot_eval.analysis.ablation import Ablation
from robot_eval.analysis.summary import ArmSummary, Scores, Summary
from robot_eval.analysis.titles import SPEEDS
from robot_eval.report.names import counts, figure, measures_of
from robot_eval.stats.contrasts import Contrast
from robot_eval.stats.means import Mean
from robot_eval.stats.wording import counted, signed, span, with_interval

# A suite may give each item a tag of its own.
MOST_GROUPS = 30


class Cell(NamedTuple):
    text: str = ""
    # The interval and the denominator.
    notes: tuple[str, ...] = ()


class ReportRow(NamedTuple):
    label: str
    cells: list[Cell]
    group: str = ""


class ReportTable(NamedTuple):
    title: str
    columns: list[str]
    lines: list[ReportRow]
    note: str = ""


def percent(mean: Mean) -> str:
    """With as many places as its interval has."""
    return with_interval(mean).partition(" ")[0]


def judgement(contrast: Contrast) -> str:
    return "too few to tell" if contrast.note else "clear" if contrast.is_clear else "may be chance"


def overall(summary: Summary) -> ReportTable:
    lines = [
        ReportRow(label, [_mean(summary.mean(arm, name)) for arm in summary.arms])
        for name, label in measures_of(summary).items()
    ]
    return _of_arms("Measures", summary, lines)


def without_leaked(summary: Summary) -> ReportTable:
    lines = _scores(summary, lambda arm: arm.without_leaked) if summary.leaked else []
    note = f"The training data also asks {counted(len(summary.leaked), 'item')} of the suite."
    return _of_arms("Without leaked items", summary, lines, note)


def grouped(summary: Summary, kind: str) -> ReportTable:
    """`kind` is category, difficulty or tag."""
    groups: Mapping[str, Scores] = getattr(next(iter(summary.arms.values())), f"by_{kind}")

    def lines_of(group: str) -> list[ReportRow]:
        return _scores(summary, lambda arm: getattr(arm, f"by_{kind}")[group], group)

    lines = [line for group in islice(groups, MOST_GROUPS) for line in lines_of(group)]
    more = len(groups) - MOST_GROUPS
    return _of_arms(f"By {kind}", summary, lines, f"summary.json has {more:,} more." * (more > 0))


def draws(summary: Summary) -> ReportTable:
    means: dict[str, dict[str, Mean]] = {}
    for name, arm in summary.arms.items():
        if found := arm.consistency:
            its = {f"pass@{k}": mean for k, mean in found.pass_at.items()}
            its |= {f"pass^{k}": mean for k, mean in found.pass_all.items() if k > 1}
            for label, mean in (its | {"flips": found.flip_rate}).items():
                means.setdefault(label, {})[name] = mean
    lines = [
        ReportRow(label, [_mean(by_arm.get(name, Mean())) for name in summary.arms])
        for label, by_arm in means.items()
    ]
    note = (
        "pass@k is the chance that at least one of k draws is right, and pass^k that all are. "
        "Flips is the chance that of two draws, one is right and one wrong."
    )
    return _of_arms("Draws", summary, lines, note)


def differences(summary: Summary, *, measures: Iterable[str] = ()) -> ReportTable:
    labels = measures_of(summary)
    lines = [
        ReportRow(labels[name], _contrast(pair.metrics[name]), f"{pair.before} to {pair.after}")
        for pair in summary.pairs
        for name in measures or labels
        if name in pair.metrics and pair.metrics[name].items
    ]
    note = "Each interval stands alone. Holm's p is corrected for all pairs of arms."
    return ReportTable("Paired differences", ["points", "Holm's p", "evidence"], lines, note)


def speed(summary: Summary) -> ReportTable:
    def line(label: str, text_of: Callable[[ArmSummary], str]) -> ReportRow:
        return ReportRow(label, [Cell(text_of(arm)) for arm in summary.arms.values()])

    lines = [
        ReportRow(label, [Cell(figure(getattr(arm, name), form)) for arm in summary.arms.values()])
        for name, (label, form) in SPEEDS.items()
    ] + [
        line("timed answers", lambda arm: f"{arm.timed_answers:,}"),
        line("peak memory", lambda arm: figure(arm.peak_memory_mb, "{:.0f} MB")),
        line("calls", lambda arm: f"{arm.spending.calls:,}"),
        line("retries", lambda arm: f"{arm.spending.retries or ''}"),
        line("tokens", lambda arm: f"{arm.spending.tokens:,}"),
        line("cost", lambda arm: f"{arm.spending.cost:.4g}" if arm.spending.cost else ""),
    ]
    note = "Peak memory is of the one process that hosts all arms, while this arm was answering."
    return _of_arms("Speed and cost", summary, lines, note)


def failures(summary: Summary) -> ReportTable:
    kinds = {"outcomes": "outcomes", "failures": "weak answers", "retrieval_faults": "retrieval"}
    lines = [
        ReportRow(label, [Cell(counts(getattr(arm, name))) for arm in summary.arms.values()])
        for name, label in kinds.items()
    ]
    note = "Counts of rows. In a miss the passages lacked the answer; in a misreading they held it."
    return _of_arms("How answers failed", summary, lines, note)


def effects(ablation: Ablation) -> ReportTable:
    lines = [
        ReportRow(f"{effect.factor}: {effect.lowest} to {effect.highest}", _contrast(effect.change))
        for effect in ablation.effects
        if effect.change.items
    ]
    return ReportTable(f"Effects on {ablation.measure}", ["points", "Holm's p", "evidence"], lines)


def cells(ablation: Ablation) -> ReportTable:
    lines = [
        ReportRow(
            levels(cell.levels),
            [_mean(cell.score), Cell(figure(cell.latency_p50_ms, "{:.0f} ms")), Cell(cell.folder)],
        )
        for cell in ablation.cells
    ]
    return ReportTable("Cells, the best first", [ablation.measure, "latency, p50", "folder"], lines)


def levels(chosen: Mapping[str, str]) -> str:
    return ", ".join(f"{factor}={level}" for factor, level in chosen.items())


def _of_arms(
    title: str, summary: Summary, lines: Iterable[ReportRow], note: str = ""
) -> ReportTable:
    filled = [line for line in lines if any(cell.text for cell in line.cells)]
    return ReportTable(title, list(summary.arms), filled, note)


def _scores(
    summary: Summary, of: Callable[[ArmSummary], Scores], group: str = ""
) -> list[ReportRow]:
    return [
        ReportRow(label, [_mean(of(arm).get(name, Mean())) for arm in summary.arms.values()], group)
        for name, label in measures_of(summary).items()
    ]


def _mean(mean: Mean) -> Cell:
    return Cell(percent(mean), (span(mean), counted(mean.items, "item"))) if mean.items else Cell()


def _contrast(contrast: Contrast) -> list[Cell]:
    size = Cell(signed(contrast), (span(contrast), counted(contrast.items, "item")))
    p = contrast.p_holm
    shown = "" if contrast.note or p is None else "< 0.001" if p < 0.001 else f"{p:.2g}"
    return [size, Cell(shown), Cell(judgement(contrast))]
